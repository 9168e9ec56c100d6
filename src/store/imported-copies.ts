import { setImmediate } from 'node:timers/promises';
import { type Channel, withChannel } from './channels.js';
import type { Database } from './database.js';
import { hashOf, LineIndex, type Lines } from './line-index.js';
import { cipherOf, type Draft, hasRevision, openBody, tombstone, writeRows } from './rows.js';
import { DISCORD_IDS, hasPlatformId, PLATFORM_ID } from './stretches.js';
import type { Sql } from './tables.js';
import { inChunks } from './threads.js';

/*
 * A line imported without an id may be a copy of a message that the platform also shows. Each of
 * the platform's messages then replaces one line with the same text, so that it is counted once
 * and follows later edits and deletions. The lines are indexed in memory, from their import until
 * a reading of the channel is complete.
 */

const BATCH_ROWS = 500;

/** One of the platform's messages. */
export interface Original {
  readonly text: string;
  readonly time: number;
}

/** Compares new imports with what a learning channel holds, and indexes them for what it will read. */
export async function matchImports(database: Database, key: number): Promise<void> {
  const channel = await withChannel(database, key, async (_, found) => found);
  if (channel?.state !== 'learning' || channel.imported <= channel.settled) return;
  const { imported, matched, settled } = channel;
  // A reading waits for this, so a file in which every line has its id is not gone through.
  const upTo = (await hasImportedLines(database, key)) ? channel.revision : 0;
  if (database.importedLines.get(key)?.imported !== imported) {
    const lines: Lines = { hashes: [], times: [], revisions: [] };
    for await (const batch of batchesOf(database, key, 0, settled, Math.min(imported, upTo))) {
      for (const { text, time, revision } of batch) {
        lines.hashes.push(hashOf(text));
        lines.times.push(time);
        lines.revisions.push(revision);
      }
    }
    database.importedLines.set(key, { imported, index: new LineIndex(lines, channel.imported_at) });
  }
  const compared = matched >= imported ? matched : 0;
  for await (const originals of batchesOf(database, key, 1, compared, upTo)) {
    await withChannel(database, key, async (sql, current) =>
      writeRows(database, sql, current, await takeCopies(database, sql, current, originals)),
    );
  }
  await database.write((sql) =>
    sql.updateTable('channels').set({ matched: channel.revision }).where('key', '=', key).execute(),
  );
  await database.scrubSoon();
}

/** Whether any message was imported under an id that no platform could show. */
export async function hasImportedLines({ sql }: Database, channel: number): Promise<boolean> {
  const lines = sql
    .selectFrom('messages')
    .select('id')
    .where((row) => row.and({ channel, listed: 0, deleted: 0 }))
    .where((row) => row.not(hasPlatformId))
    .limit(1);
  const line =
    (await lines.where('id', '<', DISCORD_IDS.from).executeTakeFirst()) ??
    (await lines.where('id', '>=', DISCORD_IDS.below).executeTakeFirst());
  return line !== undefined;
}

/** Tombstones for the imported copies of these messages. The caller writes them. */
export async function takeCopies(
  database: Database,
  sql: Sql,
  { key }: Channel,
  originals: readonly Original[],
): Promise<Draft[]> {
  const index = database.importedLines.get(key)?.index;
  if (!index) return [];
  const revisions = originals.flatMap(({ text, time }) => {
    // A plain text file makes a message of each line.
    const lines = text.includes('\n') ? text.split('\n') : [];
    return index.take(text, time) ?? lines.flatMap((line) => index.take(line, time) ?? []);
  });
  const copies: Draft[] = [];
  for (const chunk of inChunks(revisions)) {
    const rows = await sql
      .selectFrom('messages')
      .select(['id', 'slot'])
      .where('channel', '=', key)
      .where('revision', 'in', chunk)
      .where(hasRevision)
      .execute();
    copies.push(...rows.map(({ id, slot }) => tombstone(id, slot)));
  }
  return copies;
}

/** The listed messages, or the lines with no platform id, that were written between two revisions. */
async function* batchesOf(
  database: Database,
  channel: number,
  listed: 0 | 1,
  afterRevision: number,
  upTo: number,
): AsyncIterable<(Original & { revision: number })[]> {
  const cipher = cipherOf(database, channel);
  for (let after = afterRevision; after < upTo; after += BATCH_ROWS) {
    const rows = await database.sql
      .selectFrom('messages')
      .select(['id', 'revision', 'time', 'body'])
      .where((row) => row.and({ channel, listed }))
      .where('revision', '>', after)
      .where(hasRevision)
      .where('revision', '<=', Math.min(after + BATCH_ROWS, upTo))
      .execute();
    const batch = rows.flatMap(({ id, revision, time, body }) =>
      body && (listed || !PLATFORM_ID.test(id))
        ? { revision, time: time ?? 0, text: openBody(cipher, body).text }
        : [],
    );
    if (batch.length > 0) yield batch;
    // Other requests get their turn.
    await setImmediate();
  }
}
