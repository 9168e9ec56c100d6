import { setTimeout as sleep } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import { dropBlocks } from './blocks.js';
import { type Channel, ensureChannel, findChannel, withChannel } from './channels.js';
import type { Database } from './database.js';
import { barredList } from './lists.js';
import { NOT_READING } from './reading-state.js';
import { tombstone, writeRows } from './rows.js';
import { CHANNEL_DEFAULTS, SWITCHED_OFF } from './settings.js';
import type { ErasureRow, Sql } from './tables.js';

/**
 * An erasure is ordered in one small transaction and takes effect with it: nobody reads a channel
 * that owes one. Its rows then go a batch at a time, so that other channels are served meanwhile.
 */

const BATCH_ROWS = 500;

type Erasure = Selectable<ErasureRow>;

/** Stops learning and orders the channel's messages erased. */
export async function orderChannelErased(
  database: Database,
  key: number,
  scope: 'text' | 'everything' | 'channel',
): Promise<void> {
  database.importedLines.delete(key);
  await withChannel(database, key, async (sql, { epoch, state }) => {
    await sql
      .updateTable('channels')
      .set({
        state: scope === 'everything' || state === 'deleted' ? 'deleted' : 'off',
        epoch: epoch + 1,
        ...(scope === 'text' ? SWITCHED_OFF : CHANNEL_DEFAULTS),
        backfill: 'none',
        ...NOT_READING,
        horizon: null,
        imported: 0,
      })
      .where('key', '=', key)
      .execute();
    await sql
      .deleteFrom('threads')
      .where('channel', '=', key)
      .$if(scope === 'text', (threads) => threads.where('deleted', '=', 0))
      .execute();
    for (const table of ['checked', 'imports'] as const) {
      await sql.deleteFrom(table).where('channel', '=', key).execute();
    }
    if (scope !== 'text')
      await sql.deleteFrom('lists').where('name', '=', barredList(key)).execute();
    await sql.insertInto('erasures').values({ channel: key, scope }).execute();
  });
}

export async function orderThreadErased(
  database: Database,
  key: number,
  id: string,
): Promise<void> {
  await withChannel(database, key, async (sql) => {
    await sql
      .updateTable('threads')
      .set({ deleted: 1 })
      .where((thread) => thread.and({ channel: key, id }))
      .execute();
    await sql
      .insertInto('erasures')
      .values({ channel: key, scope: 'thread', subject: id })
      .execute();
  });
}

/** Everything of a server goes but its opt-outs, past and present, which must hold if the bot is invited again. */
export async function orderServerErased(database: Database, server: string): Promise<void> {
  const channels = await database.sql
    .selectFrom('channels')
    .select('key')
    .where('server', '=', server)
    .execute();
  for (const { key } of channels) await orderChannelErased(database, key, 'channel');
  await database.write(async (sql) => {
    await sql.deleteFrom('lists').where('server', '=', server).execute();
    await sql
      .deleteFrom('members')
      .where((member) => member.and({ server, opted_out: 0 }))
      .where('erased_until', 'is', null)
      .execute();
    await sql.updateTable('members').set({ imitable: 0 }).where('server', '=', server).execute();
    await sql.deleteFrom('servers').where('id', '=', server).execute();
  });
  await database.scrub();
}

/** Carries out what is owed in a channel, in a server, or anywhere. Gives the number erased. */
export async function finishErasures(
  database: Database,
  { channel, server }: { channel?: number; server?: string },
): Promise<number> {
  let query = database.sql
    .selectFrom('erasures')
    .innerJoin('channels', 'channels.key', 'erasures.channel')
    .select('channel')
    .distinct();
  if (channel !== undefined) query = query.where('channel', '=', channel);
  if (server !== undefined) {
    query = query.where((row) => row('server', '=', server).or('server', 'is', null));
  }
  const owing = await query.execute();
  let erased = 0;
  for (const { channel: key } of owing) {
    const finish = (): Promise<number> => finishChannel(database, key);
    const turn = (database.erasing.get(key) ?? Promise.resolve()).then(finish, finish);
    database.erasing.set(key, turn);
    erased += await turn;
    if (database.erasing.get(key) === turn) database.erasing.delete(key);
  }
  if (owing.length > 0) await database.compact();
  return erased;
}

/** A channel's row, ready to take messages: an erasure still owed would take them too. */
export async function prepareChannel(
  database: Database,
  where: Parameters<typeof ensureChannel>[1],
): Promise<Channel> {
  const found = await findChannel(database, where.id);
  if (found?.erasing) await finishErasures(database, { channel: found.key });
  return ensureChannel(database, where);
}

async function finishChannel(database: Database, key: number): Promise<number> {
  let erased = 0;
  let progress = { erasure: 0, afterId: '' };
  for (;;) {
    const batch = await withChannel(database, key, async (sql, channel) => {
      const erasure = await sql
        .selectFrom('erasures')
        .selectAll()
        .where('channel', '=', key)
        .orderBy('key')
        .limit(1)
        .executeTakeFirst();
      if (!erasure) return undefined;
      const afterId = erasure.key === progress.erasure ? progress.afterId : '';
      const rows = await eraseBatch(database, sql, channel, erasure, afterId);
      if (rows.length < BATCH_ROWS) await conclude(sql, erasure);
      return { erasure: erasure.key, rows };
    });
    if (!batch) return erased;
    erased += batch.rows.filter((row) => row.body).length;
    progress = { erasure: batch.erasure, afterId: batch.rows.at(-1)?.id ?? '' };
    // Other requests, and other processes, get their turn.
    await sleep(1);
  }
}

async function eraseBatch(
  database: Database,
  sql: Sql,
  channel: Channel,
  { scope, subject }: Erasure,
  afterId: string,
): Promise<{ id: string; body: Buffer | null }[]> {
  const batch = sql
    .selectFrom('messages')
    .select(['id', 'slot', 'body'])
    .where('channel', '=', channel.key)
    .limit(BATCH_ROWS);
  if (scope === 'author' || scope === 'thread') {
    const rows = await batch.where(scope, '=', subject).execute();
    await writeRows(
      database,
      sql,
      channel,
      rows.map(({ id, slot }) => tombstone(id, slot)),
    );
    return rows;
  }
  const rows = await batch
    .where('id', '>', afterId)
    .$if(scope === 'text', (messages) => messages.where('deleted', '=', 0))
    .orderBy('id')
    .execute();
  await dropBlocks(database.engine, sql, channel.key, rows);
  const ids = rows.map((row) => row.id);
  await database.engine.discard(sql, database.engine.among(channel.key, ids));
  return rows;
}

async function conclude(sql: Sql, { key, channel, scope }: Erasure): Promise<void> {
  // Of a channel erased whole, only blocks of tombstones are left.
  if (scope !== 'author' && scope !== 'thread')
    await sql.deleteFrom('blocks').where('channel', '=', channel).execute();
  if (scope === 'channel') {
    await sql.deleteFrom('erasures').where('channel', '=', channel).execute();
    await sql.deleteFrom('channels').where('key', '=', channel).execute();
  } else await sql.deleteFrom('erasures').where('key', '=', key).execute();
}
