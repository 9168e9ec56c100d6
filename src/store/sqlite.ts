import { chmodSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { DiskReserve } from './disk-reserve.js';
import { type Engine, IN_MEMORY, OWNER_ONLY } from './engine.js';
import { dropEmptyRows, emptyRows } from './sqlite-erasure.js';

/** Waiting inside SQLite holds up every read as well, so a writer soon gives way and tries again. */
const BUSY_WAIT_MS = 5;
/** A log that one large transaction has stretched shrinks back to this. */
const LOG_KEPT_BYTES = 8 * 2 ** 20;
/** The system caches the file too, and in memory that it can take back. */
const CACHE_KB = 4000;
/** Writes wait while the log is copied to the file, about 20 ms for a thousand pages. */
const CHECKPOINT_PAGES = 500;
const GIVE_WAY_MS = 30;
const OTHER_WRITER_MS = 500;

/** A restore works on a copy with this ending. */
export const RESTORING = '.restoring';

/** No later erasure would reach the copy that an interrupted restore leaves. */
export function removeUnfinishedRestore(path: string): void {
  for (const ending of ['', '-journal', '-wal', '-shm', '-reserve']) {
    rmSync(path + RESTORING + ending, { force: true });
  }
}

export function openSqlite(path: string): Engine {
  if (path !== IN_MEMORY && !existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // SQLite gives its log and its index the mode of this file.
    writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
  }
  const reserve = path === IN_MEMORY ? undefined : new DiskReserve(path);
  const connection = new Sqlite(path);
  try {
    connection.pragma('journal_mode = wal');
    connection.pragma('secure_delete = on');
    connection.pragma(`journal_size_limit = ${LOG_KEPT_BYTES}`);
    connection.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    connection.pragma(`cache_size = -${CACHE_KB}`);
    connection.pragma(`busy_timeout = ${BUSY_WAIT_MS}`);
  } catch (error) {
    connection.close();
    throw error;
  }
  return {
    dialect: new SqliteDialect({ database: forKysely(connection) }),
    types: { serialKey: 'integer primary key autoincrement', bytes: 'blob', sortedText: 'text' },
    reserve,
    async hasTable(database, name) {
      const tables = sql`select 1 from sqlite_master where name = ${name}`;
      return (await tables.execute(database)).rows.length > 0;
    },
    // Every transaction holds the file's one write lock.
    lockSchema: async () => {},
    tidyFiles() {
      if (path === IN_MEMORY) return;
      removeUnfinishedRestore(path);
      for (const file of [path, `${path}-wal`, `${path}-shm`]) {
        const found = statSync(file, { throwIfNoEntry: false });
        if (found && found.uid === process.getuid?.()) chmodSync(file, OWNER_ONLY);
      }
    },
    among: (channel, ids) =>
      sql`channel = ${channel} and id in (select value from json_each(${JSON.stringify(ids)}))`,
    insert: rowInserter(connection),
    discard: emptyRows,
    giveWay: pauseForOtherWriters(connection),
    // Reserving the connection keeps this out of any transaction.
    compact: (database, atStart) =>
      database.connection().execute(async () => dropEmptyRows(connection, atStart, reserve)),
    async scrub(database) {
      const checkpoint = sql<{ busy: number }>`pragma wal_checkpoint(truncate)`;
      return (await checkpoint.execute(database)).rows[0].busy === 0;
    },
  };
}

/** Building one statement of a thousand rows takes longer than SQLite takes to store them. */
function rowInserter(connection: Sqlite.Database): Engine['insert'] {
  let statement: Sqlite.Statement | undefined;
  return async (_, rows) => {
    const columns = Object.keys(rows[0]);
    statement ??= connection.prepare(
      `insert into messages (${columns}) values (${columns.map(() => '?')})`,
    );
    for (const row of rows) statement.run(Object.values(row));
  };
}

/** SQLite keeps no queue of writers, so one that never pauses starves the rest. */
function pauseForOtherWriters(connection: Sqlite.Database): () => Promise<void> {
  const othersCommits = (): unknown => connection.pragma('data_version', { simple: true });
  let seen: unknown;
  let otherWriterSeenAt = Number.NEGATIVE_INFINITY;
  return async () => {
    const latest = othersCommits();
    if (seen !== undefined && latest !== seen) otherWriterSeenAt = performance.now();
    seen = latest;
    if (performance.now() - otherWriterSeenAt < OTHER_WRITER_MS) await sleep(GIVE_WAY_MS);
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
