import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf, LineIndex } from '../../src/store/line-index.js';

const DAY_MS = 86_400_000;
const IMPORTED_AT = 6 * DAY_MS;
const entry = (firstDay) =>
  fc.record({
    text: fc.constantFrom('草', '猫', '犬'),
    time: fc.integer({ min: firstDay, max: 8 }).map((day) => day * DAY_MS),
  });

test('each message takes one line with its text, of its time or else undated', () => {
  fc.assert(
    fc.property(fc.array(entry(0), { size: 'medium' }), fc.array(entry(1)), (lines, messages) => {
      const hashes = lines.map(({ text }) => hashOf(text));
      const times = lines.map(({ time }) => time);
      const index = new LineIndex({ hashes, times, revisions: [...lines.keys()] }, IMPORTED_AT);
      const left = [...lines.keys()].sort((a, b) => times[a] - times[b]);
      for (const { text, time } of messages) {
        const same = left.filter((at) => lines[at].text === text);
        const expected =
          same.find((at) => times[at] > 0 && Math.abs(times[at] - time) <= DAY_MS) ??
          same.find((at) => times[at] === 0 && time <= IMPORTED_AT);
        expect(index.take(` ${text}`, time)).toBe(expected);
        if (expected !== undefined) left.splice(left.indexOf(expected), 1);
      }
    }),
  );
});
