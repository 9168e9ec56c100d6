import type { Channel } from './channels.js';
import type { Database } from './database.js';
import type { Cipher } from './keys.js';
import type { MessageRow, Sql } from './tables.js';

/** A row before it has its place in the channel. One that replaces another keeps its slot. */
export type Draft = Omit<MessageRow, 'channel' | 'slot' | 'revision'> & { slot?: number };

export const cipherOf = (database: Database, channel: number): Cipher =>
  database.keys.cipher(`channel ${channel}`);

export const authorPrint = (database: Database, author: string): string =>
  database.keys.fingerprint(`member ${author}`);

/** What is sealed is the author, this, and the text. No id holds a control character. */
export const AUTHOR_END = '\n';

export function tombstone(id: string, slot?: number): Draft {
  return {
    id,
    slot,
    version: 0,
    deleted: 1,
    listed: 0,
    thread: null,
    author: null,
    time: null,
    body: null,
  };
}

export async function findRows(
  sql: Sql,
  channel: number,
  ids: readonly string[],
): Promise<Map<string, MessageRow>> {
  const rows = await sql
    .selectFrom('messages')
    .selectAll()
    .where('channel', '=', channel)
    .where('id', 'in', ids)
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** Writes each draft under a new revision. The channel is locked, and no id stands twice. */
export async function writeRows(
  sql: Sql,
  channel: Channel,
  drafts: readonly Draft[],
): Promise<void> {
  if (drafts.length === 0) return;
  let { revision, slots } = channel;
  const rows = drafts.map(
    (draft): MessageRow => ({
      channel: channel.key,
      id: draft.id,
      slot: draft.slot ?? slots++,
      revision: ++revision,
      version: draft.version,
      deleted: draft.deleted,
      listed: draft.listed,
      thread: draft.thread,
      author: draft.author,
      time: draft.time,
      body: draft.body,
    }),
  );
  await sql
    .insertInto('messages')
    .values(rows)
    .$if(slots - channel.slots < rows.length, (insert) =>
      insert.onConflict((conflict) =>
        conflict.columns(['channel', 'id']).doUpdateSet(({ ref }) => ({
          revision: ref('excluded.revision'),
          version: ref('excluded.version'),
          deleted: ref('excluded.deleted'),
          listed: ref('excluded.listed'),
          thread: ref('excluded.thread'),
          author: ref('excluded.author'),
          time: ref('excluded.time'),
          body: ref('excluded.body'),
        })),
      ),
    )
    .execute();
  await sql
    .updateTable('channels')
    .set({ revision, slots })
    .where('key', '=', channel.key)
    .execute();
}
