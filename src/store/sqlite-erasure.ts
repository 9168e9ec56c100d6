import type Sqlite from 'better-sqlite3';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { DiskReserve } from './disk-reserve.js';
import type { Sql } from './tables.js';

/*
 * SQLite's secure_delete zeroes a row where it stands. But deleting a row or making one longer can
 * move its neighbours between pages, and that leaves copies of them which nothing ever zeroes. So a
 * message row never moves: it is appended, and is erased by emptying it in place. Empty rows belong
 * to no channel, and are deleted only when the whole file is about to be rewritten.
 */

/** Rewriting a file of this size takes a few hundredths of a second. */
const SMALL_FILE_BYTES = 8 * 2 ** 20;
/** A larger one holds up every writer, so it waits for a start that finds this share of rows empty. */
const MAX_EMPTY_SHARE = 0.25;

export async function emptyRows(transaction: Sql, which: Expression<SqlBool>): Promise<void> {
  await sql`
    update messages set channel = 0, id = null, slot = 0, revision = 0, version = 0,
      file = '', thread = null, author = null, time = null, body = null
    where ${which}`.execute(transaction);
}

/** Rewrites the file without its empty rows, if that is worth the time and the disk has room. */
export function dropEmptyRows(
  connection: Sqlite.Database,
  atStart: boolean,
  reserve?: DiskReserve,
): void {
  const count = (query: string): number => Number(connection.prepare(query).pluck().get());
  // Until the vacuum, the file may hold stray copies. user_version remembers that across a crash.
  if (count('pragma user_version') === 0) {
    const bytes = count('pragma page_count') * count('pragma page_size');
    const isSmall = bytes <= SMALL_FILE_BYTES;
    if (!isSmall && !atStart && !reserve?.isTight) return;
    const empty = count('select count(*) from messages where channel = 0');
    // Counting every row of a large store would hold up each start.
    const enough = isSmall ? -1 : Math.ceil(empty / MAX_EMPTY_SHARE);
    const share =
      empty && empty / count(`select count(*) from (select 1 from messages limit ${enough})`);
    if (share <= (isSmall ? 0 : MAX_EMPTY_SHARE)) return;
    // A vacuum passes all that remains through the log.
    if (reserve && !reserve.lend(bytes * (1.1 - share))) return;
    connection.pragma('user_version = 1');
  }
  const deleteSome = connection.prepare(
    'delete from messages where rowid in (select rowid from messages where channel = 0 limit 2000)',
  );
  do {
    if (reserve?.isTight) connection.pragma('wal_checkpoint(truncate)');
  } while (deleteSome.run().changes > 0);
  connection.exec('vacuum; pragma user_version = 0');
}
