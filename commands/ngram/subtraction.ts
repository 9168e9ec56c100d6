import { excerptsOf } from '../../src/corpus/excerpts.js';
import type { PeriodOptions } from '../../src/corpus/period.js';
import { eachMessage } from '../../src/corpus/selection.js';
import { inSlices } from '../../src/support/work.js';
import type { Source } from '../source.js';

/** Counts are one member's, in effect, when they wrote this share of the messages. */
const NEARLY_ALL = 0.9;

/**
 * Whether the channel's counts, less those of every member whom the caller may count, would be the
 * counts of one member who has not allowed that.
 */
export async function leavesOneMember(
  { corpus, maySingleOut }: Source,
  { period, now }: PeriodOptions,
): Promise<boolean> {
  const { stream } = corpus;
  const written = new Map<string | undefined, number>();
  await inSlices(
    eachMessage(stream, excerptsOf(stream, { period, now }).chosen, (_start, _end, message) => {
      const author = stream.authorOf(message);
      written.set(author, (written.get(author) ?? 0) + 1);
    }),
  );
  let [most, left] = [0, 0];
  for (const [author, count] of [...written].sort(([, a], [, b]) => b - a)) {
    if (author !== undefined && (await maySingleOut(author))) continue;
    left += count;
    if (author !== undefined) most ||= count;
    if (most > 0 && most < NEARLY_ALL * left) return false;
  }
  return most > 0;
}
