import type { Channel } from './channels.js';
import type { Database } from './database.js';
import type { ChannelSettings, ServerSettings } from './tables.js';

/** The settings that end when learning does, as they are before a manager changes them. */
export const SWITCHED_OFF = {
  sharing: 0,
  chatter: 0,
  senryu_watch: 0,
  digest_minute: null,
  digest_weekday: null,
  digest_due: null,
} as const satisfies Partial<ChannelSettings>;

export const CHANNEL_DEFAULTS: ChannelSettings = {
  ...SWITCHED_OFF,
  cool_down: 2,
  bars_offensive: 1,
};

export const SERVER_DEFAULTS: ServerSettings = {
  time_zone: null,
  quiet_from: null,
  quiet_until: null,
};

export async function readServerSettings({ sql }: Database, id: string): Promise<ServerSettings> {
  const row = await sql
    .selectFrom('servers')
    .select(['time_zone', 'quiet_from', 'quiet_until'])
    .where('id', '=', id)
    .executeTakeFirst();
  return row ?? SERVER_DEFAULTS;
}

/** The server must have been noted. */
export async function updateServer(
  database: Database,
  id: string,
  change: Partial<ServerSettings>,
): Promise<void> {
  await database.write((sql) =>
    sql.updateTable('servers').set(change).where('id', '=', id).execute(),
  );
}

/** The channels of a server that a manager has shared. Any of them may since have turned private. */
export function listSharing({ sql }: Database, server: string): Promise<OwingChannel[]> {
  return sql
    .selectFrom('channels')
    .selectAll()
    .select(({ exists, selectFrom }) =>
      exists(selectFrom('erasures').select('key').whereRef('channel', '=', 'channels.key')).as(
        'erasing',
      ),
    )
    .where((channel) => channel.and({ server, state: 'learning', sharing: 1 }))
    .orderBy('key')
    .execute();
}

/** With `erasing`, an erasure is owed, and the channel may not be read until it is finished. */
type OwingChannel = Channel & { erasing: boolean | number };

export function listDueDigests({ sql }: Database, now: number): Promise<Channel[]> {
  return sql
    .selectFrom('channels')
    .selectAll()
    .where('digest_due', '<=', now)
    .where('state', '=', 'learning')
    .orderBy('digest_due')
    .execute();
}
