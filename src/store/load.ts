import { sql as raw } from 'kysely';
import type { Database } from './database.js';
import { AUTHOR_END, cipherOf } from './rows.js';
import type { MessageRow } from './tables.js';

/** A page takes a few milliseconds, which is as long as other requests wait behind it. */
const PAGE_ROWS = 500;

/** Messages side by side, a form that passes between threads far faster than objects do. */
export interface Page<Cursor> {
  readonly slots: number[];
  /** Empty where the message is erased or holds nothing to learn. */
  readonly texts: string[];
  /** Empty where there is none. */
  readonly authors: string[];
  /** 0 where there is none. */
  readonly times: Float64Array;
  /** That of the last row; absent if there was no row. */
  readonly cursor?: Cursor;
  readonly isLast: boolean;
}

/** A channel's messages in the order of their ids. */
export async function loadMessages(
  database: Database,
  channel: number,
  afterId: string,
): Promise<Page<string>> {
  const rows = await database.sql
    .selectFrom('messages')
    .select(['id', 'slot', 'time', 'body'])
    .where('channel', '=', channel)
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(PAGE_ROWS)
    .execute();
  return toPage(database, channel, rows, rows.at(-1)?.id);
}

/** The messages that were added, edited or erased since a revision, each as it now is. */
export async function loadChanges(
  database: Database,
  channel: number,
  afterRevision: number,
): Promise<Page<number>> {
  const rows = await database.sql
    .selectFrom('messages')
    .select(['revision', 'slot', 'time', 'body'])
    .where('channel', '=', channel)
    .where('revision', '>', afterRevision)
    // The condition of the index, which SQLite must see spelled out.
    .where('revision', '>', raw.lit(0))
    .orderBy('revision')
    .limit(PAGE_ROWS)
    .execute();
  return toPage(database, channel, rows, rows.at(-1)?.revision);
}

/** The first of a channel's ids between two others, in order. Those of tombstones count. */
export async function listIds(
  { sql }: Database,
  channel: number,
  { after, before }: { after: string; before: string },
): Promise<string[]> {
  const rows = await sql
    .selectFrom('messages')
    .select('id')
    .where('channel', '=', channel)
    .where('id', '>', after)
    .where('id', '<', before)
    .orderBy('id')
    .limit(PAGE_ROWS)
    .execute();
  return rows.map((row) => row.id);
}

function toPage<Cursor>(
  database: Database,
  channel: number,
  rows: readonly Pick<MessageRow, 'slot' | 'time' | 'body'>[],
  cursor: Cursor | undefined,
): Page<Cursor> {
  const cipher = cipherOf(database, channel);
  const page: Page<Cursor> = {
    slots: [],
    texts: [],
    authors: [],
    times: new Float64Array(rows.length),
    cursor,
    isLast: rows.length < PAGE_ROWS,
  };
  for (const [index, { slot, time, body }] of rows.entries()) {
    const plain = body ? cipher.open(body) : AUTHOR_END;
    const authorEnd = plain.indexOf(AUTHOR_END);
    page.slots.push(slot);
    page.authors.push(plain.slice(0, authorEnd));
    page.texts.push(plain.slice(authorEnd + 1));
    page.times[index] = time ?? 0;
  }
  return page;
}

/** Part of a channel's or a thread's history on its platform, read from end to end. */
export interface Stretch {
  readonly thread?: string;
  /** The lowest id in it, and the first id past it. Each is absent where that end is open. */
  readonly from?: string;
  readonly below?: string;
  /** Messages that changed after this revision are left out. */
  readonly asOf: number;
}

/** The stored messages that the platform should have listed in a stretch, and did not. */
export async function findMissing(
  { sql }: Database,
  channel: number,
  { thread, from, below, asOf }: Stretch,
  present: readonly string[],
): Promise<string[]> {
  let query = sql
    .selectFrom('messages')
    .select('id')
    .where((row) => row.and({ channel, listed: 1 }))
    .where('revision', '<=', asOf)
    .where('thread', thread === undefined ? 'is' : '=', thread ?? null);
  if (from !== undefined) query = query.where('id', '>=', from);
  if (below !== undefined) query = query.where('id', '<', below);
  const seen = new Set(present);
  return (await query.execute()).map((row) => row.id).filter((id) => !seen.has(id));
}
