import type { Dialect, Expression, SqlBool } from 'kysely';
import type { DiskReserve } from './disk-reserve.js';
import type { MessageRow, Sql } from './tables.js';

/** Everything that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly dialect: Dialect;
  readonly types: {
    /** A primary key that counts up and never repeats. */
    readonly serialKey: string;
    readonly bytes: string;
    /** Text that sorts byte by byte. */
    readonly sortedText: string;
  };
  /** Only a store in a file has one. */
  readonly reserve?: DiskReserve;
  hasTable(sql: Sql, name: string): Promise<boolean>;
  /** Keeps other processes from changing the schema until the transaction ends. */
  lockSchema(transaction: Sql): Promise<void>;
  /** Makes the files private and removes leftovers. Called once the secret is known to be right. */
  tidyFiles(): void;
  /** Picks messages by looking up each id, however little the planner knows of the channel. */
  among(channel: number, ids: readonly string[]): Expression<SqlBool>;
  /** There is at least one row, and every row has its columns in the same order. */
  insert(transaction: Sql, messages: readonly MessageRow[]): Promise<unknown>;
  discard(transaction: Sql, messages: Expression<SqlBool>): Promise<unknown>;
  /** Between the batches of an import: lets any other process that is writing have its turn. */
  giveWay(): Promise<void>;
  /** Gives back the room of discarded messages, if now is a good time. */
  compact(sql: Sql, atStart: boolean): Promise<void>;
  /** Removes erased rows from whatever log still holds them. False if it must be tried again. */
  scrub(sql: Sql): Promise<boolean>;
}

export const isPostgres = (database: string): boolean => /^postgres(?:ql)?:\/\//i.test(database);

export const OWNER_ONLY = 0o600;

export const IN_MEMORY = ':memory:';
