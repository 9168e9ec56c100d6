import type { Database } from '../database.js';
import { barredList, readList, serverBarredList, writeList } from '../lists.js';
import { CHANNEL_DEFAULTS, SERVER_DEFAULTS, updateServer } from '../settings.js';
import type { ServerRow } from '../tables.js';
import type { ReplacedStore } from './replaced-store.js';

/** Takes over a channel's latest settings, and the words barred there since the backup. */
export async function keepChannelSettings(
  database: Database,
  replaced: ReplacedStore,
  now: ReplacedStore['channels'][number],
  key: number,
  isRelated: boolean,
): Promise<void> {
  const { sql } = database;
  const settings = chosen(now, CHANNEL_DEFAULTS, isRelated);
  // Turning learning on again must not bring sharing or a schedule with it.
  const { cool_down, bars_offensive } = settings;
  const channel = sql.updateTable('channels').where('key', '=', key);
  await channel.set({ key, cool_down, bars_offensive }).execute();
  await channel
    .set({ key, ...settings })
    .where('state', '=', 'learning')
    .execute();
  if (now.server === null) return;
  const owner = { name: barredList(key), server: now.server };
  await addBarredWords(database, owner, replaced.list(barredList(now.key)));
}

export async function keepServerSettings(
  database: Database,
  replaced: ReplacedStore,
  now: ServerRow,
  isRelated: boolean,
): Promise<void> {
  const settings = chosen(now, SERVER_DEFAULTS, isRelated);
  if (Object.keys(settings).length > 0) await updateServer(database, now.id, settings);
  const name = serverBarredList(now.id);
  await addBarredWords(database, { name, server: now.id }, replaced.list(name));
}

/**
 * A backup cannot know whether a manager has since taken a channel back, so a channel stays shared
 * only if the replaced store shares it too. Gives the ids of the others.
 */
export async function stopUnconfirmedSharing(
  { sql }: Database,
  replaced: ReplacedStore | undefined,
): Promise<string[]> {
  const confirmed = new Set(replaced?.channels.filter((it) => it.sharing).map(({ id }) => id));
  const sharing = await sql.selectFrom('channels').select('id').where('sharing', '=', 1).execute();
  const ids = sharing.map(({ id }) => id).filter((id) => !confirmed.has(id));
  for (const id of ids) {
    await sql.updateTable('channels').set({ sharing: 0 }).where('id', '=', id).execute();
  }
  return ids;
}

/** In a store that was made anew, a default shows only that nobody has set it again. */
function chosen<Settings extends object>(
  row: Settings,
  defaults: Settings,
  isRelated: boolean,
): Partial<Settings> {
  const names = Object.keys(defaults) as (keyof Settings)[];
  const kept = names.filter((name) => isRelated || row[name] !== defaults[name]);
  return Object.fromEntries(kept.map((name) => [name, row[name]])) as Partial<Settings>;
}

/** Where both lists have a word, the later one says how it matches. */
async function addBarredWords(
  database: Database,
  owner: { name: string; server: string },
  words: readonly unknown[],
): Promise<void> {
  if (words.length === 0) return;
  const { version = '', items = [] } = (await readList(database, owner.name, '')) ?? {};
  const all = [...items, ...words] as (string | { word: string })[];
  const byWord = new Map(all.map((item) => [typeof item === 'string' ? item : item.word, item]));
  await writeList(database, owner, { version, items: [...byWord.values()] });
}
