import { type Expression, sql as raw, type SqlBool } from 'kysely';
import type { Channel } from './channels.js';
import type { Database } from './database.js';
import type { Sql } from './tables.js';

/*
 * After a gap, a stored message is withheld until the platform has shown it again. Marking each row
 * would rewrite the whole channel at every restart, so a reading logs the stretches that it has
 * checked, and a corpus loads those.
 */

/** Part of a channel's messages. `from` is its lowest id and `below` the first id past it. */
export type Stretch =
  /** Outside threads. A bound is absent where that end is open. */
  | { readonly kind: 'pages'; readonly from?: string; readonly below?: string }
  | { readonly kind: 'thread'; readonly thread: string }
  /** Older than the platform shows, or in a thread that is. */
  | { readonly kind: 'hidden'; readonly from?: string; readonly below: string }
  /** Imported, under ids that the platform does not know. */
  | { readonly kind: 'imported' };

/** A Discord id of 17 to 20 digits or a Slack timestamp, as `sortableId` writes them. */
export const PLATFORM_ID = /^(?:[h-k]\d+|a\d{10}\.\d{6})$/;

/** The ids that an import gives to messages that have none. They sort before all others. */
export const MADE_IDS = { after: '-', before: '.' };

/** Every id in this range is a platform's, so a search for the others can step over it. */
export const DISCORD_IDS = { from: 'h', below: 'l' };

export const hasPlatformId = raw<SqlBool>`
  ((id >= 'h' and id < 'l') or id like 'a__________.______')`;

/** Thread ids are stored as the platform writes them, without a sortable id's first character. */
export const isHidden = (horizon: string): Expression<SqlBool> =>
  raw`(id < ${horizon} or (thread is not null and thread < ${horizon.slice(1)}))`;

/** The ids past one, and up to another if that is given. */
export interface IdRange {
  readonly afterId: string;
  readonly lastId?: string;
}

/** A query for all the rows in a range, tombstones included. */
export function inRange(sql: Sql, channel: number, { afterId, lastId }: IdRange) {
  return sql
    .selectFrom('messages')
    .where('channel', '=', channel)
    .where('id', '>', afterId)
    .$if(lastId !== undefined, (rows) => rows.where('id', '<=', lastId ?? ''));
}

/** No platform lists an id that was made up, so a search for its pages steps over those. */
export function lowestIdOf(stretch: Stretch | undefined): string {
  return stretch?.kind === 'pages' ? (stretch.from ?? MADE_IDS.before) : '';
}

/** A query for the messages of a stretch that have not changed since a revision. */
export function inStretch(
  sql: Sql,
  channel: number,
  stretch: Stretch,
  asOf: number,
  { afterId, lastId }: IdRange = { afterId: '' },
) {
  const messages = sql
    .selectFrom('messages')
    .where((row) => row.and({ channel, deleted: 0 }))
    // With two lower bounds, SQLite may start from the wrong one.
    .$if(stretch.kind !== 'thread', (rows) =>
      afterId ? rows.where('id', '>', afterId) : rows.where('id', '>=', lowestIdOf(stretch)),
    )
    .$if(lastId !== undefined, (rows) => rows.where('id', '<=', lastId ?? ''))
    .where('revision', '<=', asOf);
  // Likewise with two upper bounds. An expression keeps this one from being used with the index.
  const id = raw<string>`${raw.raw(lastId === undefined ? 'id' : "id || ''")}`;
  switch (stretch.kind) {
    case 'pages':
      return messages
        .where('listed', '=', 1)
        .where('thread', 'is', null)
        .$if(stretch.below !== undefined, (rows) => rows.where(id, '<', stretch.below ?? ''));
    case 'thread':
      return messages.where('thread', '=', stretch.thread);
    case 'hidden':
      return messages
        .where((row) => row.or([row('listed', '=', 1), hasPlatformId]))
        .where(isHidden(stretch.below))
        .where((row) => row.not(isHidden(stretch.from ?? '')));
    case 'imported': {
      const doubtful = sql
        .selectFrom('imports')
        .select('file')
        .where('channel', '=', channel)
        .where('ids', '!=', 'foreign');
      return messages
        .where('listed', '=', 0)
        .where((row) => row.not(row.and([hasPlatformId, row('file', 'in', doubtful)])));
    }
  }
}

/** The stored messages that the platform should have listed in a stretch, and did not. */
export async function findMissing(
  { sql }: Database,
  { key, pass }: Pick<Channel, 'key' | 'pass'>,
  stretch: Stretch,
  present: readonly string[],
): Promise<string[]> {
  const rows = await inStretch(sql, key, stretch, pass).select('id').execute();
  const seen = new Set(present);
  return rows.map((row) => row.id).filter((id) => !seen.has(id));
}

/** An id above every stored one, for a channel in which the platform hides them all. */
export async function idAboveAll(
  { sql }: Database,
  { key, pass }: Pick<Channel, 'key' | 'pass'>,
): Promise<string | undefined> {
  const newest = await sql
    .selectFrom('messages')
    .select('id')
    .where('channel', '=', key)
    .where('revision', '<=', pass)
    .where((row) => row.or([row('listed', '=', 1), hasPlatformId]))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return newest && `${newest.id}!`;
}

/** The channel must be locked. Nothing is logged unless something is being withheld. */
export async function logChecked(sql: Sql, channel: Channel, stretch: Stretch): Promise<void> {
  if (!channel.checking) return;
  const revision = channel.revision + 1;
  await sql
    .insertInto('checked')
    .values({ channel: channel.key, revision, stretch: JSON.stringify(stretch) })
    .execute();
  await sql.updateTable('channels').set({ revision }).where('key', '=', channel.key).execute();
}

/** The stretches that were checked after one revision and up to another. */
export async function listChecked(
  { sql }: Database,
  channel: number,
  { after, upTo }: { after: number; upTo: number },
): Promise<Stretch[]> {
  const rows = await sql
    .selectFrom('checked')
    .select('stretch')
    .where('channel', '=', channel)
    .where('revision', '>', after)
    .where('revision', '<=', upTo)
    .orderBy('revision')
    .execute();
  return joinPages(rows.map((row) => JSON.parse(row.stretch)));
}

/** Pages that follow one another load faster as one stretch. */
function joinPages(stretches: readonly Stretch[]): Stretch[] {
  const others: Stretch[] = stretches.filter((stretch) => stretch.kind !== 'pages');
  const byFrom = new Map<string | undefined, Stretch & { kind: 'pages' }>();
  for (const stretch of stretches) {
    if (stretch.kind !== 'pages') continue;
    const newer = stretch.below === undefined ? undefined : byFrom.get(stretch.below);
    if (newer) byFrom.delete(stretch.below);
    const displaced = byFrom.get(stretch.from);
    if (displaced) others.push(displaced);
    byFrom.set(stretch.from, newer ? { ...stretch, below: newer.below } : stretch);
  }
  return [...byFrom.values(), ...others];
}
