import { sql as raw } from 'kysely';
import { free } from '../support/heap.js';
import { withChannel } from './channels.js';
import type { Database } from './database.js';
import type { Engine } from './engine.js';
import type { Cipher } from './keys.js';
import { inRange } from './stretches.js';
import type { Sql } from './tables.js';

/*
 * The cache of analysed messages. A block stands for all of a channel's rows in a range of ids, and
 * ranges never overlap. Whatever writes or removes a row drops its block in the same transaction,
 * so a block that exists is exact.
 */

/**
 * SQLite keeps up to a page of a row's start among other rows, and leaves copies when it moves them.
 * The rest has pages of its own, which are zeroed when it is deleted. This pushes the body there.
 */
const PADDING = Buffer.alloc(4096);

/** Names what a block's messages were analysed with: a model, and any words that a server added. */
export interface ModelName {
  readonly base: string;
  readonly words?: string;
}

export interface BlockRange {
  readonly channel: number;
  /** The range begins just past this id. */
  readonly afterId: string;
  readonly lastId: string;
}

/** What a block was made from: so many rows, tombstones included, or a block of so many messages. */
export type BlockSize = { readonly rows: number } | { readonly messages: number };

export interface NewBlock extends BlockRange {
  readonly model: ModelName;
  /** A revision that the channel had reached before the rows or the block were read. */
  readonly asOf: number;
  readonly size: BlockSize;
  readonly bytes: Uint8Array;
}

/** A block that is moved to another channel, model or range cannot be opened. */
function cipherOf({ keys }: Database, range: BlockRange, print: string): Cipher {
  const { channel, afterId, lastId } = range;
  return keys.cipher(`block ${JSON.stringify([channel, print, afterId, lastId])}`);
}

/** How a name is stored. It tells nothing of a server's words, and begins with its base's print. */
export function modelPrint({ keys }: Database, { base, words }: ModelName): string {
  return keys.fingerprint(`model ${base}`) + (words ? keys.fingerprint(`words ${words}`) : '');
}

/** A query for the blocks that end past an id, and were made with a model and any words. */
export function blocksAfter(database: Database, channel: number, base: string, id: string) {
  const print = modelPrint(database, { base });
  return database.sql
    .selectFrom('blocks')
    .select(['after_id as afterId', 'last_id as lastId', 'messages', 'model as print'])
    .where('channel', '=', channel)
    .where(raw<string>`substr(model, 1, ${raw.lit(print.length)})`, '=', print)
    .where('last_id', '>', id)
    .orderBy('last_id');
}

/** Undefined if the block has just been dropped, or is damaged: its rows can be read instead. */
export async function readBlock(
  database: Database,
  range: BlockRange,
  print: string,
): Promise<Uint8Array | undefined> {
  const { channel, lastId } = range;
  const row = await database.sql
    .selectFrom('blocks')
    .select('body')
    .where((block) => block.and({ channel, last_id: lastId }))
    .executeTakeFirst();
  try {
    return row && cipherOf(database, range, print).openBytes(row.body);
  } catch {
    return undefined;
  } finally {
    if (row) free(row.body);
  }
}

/** Replaces the blocks that it overlaps. False if its rows have changed since they were read. */
export async function saveBlock(database: Database, block: NewBlock): Promise<boolean> {
  const { channel, afterId, lastId, asOf, size } = block;
  const print = modelPrint(database, block.model);
  const body = cipherOf(database, block, print).seal(block.bytes);
  const saved = await withChannel(database, channel, async (sql) => {
    // A row written since has a later revision, and one removed since lowers the count.
    const now = await inRange(sql, channel, block)
      .select(({ fn }) => [
        fn.countAll().as('rows'),
        fn.sum('deleted').as('tombstones'),
        fn.max('revision').as('revision'),
      ])
      .executeTakeFirstOrThrow();
    const rows = Number(now.rows);
    const messages = rows - Number(now.tombstones);
    const isSameSize = 'rows' in size ? size.rows === rows : size.messages === messages;
    if (rows === 0 || !isSameSize || now.revision > asOf) return false;
    database.engine.reserve?.requireSpareRoom(PADDING.length + body.length);
    await sql
      .deleteFrom('blocks')
      .where('channel', '=', channel)
      .where('last_id', '>', afterId)
      .where('after_id', '<', lastId)
      .execute();
    await sql
      .insertInto('blocks')
      .values({
        channel,
        after_id: afterId,
        last_id: lastId,
        model: print,
        messages,
        padding: PADDING,
        body,
      })
      .execute();
    return true;
  });
  free(body);
  return saved ?? false;
}

/** Drops the blocks, of any model, in whose ranges these rows of a locked channel now stand. */
export async function dropBlocks(
  engine: Engine,
  sql: Sql,
  channel: number,
  rows: readonly { readonly id: string }[],
): Promise<void> {
  const blocks = sql.selectFrom('blocks').select('channel').where('channel', '=', channel);
  if (!(await blocks.limit(1).executeTakeFirst())) return;
  const ids = rows.map((row) => row.id);
  await raw`
    delete from blocks where channel = ${channel} and last_id in (
      select (
        select case when after_id < messages.id then last_id end from blocks
        where blocks.channel = ${channel} and last_id >= messages.id order by last_id limit 1
      ) from messages where ${engine.among(channel, ids)}
    )`.execute(sql);
}
