import { StoreUnavailable } from '../store/failure.js';
import { every, retry } from '../support/retry.js';
import { withTimeout } from '../support/timeout.js';

const STORE_TIMEOUT_MS = 6000;

/** Stops waiting for a store that does not answer. What was asked of it goes on. */
export function orStoreBusy<Result>(
  answer: Promise<Result>,
  milliseconds = STORE_TIMEOUT_MS,
): Promise<Result> {
  return withTimeout(milliseconds, answer, () => Promise.reject(new StoreUnavailable('busy')));
}

/** Tries again for as long as the store is unavailable. */
export function untilStored<Result>(
  operation: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  return retry(operation, (error) => error instanceof StoreUnavailable, signal, every(1000));
}
