import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable } from '../store/failure.js';

const RETRY_MS = 1000;

/** Stops waiting for a store that is silent. What was asked of it goes on. */
export async function within<Result>(
  milliseconds: number,
  answer: Promise<Result>,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new StoreUnavailable('busy')), milliseconds);
  });
  try {
    return await Promise.race([answer, silence]);
  } finally {
    clearTimeout(timer);
  }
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
