import { timeTests } from '../period.js';
import type { Selection, Stream } from '../stream.js';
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
