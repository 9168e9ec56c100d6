import { type Channel, findChannel, withChannel } from './channels.js';
import type { Database } from './database.js';
import type { Sql } from './tables.js';

/** Both engines limit the parameters of a statement. */
export function inChunks<Item>(items: readonly Item[], size = 1000): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** The channel with this id, or the parent of the thread with this id. */
export async function findOwner(database: Database, id: string): Promise<Channel | undefined> {
  return (
    (await findChannel(database, id)) ??
    database.sql
      .selectFrom('threads')
      .innerJoin('channels', 'channels.key', 'threads.channel')
      .selectAll('channels')
      .where('threads.id', '=', id)
      .executeTakeFirst()
  );
}

/** Notes whose threads these are, and gives those of them that were deleted. */
export async function noteThreads(sql: Sql, channel: number, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await sql
    .insertInto('threads')
    .values(ids.map((id) => ({ channel, id })))
    .onConflict((conflict) => conflict.columns(['id', 'channel']).doUpdateSet({ channel }))
    .returning(['id', 'deleted'])
    .execute();
  return new Set(rows.filter((row) => row.deleted).map((row) => row.id));
}

/** Marks every known thread as waiting to be read: a reading of the whole channel begins. */
export async function markThreadsUnread(database: Database, channel: number): Promise<void> {
  await withChannel(database, channel, (sql) =>
    sql.updateTable('threads').set({ unread: 1 }).where('channel', '=', channel).execute(),
  );
}

/** Threads that were not known before will wait to be read. */
export async function discoverThreads(
  database: Database,
  channel: number,
  ids: readonly string[],
): Promise<void> {
  for (const chunk of inChunks([...new Set(ids)])) {
    await withChannel(database, channel, async (sql, { state }) => {
      if (state !== 'learning') return;
      await sql
        .insertInto('threads')
        .values(chunk.map((id) => ({ channel, id })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }
}

/** The newest thread that waits to be read. */
export async function nextUnreadThread(
  { sql }: Database,
  channel: number,
): Promise<string | undefined> {
  const row = await sql
    .selectFrom('threads')
    .select('id')
    .where((thread) => thread.and({ channel, unread: 1, deleted: 0 }))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

export async function markThreadRead(
  database: Database,
  channel: number,
  id: string,
): Promise<void> {
  await database.write((sql) =>
    sql
      .updateTable('threads')
      .set({ unread: 0 })
      .where((thread) => thread.and({ channel, id }))
      .execute(),
  );
}
