import type { Work } from '../../support/work.js';
import { timeTests } from '../period.js';
import { type Selection, STRIDE, type Stream } from '../stream.js';
import type { NgramOptions } from './options.js';

/** Some of a stream's messages. */
export interface Excerpt {
  readonly selection: Selection;
  readonly wanted?: (message: number) => boolean;
}

/**
 * The messages that `author` and `period` choose, and the others to compare them with: everyone
 * else's in that period or, with no author, those before it.
 */
export function excerptsOf(
  stream: Stream,
  options: NgramOptions,
): Record<'chosen' | 'others', Excerpt> {
  const { author, period } = options;
  const { isWithin, isBefore } = timeTests(options);
  const now = stream.now();
  const inPeriod = period && ((message: number) => isWithin(stream.timeOf(message)));
  const isOther =
    author === undefined
      ? (message: number) => isBefore(stream.timeOf(message))
      : (message: number) => stream.authorOf(message) !== author && (inPeriod?.(message) ?? true);
  return {
    chosen: { selection: { ...now, author }, wanted: inPeriod },
    others: { selection: now, wanted: isOther },
  };
}

/** Visits each of an excerpt's messages by its two boundaries. */
export function* eachIn(
  stream: Stream,
  { selection, wanted }: Excerpt,
  visit: (start: number, end: number, message: number) => void,
): Work<void> {
  if (!wanted) return yield* stream.eachMessage(selection, visit);
  // A period usually lies at the end, and this is the quickest way past all that is before it.
  let first = 0;
  const skipSome = (): boolean => {
    const last = Math.min(first + STRIDE, selection.messages);
    while (first < last && !wanted(first)) first++;
    return first === last && last < selection.messages;
  };
  while (skipSome()) yield;
  yield* stream.eachMessage({ ...selection, first }, (start, end, message) => {
    if (wanted(message)) visit(start, end, message);
  });
}
