import pRetry from 'p-retry';
import type { Logger } from 'pino';
import { UserError } from '../../support/errors.js';
import { within } from './timing.js';

/** Repeats a request for about eight seconds, while it fails in a way that may pass. */
export function retrying<Result>(
  request: () => Promise<Result>,
  mayPass: (error: Error) => boolean,
  signal?: AbortSignal,
): Promise<Result> {
  return pRetry(request, {
    retries: 4,
    minTimeout: 200,
    factor: 3,
    signal,
    shouldRetry: ({ error }) => mayPass(error),
  });
}

const PATIENCE_MS = 10_000;

export interface Persistence {
  /** What is being tried, in fixed words for the log: `connect to Slack`. */
  readonly aim: string;
  readonly log: Logger;
  readonly signal: AbortSignal;
}

/**
 * Tries until it works, so that an outage needs no restart. It settles with the first attempt, and
 * rejects only if that throws a UserError: a wrong token, which trying again cannot mend.
 */
export async function keepTrying(
  attempt: () => Promise<unknown>,
  { aim, log, signal }: Persistence,
): Promise<void> {
  let awaited = true;
  const firstAttempt = new Promise<void>((resolve, reject) => {
    pRetry(attempt, {
      retries: Number.POSITIVE_INFINITY,
      minTimeout: 500,
      maxTimeout: 60_000,
      randomize: true,
      signal,
      shouldRetry({ error }) {
        if (error instanceof UserError || signal.aborted) return false;
        log.warn({ err: error }, `Could not ${aim}; trying again`);
        awaited = false;
        resolve();
        return true;
      },
    }).then(
      () => resolve(),
      (err: unknown) => {
        if (signal.aborted) resolve();
        else if (awaited) reject(err);
        else if (err instanceof UserError) log.error(err.message);
        else log.error({ err }, `Could not ${aim}`);
      },
    );
  });
  await within(PATIENCE_MS, firstAttempt);
  awaited = false;
}
