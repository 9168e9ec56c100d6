import type { NotNull, Selectable, Updateable } from 'kysely';
import type { Database } from './database.js';
import type { ChannelRow, ChannelSettings, Sql } from './tables.js';

export type Channel = Readonly<Selectable<ChannelRow>>;

/** `erasing`: an erasure is owed, and the channel may not be read until it is finished. */
export async function findChannel(
  { sql }: Database,
  id: string,
): Promise<(Channel & { erasing: boolean }) | undefined> {
  const row = await sql
    .selectFrom('channels')
    .leftJoin('erasures', 'erasures.channel', 'channels.key')
    .selectAll('channels')
    .select('erasures.key as erasure')
    .where('id', '=', id)
    .limit(1)
    .executeTakeFirst();
  return row && { ...row, erasing: row.erasure !== null };
}

/** The channels that are not deleted, of a platform, of a server or under a parent. */
export function listChannels(
  { sql }: Database,
  where: { platform?: string; server?: string; parent?: string },
): Promise<Channel[]> {
  return sql
    .selectFrom('channels')
    .selectAll()
    .where((row) => row.and(where))
    .where('state', '!=', 'deleted')
    .execute();
}

/** The channels with stored history that the bot has not been able to read since a time. */
export async function listUnreachableChannels(
  { sql }: Database,
  since: number,
): Promise<{ id: string; platform: string; server: string; since: number }[]> {
  return sql
    .selectFrom('channels')
    .select(['id', 'platform', 'server', 'seen_at as since'])
    .where('state', 'in', ['learning', 'shared'])
    .where('slots', '>', 0)
    .where('seen_at', '<', since)
    .orderBy('seen_at')
    .$narrowType<{ platform: NotNull; server: NotNull; since: NotNull }>()
    .execute();
}

/** Makes the channel's row if there is none, and notes whatever is now known of where it is. */
export function ensureChannel(
  database: Database,
  where: { id: string; platform?: string; server?: string; parent?: string },
): Promise<Channel> {
  const { id, platform, server, parent } = where;
  return database.write((sql) =>
    sql
      .insertInto('channels')
      .values({ id, platform, server, parent })
      .onConflict((conflict) =>
        // The platform's word on the server outranks a file's.
        conflict.column('id').doUpdateSet(({ fn }) => ({
          platform,
          parent,
          server: platform ? server : fn.coalesce('channels.server', 'excluded.server'),
        })),
      )
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
}

type ChannelChange = Pick<Updateable<ChannelRow>, 'id' | 'state' | keyof ChannelSettings>;

/** Changes a channel if it still is as `expected` says, and gives it as it then is. */
export function updateChannel(
  database: Database,
  expected: { key: number; state?: Channel['state']; digest_due?: number },
  change: ChannelChange,
): Promise<Channel | undefined> {
  return database.write((sql) =>
    sql
      .updateTable('channels')
      .set(change)
      .where((row) => row.and(expected))
      .returningAll()
      .executeTakeFirst(),
  );
}

/**
 * A transaction that has the channel to itself, so that its changes commit in the order of their
 * revisions. It does nothing where the channel is no more.
 */
export function withChannel<Result>(
  database: Database,
  key: number,
  change: (sql: Sql, channel: Channel) => Promise<Result>,
): Promise<Result | undefined> {
  return database.write(async (sql) => {
    const channel = await sql
      .updateTable('channels')
      .set((row) => ({ revision: row.ref('revision') }))
      .where('key', '=', key)
      .returningAll()
      .executeTakeFirst();
    return channel && change(sql, channel);
  });
}
