import type { Selectable } from 'kysely';
import { type Channel, findChannel, withChannel } from './channels.js';
import type { Database } from './database.js';
import type { Sql, ThreadRow } from './tables.js';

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

/** Notes threads, and gives those of them that the current pass has yet to check. */
export async function discoverThreads(
  database: Database,
  channel: number,
  ids: readonly string[],
): Promise<DueThread[]> {
  const discovered: DueThread[] = [];
  for (const chunk of inChunks([...new Set(ids)])) {
    const rows = await withChannel(database, channel, async (sql, { state, pass }) => {
      if (state !== 'learning') return undefined;
      // A live message may have made one known since the reading listed those that were due.
      const threads = await sql
        .insertInto('threads')
        .values(chunk.map((id) => ({ channel, id })))
        .onConflict((conflict) => conflict.columns(['id', 'channel']).doUpdateSet({ channel }))
        .returning(['id', 'unread', 'pass', 'deleted'])
        .execute();
      return threads.filter((thread) => !thread.deleted && thread.pass < pass);
    });
    discovered.push(...(rows ?? []));
  }
  return discovered;
}

export type DueThread = Pick<Selectable<ThreadRow>, 'id' | 'unread' | 'pass'>;

/** The threads that the channel's current pass has yet to check. */
export function listDueThreads(
  { sql }: Database,
  { key, pass }: Pick<Channel, 'key' | 'pass'>,
): Promise<DueThread[]> {
  return sql
    .selectFrom('threads')
    .select(['id', 'unread', 'pass'])
    .where((thread) => thread.and({ channel: key, deleted: 0 }))
    .where('pass', '<', pass)
    .execute();
}

/** Notes that a thread was asked for and, with `pass`, that this pass has checked it. */
export async function markThreadRead(
  sql: Sql,
  channel: number,
  id: string,
  pass?: number,
): Promise<void> {
  await sql
    .updateTable('threads')
    .set({ unread: 0, pass })
    .where((thread) => thread.and({ channel, id }))
    .execute();
}
