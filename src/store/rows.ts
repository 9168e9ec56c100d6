import { sql as raw, type SqlBool } from 'kysely';
import { dropBlocks } from './blocks.js';
import type { Channel } from './channels.js';
import type { Database } from './database.js';
import type { Cipher } from './keys.js';
import type { MessageRow, Sql } from './tables.js';

/** What a row and its index entries take, apart from its text. */
const ROW_BYTES = 200;

/** A row before it has its place in the channel. One that replaces another keeps its slot. */
export type Draft = Omit<MessageRow, 'channel' | 'slot' | 'revision'> & { slot?: number };

/** The condition of the index by revision, which SQLite must see spelled out to use it. */
export const hasRevision = raw<SqlBool>`revision > 0`;

export const cipherOf = (database: Pick<Database, 'keys'>, channel: number): Cipher =>
  database.keys.cipher(`channel ${channel}`);

export const authorPrint = (database: Pick<Database, 'keys'>, author: string): string =>
  database.keys.fingerprint(`member ${author}`);

/** What is sealed is the author, this, and the text. No id holds a control character. */
const AUTHOR_END = '\n';

export const sealBody = (cipher: Cipher, author: string, text: string): Buffer =>
  cipher.seal(author + AUTHOR_END + text);

export function openBody(cipher: Cipher, body: Buffer): { author: string; text: string } {
  const plain = cipher.open(body);
  const authorEnd = plain.indexOf(AUTHOR_END);
  return { author: plain.slice(0, authorEnd), text: plain.slice(authorEnd + 1) };
}

export function tombstone(id: string, slot?: number): Draft {
  return {
    id,
    slot,
    version: 0,
    deleted: 1,
    listed: 0,
    file: '',
    thread: null,
    author: null,
    time: null,
    body: null,
  };
}

export async function findRows(
  { engine }: Database,
  sql: Sql,
  channel: number,
  ids: readonly string[],
): Promise<Map<string, MessageRow>> {
  const rows = await sql
    .selectFrom('messages')
    .selectAll()
    .where(engine.among(channel, ids))
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** Writes each draft under a new revision. The channel is locked, and no id stands twice. */
export async function writeRows(
  { engine }: Database,
  sql: Sql,
  channel: Channel,
  drafts: readonly Draft[],
): Promise<void> {
  if (drafts.length === 0) return;
  const newBytes = drafts.reduce((sum, { body }) => sum + (body ? body.length + ROW_BYTES : 0), 0);
  if (newBytes > 0) engine.reserve?.requireRoom(newBytes);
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
      file: draft.file,
      thread: draft.thread,
      author: draft.author,
      time: draft.time,
      body: draft.body,
    }),
  );
  const replaced = drafts.filter((draft) => draft.slot !== undefined).map((draft) => draft.id);
  if (replaced.length > 0) await engine.discard(sql, engine.among(channel.key, replaced));
  await engine.insert(sql, rows);
  await dropBlocks(engine, sql, channel.key, drafts);
  await sql
    .updateTable('channels')
    .set({ revision, slots })
    .where('key', '=', channel.key)
    .execute();
}
