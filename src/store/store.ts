import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { UserError } from '../support/errors.js';
import { packageFile } from '../support/files/package.js';
import type { Database } from './database.js';
import { IN_MEMORY, isPostgres } from './engine.js';
import { type Failure, fromFailure } from './failure.js';
import type { Operations, Request, Response, Ticketed } from './operations.js';

const CLOSE_PATIENCE_MS = 5000;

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
  const thread = new StoreThread(database, secret);
  const store = bind((request) => thread.ask(request));
  try {
    await store.ping();
  } catch (error) {
    await thread.end();
    throw error;
  }
  return store;
}

/** A store that lasts as long as its process. */
export async function openMemoryStore(): Promise<Store> {
  const { serve } = await import('./operations.js');
  return bind(serve(IN_MEMORY, randomUUID()));
}

export function checkPath(database: string, mustExist = false): void {
  if (/^[a-z][\w+]+:\/\//i.test(database)) {
    throw new UserError("WAKACHI_DATABASE must be a file's path or a postgres:// URL.");
  }
  if (mustExist && !existsSync(database)) {
    throw new UserError(`There is no store at ${database}. WAKACHI_DATABASE says where it is.`);
  }
}

function bind(ask: (request: Request) => Promise<Response>): Store {
  const operation =
    (name: keyof Operations) =>
    async (...args: unknown[]): Promise<unknown> => {
      const response = await ask({ name, args });
      if ('failure' in response) throw fromFailure(response.failure);
      return response.result;
    };
  // With a `then`, the store would be taken for a promise.
  return new Proxy({} as Store, {
    get: (_, name) => (name === 'then' ? undefined : operation(name as keyof Operations)),
  });
}

class StoreThread {
  private worker?: Worker;
  private readonly waiting = new Map<number, (response: Response) => void>();
  private readonly unsent: Ticketed[] = [];
  private tickets = 0;
  private ended = false;

  constructor(
    private readonly location: string,
    private readonly secret: string,
  ) {
    this.worker = this.start();
  }

  async ask(request: Request): Promise<Response> {
    const ticket = this.tickets++;
    // Waking the thread costs more than most requests do, so those made together go together.
    if (this.unsent.push({ ticket, request }) === 1) process.nextTick(() => this.send());
    // A connection that has gone silent would never finish closing.
    if (request.name === 'close') setTimeout(() => this.end(), CLOSE_PATIENCE_MS).unref();
    const response = await new Promise<Response>((resolve) => this.waiting.set(ticket, resolve));
    this.waiting.delete(ticket);
    if (request.name === 'close') await this.end();
    return response;
  }

  async end(): Promise<void> {
    this.ended = true;
    await this.worker?.terminate();
  }

  private send(): void {
    if (this.ended) {
      this.failAll({ reason: 'unreachable' });
      return;
    }
    // A thread that died is replaced by the next request.
    this.worker ??= this.start();
    this.worker.postMessage(this.unsent.splice(0));
  }

  private failAll(failure: Failure): void {
    this.unsent.length = 0;
    for (const resolve of this.waiting.values()) resolve({ failure });
  }

  private start(): Worker {
    const workerData = { location: this.location, secret: this.secret };
    let cause = '';
    return new Worker(packageFile('dist/src/store/worker.js'), { workerData, execArgv: [] })
      .on('message', ({ ticket, response }) => this.waiting.get(ticket)?.(response))
      .on('error', (error) => {
        cause = `\n${error.stack}`;
      })
      .on('exit', () => {
        this.worker = undefined;
        this.failAll(cause ? { frames: cause } : { reason: 'unreachable' });
      });
  }
}
