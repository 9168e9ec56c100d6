import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import { StoreUnavailable } from '../store/failure.js';

const RETRY_MS = 1000;

/** Stops waiting for a store that is silent. What was asked of it goes on. */
export function within<Result>(milliseconds: number, answer: Promise<Result>): Promise<Result> {
  return pTimeout(answer, {
    milliseconds,
    fallback: () => Promise.reject(new StoreUnavailable('busy')),
  });
}

/** Tries again for as long as the store is away. */
export async function untilStored<Result>(
  operation: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    signal.throwIfAborted();
    try {
      return await operation();
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}
