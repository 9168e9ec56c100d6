import type { NgramOptions } from './options.js';

/** How often something occurs, out of how many windows. */
export interface Share {
  readonly count: number;
  readonly total: number;
}

/** Dunning's G² at which a difference has one chance in twenty of being an accident. */
const SIGNIFICANT = 3.84;
/** In a large channel even a rise of a tenth is significant, but nobody would call it a trend. */
const MIN_RISE = 1.5;
/** Any word that one member uses and another repeats has been seen twice. */
export const MIN_TREND_COUNT = 3;

/**
 * A pair seen three times and never apart has a perfect logDice, and a large history holds thousands
 * of those. So a collocation must occur this often: 5 times in 4,000 windows, 83 in a million. The words
 * that `pos` picks meet each other far more seldom, and half as often will do, down to 5.
 */
export function minCollocationCount(windows: number, { pos }: NgramOptions): number {
  const usual = Math.sqrt(windows) / 12;
  return Math.max(1, Math.round(pos ? Math.min(usual, Math.max(5, usual / 2)) : usual));
}

/** How many times as frequent. Half a count is added to the baseline, which may be 0. */
export function riseOf(now: Share, baseline: Share): number {
  return now.count / now.total / ((baseline.count + 0.5) / baseline.total);
}

/** Dunning's log-likelihood ratio G², or 0 unless there is a clear rise over the baseline. */
export function trendOf(now: Share, baseline: Share): number {
  if (now.count < MIN_TREND_COUNT || riseOf(now, baseline) < MIN_RISE) return 0;
  const pooled = (now.count + baseline.count) / (now.total + baseline.total);
  const term = ({ count, total }: Share): number =>
    count === 0 ? 0 : 2 * count * Math.log(count / (pooled * total));
  const ratio = term(now) + term(baseline);
  return ratio >= SIGNIFICANT ? ratio : 0;
}
