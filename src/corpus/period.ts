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

/** Tests a message's time, which is 0 if unknown. Such a message is in no period and before none. */
export function timeTests({ period, now }: PeriodOptions): {
  isWithin(time: number): boolean;
  isBefore(time: number): boolean;
} {
  if (period === undefined) return { isWithin: () => true, isBefore: () => false };
  const start = (now ?? Date.now()) - DAYS[period] * DAY_MS;
  // A platform's clock may be ahead of ours, so the present has no sharp end.
  const end = now ?? Infinity;
  return {
    isWithin: (time) => time > start && time <= end,
    isBefore: (time) => time !== 0 && time <= start,
  };
}
