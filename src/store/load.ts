import type { Channel } from './channels.js';
import type { Database } from './database.js';
import { cipherOf, hasRevision, openBody } from './rows.js';
import { inRange, inStretch, type Stretch } from './stretches.js';
import type { MessageRow } from './tables.js';

/** A page takes a few milliseconds, which is as long as other requests wait behind it. */
const PAGE_ROWS = 500;
const FEW_ROWS = 50;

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

/** A channel's messages in the order of their ids, up to `lastId` if that is given. */
export async function loadMessages(
  database: Database,
  channel: number,
  afterId: string,
  lastId?: string,
): Promise<Page<string>> {
  const rows = await inRange(database.sql, channel, { afterId, lastId })
    .select(['id', 'slot', 'time', 'body'])
    .orderBy('id')
    .limit(PAGE_ROWS)
    .execute();
  return toPage(database, channel, rows, rows.at(-1)?.id);
}

/** The messages of a stretch that have not changed since the gap. `loadChanges` gives the others. */
export async function loadStretch(
  database: Database,
  { key, gap }: Pick<Channel, 'key' | 'gap'>,
  stretch: Stretch,
  afterId: string,
  lastId?: string,
): Promise<Page<string>> {
  const columns = ['id', 'slot', 'time', 'body'] as const;
  const query = inStretch(database.sql, key, stretch, gap, { afterId, lastId }).select(columns);
  // Asked for in order, a thread would be looked for by going through the whole channel.
  if (stretch.kind === 'thread') {
    return { ...toPage<string>(database, key, await query.execute(), undefined), isLast: true };
  }
  const rows = await query.orderBy('id').limit(PAGE_ROWS).execute();
  return toPage(database, key, rows, rows.at(-1)?.id);
}

/** The messages that were added, edited or erased since a revision, each as it now is. */
export async function loadChanges(
  database: Database,
  channel: number,
  afterRevision: number,
  limit = PAGE_ROWS,
): Promise<Page<number>> {
  const rows = await database.sql
    .selectFrom('messages')
    .select(['revision', 'slot', 'time', 'body'])
    .where('channel', '=', channel)
    .where('revision', '>', afterRevision)
    .where(hasRevision)
    .orderBy('revision')
    .limit(limit)
    .execute();
  return { ...toPage(database, channel, rows, rows.at(-1)?.revision), isLast: rows.length < limit };
}

/** As `loadChanges`, for as many as are usual between one command and the next. */
export function loadFewChanges(
  database: Database,
  channel: number,
  afterRevision: number,
): Promise<Page<number>> {
  return loadChanges(database, channel, afterRevision, FEW_ROWS);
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
    const opened = body && openBody(cipher, body);
    page.slots.push(slot);
    page.authors.push(opened?.author ?? '');
    page.texts.push(opened?.text ?? '');
    page.times[index] = time ?? 0;
  }
  return page;
}

/** How many messages a channel holds, withheld ones included. */
export async function countMessages({ sql }: Database, channel: number): Promise<number> {
  const { count } = await sql
    .selectFrom('messages')
    .select((row) => row.fn.count('body').as('count'))
    .where('channel', '=', channel)
    .executeTakeFirstOrThrow();
  return Number(count);
}
