import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { type Engine, IN_MEMORY } from './engine.js';
import { dropHusks, emptyRows } from './sqlite-erasure.js';

export const OWNER_ONLY = 0o600;

/** Waiting inside SQLite holds up every read as well, so a writer soon gives way and tries again. */
const BUSY_WAIT_MS = 5;
const GIVE_WAY_MS = 30;
const RIVAL_MEMORY_MS = 500;

export function openSqlite(path: string): Engine {
  if (path !== IN_MEMORY && !existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // SQLite gives its log and its index the mode of this file.
    writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
  }
  const connection = new Sqlite(path);
  try {
    connection.pragma('journal_mode = wal');
    connection.pragma('secure_delete = on');
    connection.pragma(`busy_timeout = ${BUSY_WAIT_MS}`);
  } catch (error) {
    connection.close();
    throw error;
  }
  return {
    dialect: new SqliteDialect({ database: forKysely(connection) }),
    types: { serialKey: 'integer primary key autoincrement', bytes: 'blob', sortedText: 'text' },
    async hasTable(database, name) {
      const tables = sql`select 1 from sqlite_master where name = ${name}`;
      return (await tables.execute(database)).rows.length > 0;
    },
    // Every transaction holds the file's one write lock.
    lockSchema: async () => {},
    protectFiles() {
      for (const file of [path, `${path}-wal`, `${path}-shm`]) {
        const found = statSync(file, { throwIfNoEntry: false });
        if (found && found.uid === process.getuid?.()) chmodSync(file, OWNER_ONLY);
      }
    },
    among: (channel, ids) =>
      sql`channel = ${channel} and id in (select value from json_each(${JSON.stringify(ids)}))`,
    discard: emptyRows,
    giveWay: courtesy(connection),
    // Reserving the connection keeps this out of any transaction.
    compact: (database, atStart) =>
      database.connection().execute(async () => dropHusks(connection, atStart)),
    async scrub(database) {
      const checkpoint = sql<{ busy: number }>`pragma wal_checkpoint(truncate)`;
      return (await checkpoint.execute(database)).rows[0].busy === 0;
    },
  };
}

/** SQLite keeps no queue of writers, so one that never pauses starves the rest. */
function courtesy(connection: Sqlite.Database): () => Promise<void> {
  const othersCommits = (): unknown => connection.pragma('data_version', { simple: true });
  let seen: unknown;
  let rivalSeenAt = Number.NEGATIVE_INFINITY;
  return async () => {
    const latest = othersCommits();
    if (seen !== undefined && latest !== seen) rivalSeenAt = performance.now();
    seen = latest;
    if (performance.now() - rivalSeenAt < RIVAL_MEMORY_MS) await sleep(GIVE_WAY_MS);
  };
}

function forKysely(connection: Sqlite.Database): SqliteDatabase {
  const statements = new LRUCache<string, Sqlite.Statement>({
    maxSize: 500_000,
    sizeCalculation: (_, text) => text.length,
    memoMethod: (text) => connection.prepare(text),
  });
  return {
    close: () => connection.close(),
    prepare(text) {
      if (text === 'begin') return statements.memo('begin immediate');
      // A full disk ends the transaction by itself, and a failed rollback would hide that cause.
      if (text === 'rollback' && !connection.inTransaction) return statements.memo('select 1');
      return statements.memo(text);
    },
  };
}
