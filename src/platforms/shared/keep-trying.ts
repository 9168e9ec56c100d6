import type { Logger } from 'pino';
import { UserError } from '../../support/errors.js';
import { retry, type Schedule } from '../../support/retry.js';
import { withTimeout } from '../../support/timeout.js';

const FIRST_ATTEMPT_MS = 10_000;
const FOR_EVER: Schedule = {
  retries: Infinity,
  minTimeout: 500,
  maxTimeout: 60_000,
  randomize: true,
};

export interface Options {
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
  { aim, log, signal }: Options,
): Promise<void> {
  let awaited = true;
  const firstAttempt = new Promise<void>((resolve, reject) => {
    const mayPass = (error: Error): boolean => {
      if (error instanceof UserError || signal.aborted) return false;
      log.warn({ err: error }, `Could not ${aim}; trying again`);
      awaited = false;
      resolve();
      return true;
    };
    retry(attempt, mayPass, signal, FOR_EVER).then(
      () => resolve(),
      (err: unknown) => {
        if (signal.aborted) resolve();
        else if (awaited) reject(err);
        else if (err instanceof UserError) log.error(err.message);
        else log.error({ err }, `Could not ${aim}`);
      },
    );
  });
  await withTimeout(FIRST_ATTEMPT_MS, firstAttempt);
  awaited = false;
}
