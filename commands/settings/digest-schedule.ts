import type { Options, Request, ValuesOf } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import type { Reply } from '../../src/bot/reply.js';
import { requireRight } from '../../src/bot/request.js';
import { UsageError } from '../../src/support/errors.js';
import { parseTime } from './values.js';
import { schedule as wording } from './wording.js';

const DEFAULT_MINUTE = 21 * 60;

/** In the order of `Schedule.weekday`. */
const WEEKDAYS = {
  sunday: '日曜',
  monday: '月曜',
  tuesday: '火曜',
  wednesday: '水曜',
  thursday: '木曜',
  friday: '金曜',
  saturday: '土曜',
} as const;

export const scheduleOptions = {
  every: {
    type: 'choice',
    choices: { day: '毎日', week: '毎週', never: 'やめる' },
    japaneseName: '定期',
    description: wording.every,
    chatOnly: true,
  },
  at: {
    type: 'text',
    maxLength: 20,
    japaneseName: '時刻',
    description: wording.at,
    chatOnly: true,
  },
  on: {
    type: 'choice',
    choices: WEEKDAYS,
    japaneseName: '曜日',
    description: wording.on,
    chatOnly: true,
  },
} as const satisfies Options;

/** Sets this channel's schedule. What is left out stays as it was. */
export async function scheduleDigest(
  { every, at, on }: ValuesOf<typeof scheduleOptions>,
  { caller, controls, say }: Request,
): Promise<Reply> {
  const { settings } = controls();
  await requireRight(caller, 'channel-manager');
  if (every === 'never') {
    await settings.scheduleDigest(undefined);
    return { ...plainReply(say(wording.stopped)), private: true };
  }
  const { digest: old, clock } = await settings.read();
  if (every === undefined && !old) throw new UsageError(wording.needsEvery);
  if (every === 'day' && on !== undefined) throw new UsageError(wording.dailyHasNoWeekday);

  const minute = at === undefined ? (old?.minute ?? DEFAULT_MINUTE) : parseTime(at);
  let weekday = on === undefined ? old?.weekday : Object.keys(WEEKDAYS).indexOf(on);
  if (every === 'day') weekday = undefined;
  // A weekly digest begins the next time that the clock shows its time.
  if (every === 'week') weekday ??= clock.read(clock.next({ minute }, Date.now())).weekday;

  const due = await settings.scheduleDigest({ minute, weekday });
  const lines = [
    wording.set({ minute, weekday }, clock.timeZone, clock.read(due ?? Date.now())),
    ...(clock.isQuietMinute(minute) ? [wording.afterQuietHours] : []),
    wording.howToStop,
  ];
  return { ...plainReply(lines.map(say).join('\n')), private: true };
}
