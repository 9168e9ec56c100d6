import pTimeout from 'p-timeout';

/** An answer that is ready by then is its own acknowledgement, which saves a request. */
export const QUICK_MS = 40;

/** The result if it comes in time, else undefined. The work itself goes on. */
export function within<Result>(
  milliseconds: number,
  work: Promise<Result>,
): Promise<Result | undefined> {
  return pTimeout(work, { milliseconds, message: false });
}
