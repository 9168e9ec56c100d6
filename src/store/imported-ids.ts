import type { Channel } from './channels.js';
import type { Database } from './database.js';
import { type Lease, withLease, writeGap } from './reading-state.js';
import type { Draft } from './rows.js';
import { hasPlatformId, isHidden, logChecked, PLATFORM_ID } from './stretches.js';
import type { ImportRow, Sql } from './tables.js';

/*
 * A file such as JSON Lines does not say whether its ids are this channel's own. They are taken to
 * be (`native`) once the platform shows any one of them, and the rest then count as deleted if a
 * whole reading does not find them. A file of which it shows none is `foreign`, and is kept.
 */

/** Whether a row came from such a file, with an id that may be the platform's. */
export const isUnconfirmed = (row: Draft): boolean =>
  !row.listed && !row.deleted && PLATFORM_ID.test(row.id);

/** `native` replaces any earlier verdict; `unknown` replaces none. */
export async function noteFiles(
  sql: Sql,
  channel: number,
  files: Iterable<string>,
  ids: Exclude<ImportRow['ids'], 'foreign'>,
): Promise<void> {
  for (const file of files) {
    await sql
      .insertInto('imports')
      .values({ channel, file, ids })
      .onConflict((conflict) =>
        ids === 'native'
          ? conflict.columns(['channel', 'file']).doUpdateSet({ ids })
          : conflict.doNothing(),
      )
      .execute();
  }
}

/** Whether a file with a platform's ids was found to be from some other channel. */
export async function hasForeignFile(sql: Sql, channel: number): Promise<boolean> {
  const files = sql.selectFrom('imports').where((file) => file.and({ channel, ids: 'foreign' }));
  return (await files.select('file').limit(1).executeTakeFirst()) !== undefined;
}

/** Records what the rows that an import has just written mean for their channel. */
export async function noteImport(
  sql: Sql,
  channel: Channel,
  rows: readonly Draft[],
): Promise<void> {
  const { key, horizon } = channel;
  const kept = rows.filter((row) => !row.deleted);
  const unconfirmed = kept.filter(isUnconfirmed);
  await noteFiles(sql, key, new Set(unconfirmed.map((row) => row.file)), 'unknown');
  if (kept.some((row) => !row.listed)) {
    await sql
      .updateTable('channels')
      .set((row) => ({ imported: row.ref('revision'), imported_at: Date.now() }))
      .where('key', '=', key)
      .execute();
  }
  // The platform may have deleted these since the file was made, which is a gap like any other.
  const isShown = ({ id, thread }: Draft): boolean =>
    horizon === null || (id >= horizon && (thread === null || thread >= horizon.slice(1)));
  if (kept.some((row) => (row.listed || isUnconfirmed(row)) && isShown(row))) {
    await writeGap(sql, [key]);
  }
}

/** At the end of a reading: settles the unknown files, and gives the native ids never seen. */
export async function settleImports(database: Database, lease: Lease): Promise<string[]> {
  const unseen = await withLease(database, lease, async (sql, channel) => {
    const { key, pass, horizon } = channel;
    if (channel.imported === 0) return [];
    const foreign = await sql
      .updateTable('imports')
      .set({ ids: 'foreign' })
      .where((file) => file.and({ channel: key, ids: 'unknown' }))
      .returning('file')
      .execute();
    if (foreign.length > 0) await logChecked(sql, channel, { kind: 'imported' });
    const native = sql
      .selectFrom('imports')
      .select('file')
      .where((file) => file.and({ channel: key, ids: 'native' }));
    // The next query goes through the whole channel.
    if (!(await native.limit(1).executeTakeFirst())) return [];
    return sql
      .selectFrom('messages')
      .select('id')
      .where((row) => row.and({ channel: key, listed: 0, deleted: 0 }))
      .where('revision', '<=', pass)
      .where('file', 'in', native)
      .where(hasPlatformId)
      .where((row) => row.not(isHidden(horizon ?? '')))
      .execute();
  });
  return unseen?.map((row) => row.id) ?? [];
}
