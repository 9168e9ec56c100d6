import pRetry, { type Options } from 'p-retry';

/** How often and how soon to try again, in p-retry's terms. */
export type Schedule = Pick<
  Options,
  'retries' | 'minTimeout' | 'maxTimeout' | 'factor' | 'randomize' | 'maxRetryTime'
>;

/** Five attempts in eight seconds, which outlasts a brief outage. */
export const BRIEFLY: Schedule = { retries: 4, minTimeout: 200, factor: 3 };

/** At a fixed interval: for ever, or for `maxRetryTime` milliseconds. */
export function every(milliseconds: number, maxRetryTime?: number): Schedule {
  return { retries: Infinity, minTimeout: milliseconds, factor: 1, maxRetryTime };
}

/** Repeats `attempt` while it fails in a way that may pass. Rejects with its last error. */
export function retry<Result>(
  attempt: () => Promise<Result>,
  mayPass: (error: Error) => boolean | Promise<boolean>,
  signal?: AbortSignal,
  schedule = BRIEFLY,
): Promise<Result> {
  return pRetry(attempt, { ...schedule, signal, shouldRetry: ({ error }) => mayPass(error) });
}
