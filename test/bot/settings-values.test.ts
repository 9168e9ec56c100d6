import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wishIn } from '../../commands/conversation/mention.js';
import {
  parseChance,
  parseQuietHours,
  parseTime,
  parseTimeZone,
} from '../../commands/settings/values.js';
import { Clock } from '../../src/history/clock.js';

test('times, hours, chances and zones are read as people write them', () => {
  for (const typed of [
    '21:30',
    '２１：３０',
    '2130',
    '21時半',
    '午後9時30分',
    '夜9時半',
    '9:30 PM',
  ]) {
    expect(parseTime(typed), typed).toBe(21 * 60 + 30);
  }
  expect(['12am', '12pm', '24:00', '25時'].map(parseTime)).toEqual([0, 720, 0, 60]);
  for (const typed of ['23:00-7:00', '23-7', '23時〜翌7時', '23時から7時まで', '11pm to 7am']) {
    expect(parseQuietHours(typed), typed).toEqual({ from: 1380, until: 420 });
  }
  expect(parseQuietHours('オフ')).toBeUndefined();
  expect(['0.5', '０．５％', '.5%', '100', 'off'].map(parseChance)).toEqual([
    0.005, 0.005, 0.005, 1, 0,
  ]);
  expect(['asia/tokyo', '日本', 'new york', 'utc'].map(parseTimeZone)).toEqual([
    'Asia/Tokyo',
    'Asia/Tokyo',
    'America/New_York',
    'UTC',
  ]);
});

test.for([
  [parseTime, ['31:00', '21:60', '夕方', '-1']],
  [parseQuietHours, ['23:00', '7-7', '1-2-3', '23-']],
  [parseChance, ['101', '-1', '1e2', '半分']],
  [parseTimeZone, ['Mars/Base', 'constructor']],
] as const)('a wrong value is named in its refusal (%#)', ([parse, values]) => {
  for (const typed of values) expect(() => parse(typed)).toThrow(`“${typed}”`);
});

test('a daily schedule comes once on each local day, when clocks change too', () => {
  const zone = fc.constantFrom(
    'Asia/Tokyo',
    'America/New_York',
    'Europe/London',
    'Australia/Sydney',
  );
  const eve = fc.constantFrom('2027-03-12', '2027-03-26', '2027-04-01', '2027-10-29', '2027-11-05');
  const minute = fc.integer({ min: 0, max: 47 }).map((half) => 30 * half);
  fc.assert(
    fc.property(zone, eve, minute, (time_zone, date, minute) => {
      const clock = new Clock({ time_zone, quiet_from: null, quiet_until: null });
      let time = clock.next({ minute }, Date.parse(date));
      for (let day = 0; day < 4; day++) {
        const next = clock.next({ minute }, time);
        expect(clock.read(next).weekday).toBe((clock.read(time).weekday + 1) % 7);
        // An hour that the clocks skip gives way to the next.
        expect([0, 30, 60]).toContain(clock.read(next).minute - minute);
        time = next;
      }
    }),
    { numRuns: 200 },
  );
});

test.for([
  ['使い方', 'help'],
  ['君の使い方を教えて', 'help'],
  ['help', 'help'],
  ['包丁の使い方がわからない', 'sentence'],
  ['猫で一句', 'haiku'],
  ['ここで１句お願い', 'haiku'],
  ['一言一句おぼえてる？', 'sentence'],
])('%s to the bot asks for: %s', ([text, form]) => {
  expect(wishIn(text).form).toBe(form);
});
