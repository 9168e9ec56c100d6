import { Kysely } from 'kysely';
import { every, retry } from '../support/retry.js';
import type { Engine } from './engine.js';
import { reasonFor, StoreUnavailable } from './failure.js';
import type { Keys } from './keys.js';
import type { LineIndex } from './line-index.js';
import type { Sql } from './tables.js';

const WHILE_LOCKED = every(3, 10_000);
/** Each scrub waits for the disk twice, so a burst of deletions shares one. */
const SCRUB_INTERVAL_MS = 250;
const ORDINARY_BATCH_BYTES = 512 * 1024;

/** Runs again while another process holds the lock, without holding up this one. */
export function retryWhileLocked<Result>(attempt: () => Promise<Result>): Promise<Result> {
  return retry(attempt, (error) => reasonFor(error) === 'busy', undefined, WHILE_LOCKED);
}

export const connect = (engine: Engine): Sql => new Kysely({ dialect: engine.dialect });

/** An open store, as its operations see it. */
export class Database {
  /** The erasures that this process is carrying out, by channel. */
  readonly erasing = new Map<number, Promise<unknown>>();
  /** By channel: the imported lines that a reading may yet find the originals of. */
  readonly importedLines = new Map<number, { imported: number; index: LineIndex }>();
  private scrubTimer?: NodeJS.Timeout;
  private scrubOwed = false;

  constructor(
    readonly sql: Sql,
    readonly keys: Keys,
    readonly engine: Engine,
  ) {}

  /** One transaction. It may be run more than once. */
  async write<Result>(change: (sql: Sql) => Promise<Result>): Promise<Result> {
    const attempt = (): Promise<Result> =>
      retryWhileLocked(() => this.sql.transaction().execute(change));
    const { reserve } = this.engine;
    if (reserve?.isTight) await this.emptyLog();
    try {
      return await attempt();
    } catch (error) {
      if (!this.releaseReserveFor(error)) throw error;
      await this.emptyLog();
      await this.dropCache();
      return attempt();
    }
  }

  /** Throws unless new messages could be stored now. */
  async checkWritable(): Promise<void> {
    await this.write(async (sql) => {
      this.engine.reserve?.requireRoom(ORDINARY_BATCH_BYTES);
      await sql.insertInto('meta').values({ name: 'probe', value: '' }).execute();
      await sql.deleteFrom('meta').where('name', '=', 'probe').execute();
    }).catch((error) => {
      throw new StoreUnavailable(reasonFor(error) ?? 'unusable');
    });
  }

  /** Clears erased rows from the log: at once, or shortly if that has only just been done. */
  async scrubSoon(): Promise<void> {
    this.scrubOwed = true;
    if (!this.scrubTimer) await this.scrub();
  }

  /** The erasure is committed whatever happens here, so a failure only means another try. */
  async scrub(): Promise<void> {
    this.scrubOwed = false;
    clearTimeout(this.scrubTimer);
    this.scrubTimer = setTimeout(() => {
      this.scrubTimer = undefined;
      if (this.scrubOwed) void this.scrub();
    }, SCRUB_INTERVAL_MS).unref();
    if (!(await this.emptyLog())) this.scrubOwed = true;
  }

  /** After a large erasure, and at the start. If it fails, the next one frees the space. */
  async compact(atStart = false): Promise<void> {
    await this.emptyLog();
    await this.engine.compact(this.sql, atStart).catch(() => {});
    await this.scrub();
  }

  async close(): Promise<void> {
    if (this.scrubOwed) await this.scrub();
    clearTimeout(this.scrubTimer);
    await this.sql.destroy();
  }

  /**
   * A dropped block passes through the log as zeros, and one erasure may drop hundreds. On a full
   * disk they go first, one at a time, which also frees their pages for what is to be written.
   */
  private async dropCache(): Promise<void> {
    const blocks = await this.sql.selectFrom('blocks').select(['channel', 'last_id']).execute();
    for (const block of blocks) {
      const drop = this.sql.deleteFrom('blocks').where((row) => row.and(block));
      await retryWhileLocked(() => drop.execute());
      await this.emptyLog();
    }
  }

  /** False if it must be tried again. */
  private emptyLog(): Promise<boolean> {
    const attempt = (): Promise<boolean> => this.engine.scrub(this.sql);
    return attempt()
      .catch((error) => this.releaseReserveFor(error) && attempt())
      .catch(() => false);
  }

  /** Gives up the reserve if the disk is really full, and not when a write was refused to spare it. */
  private releaseReserveFor(error: unknown): boolean {
    const { reserve } = this.engine;
    if (!reserve || error instanceof StoreUnavailable || reasonFor(error) !== 'full') return false;
    reserve.release();
    return true;
  }
}
