import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { UserError } from '../support/errors.js';
import { withTimeout } from '../support/timeout.js';
import { SMALL_NURSERY, WorkerClient, WorkerStopped } from '../support/workers.js';
import type { Database } from './database.js';
import { IN_MEMORY, isPostgres } from './engine.js';
import { fromFailure, StoreUnavailable } from './failure.js';
import type { Operations, Run } from './operations.js';
import { withQuickReads } from './quick-reads.js';

const CLOSE_TIMEOUT_MS = 5000;

/** The operations of operations.ts, bound to one database. Any may reject with StoreUnavailable. */
export type Store = {
  readonly [Name in keyof Operations]: Operations[Name] extends (
    database: Database,
    ...args: infer Args
  ) => infer Result
    ? (...args: Args) => Result
    : never;
};

export interface StoreOptions {
  /** A file's path or a `postgres://` URL. */
  readonly database: string;
  readonly secret: string;
  /** Refuse a file that is not there, and create none. */
  readonly mustExist?: boolean;
}

/**
 * SQL and encryption run in a thread of their own. A locked file or a slow disk then never holds
 * up the bot, and decrypting one page overlaps with analysing the last.
 */
export async function openStore({ database, secret, mustExist }: StoreOptions): Promise<Store> {
  if (!isPostgres(database)) checkPath(database, mustExist);
  const worker = new WorkerClient<{ run: Run }>('dist/src/store/worker.js', {
    resourceLimits: SMALL_NURSERY,
    workerData: { location: database, secret },
  });
  const inThread: Run = async (name, args) => {
    const response = worker.call('run', name, args).catch(explainStop);
    if (name !== 'close') return response;
    // A connection that has gone silent would never finish closing.
    await withTimeout(CLOSE_TIMEOUT_MS, response);
    await worker.end();
    return response;
  };
  try {
    await bindStore(inThread).ping();
  } catch (error) {
    await worker.end();
    throw error;
  }
  return bindStore(isPostgres(database) ? inThread : withQuickReads(inThread, database, secret));
}

/** A store that lasts as long as its process. */
export async function openMemoryStore(): Promise<Store> {
  const { serve } = await import('./operations.js');
  return bindStore(serve(IN_MEMORY, randomUUID()));
}

export function checkPath(database: string, mustExist = false): void {
  if (/^[a-z][\w+]+:\/\//i.test(database)) {
    throw new UserError({
      ja: 'WAKACHI_DATABASE には、ファイルのパスか postgres:// で始まる URL を指定してください。',
      en: "WAKACHI_DATABASE must be a file's path or a postgres:// URL.",
    });
  }
  if (mustExist && !existsSync(database)) {
    throw new UserError({
      ja: `ストア（データの保存先）${database} がありません。場所は WAKACHI_DATABASE で指定します。`,
      en: `There is no store at ${database}. WAKACHI_DATABASE says where it is.`,
    });
  }
}

/** A crash is a fault of ours. A thread that was ended on purpose is merely out of reach. */
function explainStop(error: unknown): never {
  throw error instanceof WorkerStopped && !error.cause
    ? new StoreUnavailable('unreachable')
    : error;
}

export function bindStore(run: Run): Store {
  const operation =
    (name: keyof Operations) =>
    async (...args: unknown[]): Promise<unknown> => {
      const response = await run(name, args);
      if ('failure' in response) throw fromFailure(response.failure);
      return response.result;
    };
  // With a `then`, the store would be taken for a promise.
  return new Proxy({} as Store, {
    get: (_, name) => (name === 'then' ? undefined : operation(name as keyof Operations)),
  });
}
