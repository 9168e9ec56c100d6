import { randomUUID } from 'node:crypto';
import { sql as raw, type UpdateObject } from 'kysely';
import { type Channel, withChannel } from './channels.js';
import type { Database } from './database.js';
import { SWITCHED_OFF } from './settings.js';
import { hasPlatformId, logChecked, type Stretch } from './stretches.js';
import type { ChannelRow, Sql, Tables } from './tables.js';
import { inChunks, markThreadRead } from './threads.js';

/*
 * Every change to `channels.reading` is one of the transitions in this file.
 *
 *   any ── startLearning, noteGap ──▶ owed ── claimReading ──▶ running ── finishReading ──▶ idle
 *   running ── pauseReading ──▶ owed or failed       idle, failed ── claimReading ──▶ running
 *   any ── loseSight ──▶ blind ── regainSight, noteGap ──▶ owed
 *   any ── suspendChannels ──▶ revoked ── reinstateChannels ──▶ owed
 */

/** Names the one reading of a channel that may go on. Any other transition ends it. */
export interface Lease {
  readonly key: number;
  readonly reader: string;
}

/** The state of a channel that is not learning. */
export const NOT_READING = {
  reading: 'idle',
  reader: null,
  bookmark: null,
  checking: 0,
} as const;

type ChannelUpdate = UpdateObject<Tables, 'channels'>;

const nextRevision = raw<number>`revision + 1`;

/** Withholds what is stored until it is seen again. The bookmark stays, to go on from. */
const GAP = {
  revision: nextRevision,
  gap: nextRevision,
  pass: nextRevision,
  checking: raw<0 | 1>`case when slots > 0 then 1 else 0 end`,
  reading: 'owed',
  reader: null,
} as const;

const HAS_PLATFORM_ROWS = raw<0 | 1>`case when exists (
  select 1 from messages
  where channel = channels.key and deleted = 0 and (listed = 1 or ${hasPlatformId})
) then 1 else 0 end`;

const watched = (sql: Sql) =>
  sql.updateTable('channels').where('state', '=', 'learning').where('reading', '!=', 'revoked');

/** What was stored before, by an import for example, is checked like anything after a gap. */
export function startLearning(database: Database, key: number): Promise<Channel | undefined> {
  return database.write((sql) =>
    sql
      .updateTable('channels')
      .set({
        ...GAP,
        checking: HAS_PLATFORM_ROWS,
        state: 'learning',
        backfill: 'running',
        bookmark: null,
        seen_at: Date.now(),
      })
      .where('key', '=', key)
      .returningAll()
      .executeTakeFirst(),
  );
}

/** The channel is now shared with another organisation. Its messages are kept. */
export async function stopLearning(database: Database, id: string): Promise<void> {
  await database.write((sql) =>
    watched(sql)
      .set({ ...NOT_READING, ...SWITCHED_OFF, state: 'shared', revision: nextRevision })
      .where('id', '=', id)
      .execute(),
  );
}

/** Edits and deletions in these channels may have been missed. */
export async function noteGap(database: Database, keys: readonly number[]): Promise<void> {
  for (const chunk of inChunks(keys)) await database.write((sql) => writeGap(sql, chunk));
}

export async function writeGap(sql: Sql, keys: readonly number[]): Promise<void> {
  await watched(sql).set(GAP).where('key', 'in', keys).execute();
}

/** The bot may no longer read the channel. */
export async function loseSight(database: Database, key: number): Promise<void> {
  await database.write((sql) =>
    watched(sql)
      .set({ ...GAP, reading: 'blind', backfill: INTERRUPTED })
      .where('key', '=', key)
      .execute(),
  );
}

/** What was heard while the bot was blind may have been deleted unseen, so this is a gap too. */
export function regainSight(database: Database, key: number): Promise<Channel | undefined> {
  return database.write((sql) =>
    watched(sql)
      .set(GAP)
      .where((channel) => channel.and({ key, reading: 'blind' }))
      .returningAll()
      .executeTakeFirst(),
  );
}

export async function suspendChannels(sql: Sql, server: string): Promise<void> {
  await watched(sql)
    .set({ ...GAP, reading: 'revoked' })
    .where('server', '=', server)
    .execute();
}

export async function reinstateChannels(sql: Sql, server: string): Promise<void> {
  await sql
    .updateTable('channels')
    .set(GAP)
    .where((channel) => channel.and({ server, reading: 'revoked' }))
    .execute();
}

const INTERRUPTED = raw<Channel['backfill']>`
  case when backfill = 'running' then 'interrupted' else backfill end`;

/**
 * Takes the reading over from any process. If the caller `knows` the channel to be idle, this begins
 * a new pass; otherwise the reading that it meant to take over has just finished.
 */
export function claimReading(
  database: Database,
  knows: Pick<Channel, 'key' | 'reading'>,
): Promise<Channel | undefined> {
  const { key } = knows;
  return withChannel(database, key, async (sql, { reading, backfill, gap }) => {
    if (reading === 'blind' || (reading === 'idle' && knows.reading !== 'idle')) return undefined;
    await sql
      .deleteFrom('checked')
      .where('channel', '=', key)
      .where('revision', '<=', gap)
      .execute();
    return watched(sql)
      .set({
        reading: 'running',
        reader: randomUUID(),
        read_at: Date.now(),
        backfill: backfill === 'complete' ? backfill : 'running',
        ...(reading === 'idle' && { revision: nextRevision, pass: nextRevision }),
      })
      .where('key', '=', key)
      .returningAll()
      .executeTakeFirst();
  });
}

export interface ReadingProgress extends Partial<Pick<ChannelRow, 'bookmark' | 'horizon'>> {
  readonly backfill?: 'complete';
  /** Its stored messages are now known to be as the platform has them. */
  readonly checked?: Stretch;
  /** A thread that was asked for. It counts for this pass only if it is also `checked`. */
  readonly thread?: string;
}

/** Gives the channel as it then is, or undefined if the lease has ended. */
export function noteProgress(
  database: Database,
  lease: Lease,
  { checked, thread, ...change }: ReadingProgress,
): Promise<Channel | undefined> {
  return withLease(database, lease, async (sql, channel) => {
    if (checked) await logChecked(sql, channel, checked);
    if (thread) await markThreadRead(sql, lease.key, thread, checked && channel.pass);
    // With a current index of imported lines, each page was compared with them as it was saved.
    const { imported, matched, revision } = channel;
    const isCompared =
      matched >= imported && database.importedLines.get(lease.key)?.imported === imported;
    return update(sql, lease, {
      ...change,
      seen_at: Date.now(),
      matched: isCompared ? revision : matched,
    });
  });
}

/** `owed` goes on as soon as the platform answers again; `failed` waits a little first. */
export async function pauseReading(
  database: Database,
  lease: Lease,
  reading: 'owed' | 'failed',
): Promise<void> {
  await withLease(database, lease, (sql) =>
    update(sql, lease, { reading, reader: null, backfill: INTERRUPTED }),
  );
}

/** Unless the reading `isComplete`, the threads that it could not check stay withheld. */
export function finishReading(
  database: Database,
  lease: Lease,
  isComplete: boolean,
): Promise<Channel | undefined> {
  return withLease(database, lease, async (sql, { checking, settled }) => {
    const compared = database.importedLines.get(lease.key)?.imported ?? settled;
    database.importedLines.delete(lease.key);
    return update(sql, lease, {
      ...NOT_READING,
      revision: nextRevision,
      settled: isComplete ? Math.max(compared, settled) : settled,
      checking: isComplete ? 0 : checking,
      backfill: isComplete ? 'complete' : 'interrupted',
    });
  });
}

export function withLease<Result>(
  database: Database,
  { key, reader }: Lease,
  change: (sql: Sql, channel: Channel) => Promise<Result>,
): Promise<Result | undefined> {
  return withChannel(database, key, async (sql, channel) =>
    channel.reader === reader ? change(sql, channel) : undefined,
  );
}

function update(sql: Sql, { key }: Lease, change: ChannelUpdate): Promise<Channel | undefined> {
  return sql
    .updateTable('channels')
    .set({ ...change, read_at: Date.now() })
    .where('key', '=', key)
    .returningAll()
    .executeTakeFirst();
}
