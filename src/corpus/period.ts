export const DAY_MS = 24 * 60 * 60 * 1000;

const DAYS = { day: 1, week: 7, month: 30, year: 365 } as const;

/** A stretch of time that ends now. */
export type Period = keyof typeof DAYS;
export const periods = Object.keys(DAYS) as Period[];

export interface PeriodOptions {
  /** Only the messages of the last 24 hours, or 7, 30 or 365 days. */
  readonly period?: Period;
  /** Where the period ends, in milliseconds since 1970; the present by default. */
  readonly now?: number;
}

/** The times that a period holds: those after `start`, up to `end`. Undefined without a period. */
export function boundsOf({
  period,
  now,
}: PeriodOptions): { start: number; end: number } | undefined {
  if (period === undefined) return undefined;
  // A platform's clock may be ahead of ours, so the present has no sharp end.
  return { start: (now ?? Date.now()) - DAYS[period] * DAY_MS, end: now ?? Infinity };
}
