import type { Dialect } from 'kysely';
import type { Sql } from './tables.js';

/** All in which SQLite and PostgreSQL differ. */
export interface Engine {
  readonly dialect: Dialect;
  readonly types: {
    /** A primary key that counts up and never repeats. */
    readonly serialKey: string;
    readonly bytes: string;
    /** Text that sorts byte by byte. */
    readonly sortedText: string;
  };
  hasTable(sql: Sql, name: string): Promise<boolean>;
  /** Keeps other processes from changing the schema until the transaction ends. */
  lockSchema(transaction: Sql): Promise<void>;
  /** Called once the secret is known to be right. */
  protectFiles(): void;
  /** Removes erased rows from whatever log still holds them. False if it must be tried again. */
  scrub(sql: Sql): Promise<boolean>;
}

export const isPostgres = (database: string): boolean => /^postgres(?:ql)?:\/\//i.test(database);

export const IN_MEMORY = ':memory:';
