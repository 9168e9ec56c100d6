import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Logger,
  LogLevel,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebClient,
  type WebClientOptions,
} from '@slack/web-api';
import { every, retry } from '../../support/retry.js';

/** Slack understood, and said no. Unlike the SDK's error, this holds nothing of the request. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly code: string;
  /** The scope that was lacking, if that is the cause. */
  readonly scope?: string;

  constructor({ data }: WebAPIPlatformError) {
    // Where the answer was not JSON, the SDK puts all of it here.
    const code = /^\w+$/.test(data.error) ? data.error : 'fatal_error';
    super(code);
    this.code = code;
    this.scope = 'needed' in data ? String(data.needed) : undefined;
  }
}

export function refusedWith(error: unknown, ...codes: string[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.code);
}

export const DEAD_TOKEN = ['invalid_auth', 'token_revoked', 'token_expired', 'account_inactive'];

/** Slack's own faults, which it reports like refusals. */
const PASSING = [
  'internal_error',
  'fatal_error',
  'service_unavailable',
  'request_timeout',
  'ratelimited',
];

export function mayPass(error: unknown): boolean {
  return !(error instanceof Refusal) || PASSING.includes(error.code);
}

/** Undefined where Slack has said no, and would again. */
export function unlessRefused<Result>(request: Promise<Result>): Promise<Result | undefined> {
  return request.catch((error) => (mayPass(error) ? Promise.reject(error) : undefined));
}

const ignore = (): void => {};

/** The SDKs' log lines quote messages and tokens. What matters is logged where it is caught. */
export const silentLogger: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
};

/** The SDK would retry for half an hour, and stop every request for one 429. */
export function clientOptions(apiUrl: string): WebClientOptions {
  return {
    slackApiUrl: apiUrl,
    logger: silentLogger,
    timeout: 20_000,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
  };
}

type Request<Result> = (client: WebClient) => Promise<Result>;

/** One client of the Web API, with a queue of its own. */
export class Api {
  private readonly client: WebClient;
  private readonly onRefusal: (refusal: Refusal) => void;

  constructor(token: string, apiUrl: string, onRefusal: (refusal: Refusal) => void = ignore) {
    this.client = new WebClient(token, clientOptions(apiUrl));
    this.onRefusal = onRefusal;
  }

  /** One attempt, for a caller that would rather do without than wait. */
  async once<Result>(request: Request<Result>): Promise<Result> {
    try {
      return await request(this.client);
    } catch (error) {
      if (!(error instanceof WebAPIPlatformError)) throw error;
      const refusal = new Refusal(error);
      this.onRefusal(refusal);
      throw refusal;
    }
  }

  /** Outlasts a short outage, and waits out rate limits until `signal`: by default, for a minute. */
  async call<Result>(
    request: Request<Result>,
    signal = AbortSignal.timeout(65_000),
  ): Promise<Result> {
    const waitOutLimit = async (error: Error): Promise<boolean> => {
      const seconds = retryAfter(error);
      if (seconds !== undefined) await sleep(seconds * 1000, undefined, { signal });
      return seconds !== undefined;
    };
    const withinLimits = (): Promise<Result> =>
      retry(() => this.once(request), waitOutLimit, signal, every(0));
    return retry(withinLimits, mayPass, signal);
  }
}

/** How many seconds Slack asks us to wait, if that is what the error is. */
export function retryAfter(error: unknown): number | undefined {
  return error instanceof WebAPIRateLimitedError ? error.retryAfter : undefined;
}
