import { setImmediate } from 'node:timers/promises';
import { type Channel, withChannel } from './channels.js';
import type { Database } from './database.js';
import { cipherOf, type Draft, findRows, openBody, tombstone, writeRows } from './rows.js';
import { hasPlatformId } from './stretches.js';
import type { Sql } from './tables.js';
import { inChunks } from './threads.js';

/*
 * A line imported without an id may be a copy of a message that the platform also shows. Each of
 * the platform's messages then replaces one line with the same text, so that it is counted once
 * and follows later edits and deletions. Lines are found by a keyed fingerprint of their text,
 * which is kept only until a reading of the channel is complete.
 */

const BATCH_ROWS = 500;
/** A file may give a date alone, or a time in another zone. */
const TIME_TOLERANCE_MS = 36 * 3_600_000;

/** One of the platform's messages. */
export interface Original {
  readonly text: string;
  readonly time: number;
}

const printOf = ({ keys }: Database, text: string): string =>
  keys.digest(`text ${text.replace(/\s+/g, '')}`);

/** Compares new imports with what a learning channel holds, and readies them for what it will read. */
export async function matchImports(database: Database, key: number): Promise<void> {
  const channel = await withChannel(database, key, async (_, found) => found);
  if (channel?.state !== 'learning' || channel.imported <= channel.matched) return;
  await eachBatch(database, channel, 'imported', async (sql, _, lines) => {
    const rows = lines.map(({ id, text, time }) => ({
      channel: key,
      id,
      print: printOf(database, text),
      earliest: time ? time - TIME_TOLERANCE_MS : 0,
      latest: time ? time + TIME_TOLERANCE_MS : Date.now(),
    }));
    await sql
      .insertInto('import_prints')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
  await eachBatch(database, channel, 'listed', async (sql, current, originals) =>
    writeRows(database, sql, current, await takeCopies(database, sql, key, originals)),
  );
  await database.write((sql) =>
    sql.updateTable('channels').set({ matched: channel.imported }).where('key', '=', key).execute(),
  );
  await database.scrubSoon();
}

/** Tombstones for the imported copies of these messages. The caller writes them. */
export async function takeCopies(
  database: Database,
  sql: Sql,
  channel: number,
  originals: readonly Original[],
): Promise<Draft[]> {
  const wanted = originals.map(({ text, time }) => {
    // A plain text file makes a message of each line.
    const lines = text.includes('\n') ? text.split('\n') : [];
    return { time, prints: [text, ...lines].map((part) => printOf(database, part)) };
  });
  const prints = sql.selectFrom('import_prints').where('channel', '=', channel);
  const present = new Set<string>();
  for (const chunk of inChunks(wanted.flatMap((original) => original.prints))) {
    const found = await prints.select('print').distinct().where('print', 'in', chunk).execute();
    for (const { print } of found) present.add(print);
  }
  const ids: string[] = [];
  const take = async (print: string, time: number): Promise<boolean> => {
    if (!present.has(print)) return false;
    const copy = await prints
      .selectAll()
      .where('print', '=', print)
      .where('latest', '>=', time)
      .orderBy('latest')
      .limit(1)
      .executeTakeFirst();
    if (!copy || copy.earliest > time) return false;
    await sql
      .deleteFrom('import_prints')
      .where((row) => row.and(copy))
      .execute();
    ids.push(copy.id);
    return true;
  };
  for (const {
    time,
    prints: [whole, ...lines],
  } of wanted) {
    if (!(await take(whole, time))) for (const line of lines) await take(line, time);
  }
  if (ids.length === 0) return [];
  const copies = await findRows(database, sql, channel, ids);
  return [...copies.values()]
    .filter((row) => !row.listed)
    .map(({ id, slot }) => tombstone(id, slot));
}

/** Visits a channel's new imported lines or its listed messages, a transaction for each batch. */
async function eachBatch(
  database: Database,
  { key, epoch, matched }: Channel,
  which: 'imported' | 'listed',
  visit: (sql: Sql, channel: Channel, rows: (Original & { id: string })[]) => Promise<void>,
): Promise<void> {
  const cipher = cipherOf(database, key);
  for (let afterId: string | undefined = ''; afterId !== undefined; ) {
    const batch = (sql: Sql) =>
      sql
        .selectFrom('messages')
        .select(['id', 'time', 'body'])
        .where((row) => row.and({ channel: key, listed: which === 'listed' ? 1 : 0, deleted: 0 }))
        .where('id', '>', afterId ?? '')
        .$if(which === 'imported', (rows) =>
          rows.where('revision', '>', matched).where((row) => row.not(hasPlatformId)),
        )
        .orderBy('id')
        .limit(BATCH_ROWS)
        .execute();
    afterId = await withChannel(database, key, async (sql, channel) => {
      const rows = channel.epoch === epoch ? await batch(sql) : [];
      const opened = rows.flatMap(({ id, time, body }) =>
        body ? { id, time: time ?? 0, text: openBody(cipher, body).text } : [],
      );
      if (opened.length > 0) await visit(sql, channel, opened);
      return rows.at(-1)?.id;
    });
    // Other requests get their turn.
    await setImmediate();
  }
}
