import { boundsOf, type PeriodOptions } from './period.js';
import type { Selection } from './selection.js';
import type { Stream } from './stream.js';

export interface Excerpts {
  /** The messages that `author` and `period` choose. */
  readonly chosen: Selection;
  /** Those to compare them with: everyone else's in that period or, with no author, those before it. */
  readonly others: Selection;
}

/** A message whose time is unknown is in no period, and before none. */
export function excerptsOf(
  stream: Stream,
  options: PeriodOptions & { readonly author?: string },
): Excerpts {
  const { author } = options;
  const { times } = stream;
  const bounds = boundsOf(options);
  const now = stream.now();
  const { start = -Infinity, end = Infinity } = bounds ?? {};
  const isWithin = (message: number): boolean => {
    const time = times.get(message);
    return time > start && time <= end;
  };
  const isBefore = (message: number): boolean => {
    const time = times.get(message);
    return time !== 0 && time <= start;
  };
  const period: Selection = bounds
    ? { ...now, first: times.firstAfter(start), wanted: isWithin }
    : now;
  const isOthers = (message: number): boolean =>
    stream.authorOf(message) !== author && (!bounds || isWithin(message));
  return {
    chosen: { ...period, author },
    others: author === undefined ? { ...now, wanted: isBefore } : { ...period, wanted: isOthers },
  };
}
