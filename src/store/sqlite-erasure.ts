import type Sqlite from 'better-sqlite3';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Sql } from './tables.js';

/*
 * SQLite's secure_delete zeroes a row where it stands. But deleting a row or making one longer can
 * move its neighbours between pages, and that leaves copies of them which nothing ever zeroes. So a
 * message row never moves: it is appended, and at its end it is emptied in place, to a husk that
 * belongs to no channel. Husks go only when the whole file is written anew.
 */

/** Writing a file of this size anew takes a few hundredths of a second. */
const SMALL_FILE_BYTES = 8 * 2 ** 20;
/** A larger one holds up every writer, so it waits for a start that finds this share of husks. */
const MAX_HUSK_SHARE = 0.25;

export async function emptyRows(transaction: Sql, which: Expression<SqlBool>): Promise<void> {
  await sql`
    update messages set channel = 0, id = null, slot = 0, revision = 0, version = 0,
      thread = null, author = null, time = null, body = null
    where ${which}`.execute(transaction);
}

export function dropHusks(connection: Sqlite.Database, atStart: boolean): void {
  const count = (query: string): number => Number(connection.prepare(query).pluck().get());
  // Between the two steps below the file may hold stray copies. This mark outlasts a kill there.
  if (count('pragma user_version') === 0) {
    const isSmall = count('pragma page_count') * count('pragma page_size') <= SMALL_FILE_BYTES;
    if (!isSmall && !atStart) return;
    const allowed = isSmall ? 0 : count('select max(rowid) from messages') * MAX_HUSK_SHARE;
    if (count('select count(*) from messages where channel = 0') <= allowed) return;
    connection
      .transaction(() =>
        connection.exec('delete from messages where channel = 0; pragma user_version = 1'),
      )
      .immediate();
  }
  connection.exec('vacuum; pragma user_version = 0');
}
