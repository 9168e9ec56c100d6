import { sql as raw } from 'kysely';
import { type Channel, ensureChannel, withChannel } from '../channels.js';
import type { Database } from '../database.js';
import {
  finishErasures,
  orderChannelErased,
  orderServerErased,
  orderThreadErased,
} from '../erasures.js';
import { reinstateChannels, stopLearning, suspendChannels } from '../reading-state.js';
import { cipherOf, type Draft, findRows, tombstone, writeRows } from '../rows.js';
import { noteThreads } from '../threads.js';
import type { ReplacedStore } from './replaced-store.js';
import { keepChannelSettings, keepServerSettings } from './settings.js';

type Replaced = ReplacedStore['channels'][number];

/**
 * Erases the channels and servers that the replaced store once held and no longer does. Only a
 * store that grew from the backup can tell: a key is never used twice, so one that is gone was erased.
 */
export async function keepRemovals(database: Database, replaced: ReplacedStore): Promise<void> {
  const { sql } = database;
  const channels = await sql.selectFrom('channels').selectAll().execute();
  const byKey = new Map(replaced.channels.map((channel) => [channel.key, channel]));
  const kept: Channel[] = [];
  const renamed: Replaced[] = [];
  for (const channel of channels) {
    const now = byKey.get(channel.key);
    // Slack changes a channel's id when it is made private or shared.
    const isRenamed =
      now && now.id !== channel.id && (await shareMessages(database, replaced, now.key));
    if (isRenamed) renamed.push(now);
    if (isRenamed || now?.id === channel.id || channel.key > replaced.lastKey) kept.push(channel);
    else await orderChannelErased(database, channel.key, 'channel');
  }

  const isBackupNewer = channels.some(({ key }) => key > replaced.lastKey);
  for (const { id } of await sql.selectFrom('servers').select('id').execute()) {
    const isGone = !isBackupNewer && !replaced.servers.some((server) => server.id === id);
    // A server that invited the bot again has a row, but none of its old channels.
    const isInServer = ({ server }: Channel): boolean => server === id;
    const wasEmptied = channels.some(isInServer) && !kept.some(isInServer);
    if (isGone || wasEmptied) await orderServerErased(database, id);
  }

  await finishErasures(database, {});
  for (const { key, id } of renamed) {
    await sql.updateTable('channels').set({ id }).where('key', '=', key).execute();
  }
}

async function shareMessages(
  { sql }: Database,
  replaced: ReplacedStore,
  key: number,
): Promise<boolean> {
  const first = await sql
    .selectFrom('messages')
    .select('id')
    .where('channel', '=', key)
    .limit(1)
    .executeTakeFirst();
  return first !== undefined && replaced.hasMessage(key, first.id);
}

/** Carries over what was deleted, edited, forgotten and set in each channel. */
export async function keepChanges(
  database: Database,
  replaced: ReplacedStore,
  isRelated: boolean,
): Promise<void> {
  const { sql } = database;
  for (const now of replaced.channels) {
    const channel = await findOrAdd(database, now, isRelated);
    if (now.epoch > (isRelated ? channel.epoch : 0)) {
      await orderChannelErased(
        database,
        channel.key,
        now.state === 'deleted' ? 'everything' : 'text',
      );
      await finishErasures(database, { channel: channel.key });
    }
    // With the same epoch, restoring again does not take this for a new erasure.
    if (isRelated && now.epoch > channel.epoch) {
      await sql
        .updateTable('channels')
        .set({ epoch: now.epoch })
        .where('key', '=', channel.key)
        .execute();
    }
    if (now.state === 'deleted') continue;
    if (now.state === 'shared') await stopLearning(database, now.id);
    await keepMessageChanges(database, replaced, now, channel.key);
    for (const thread of replaced.deletedThreads(now.key)) {
      await noteThreads(sql, channel.key, [thread]);
      await orderThreadErased(database, channel.key, thread);
    }
    await keepChannelSettings(database, replaced, now, channel.key, isRelated);
  }
  if (isRelated) {
    await raw`update sqlite_sequence set seq = max(seq, ${replaced.lastKey}) where name = 'channels'`.execute(
      sql,
    );
  }
}

/** A channel that is newer than the backup is added, with learning off, to hold its tombstones. */
async function findOrAdd(database: Database, now: Replaced, isRelated: boolean): Promise<Channel> {
  const { key, id, platform, server, parent } = now;
  if (isRelated) {
    await database.sql
      .insertInto('channels')
      .values({ key, id, platform, server, parent })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return ensureChannel(database, { id, server: server ?? undefined });
}

async function keepMessageChanges(
  database: Database,
  replaced: ReplacedStore,
  now: Replaced,
  key: number,
): Promise<void> {
  const [theirs, ours] = [cipherOf(replaced, now.key), cipherOf(database, key)];
  for (const changes of replaced.changes(now)) {
    await withChannel(database, key, async (sql, channel) => {
      const rows = await findRows(
        database,
        sql,
        key,
        changes.map(({ id }) => id),
      );
      const drafts = changes.flatMap(({ id, deleted, version, body }): Draft[] => {
        const old = rows.get(id);
        if (old?.deleted) return [];
        if (deleted) return [tombstone(id, old?.slot)];
        if (!old || version <= old.version) return [];
        return [{ ...old, version, body: body && ours.seal(theirs.open(body)) }];
      });
      await writeRows(database, sql, channel, drafts);
    });
  }
}

/** A server that has revoked the bot's access since keeps its date of erasure. */
export async function keepServers(
  database: Database,
  replaced: ReplacedStore,
  isRelated: boolean,
): Promise<void> {
  for (const now of replaced.servers) {
    const { id, platform, account, revoked_at } = now;
    const server = { id, platform, account, revoked_at };
    await database.write(async (sql) => {
      await sql
        .insertInto('servers')
        .values(server)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(server))
        .execute();
      await (server.revoked_at === null ? reinstateChannels : suspendChannels)(sql, server.id);
    });
    await keepServerSettings(database, replaced, now, isRelated);
  }
}
