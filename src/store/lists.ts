import { randomUUID } from 'node:crypto';
import type { Database } from './database.js';

/** A server's own words or a list of barred words, sealed like any text. */
export interface List {
  /** New at every change; empty for a list never written. */
  readonly version: string;
  readonly items: readonly unknown[];
}

export const barredList = (channelKey: number): string => `barred ${channelKey}`;

export const serverBarredList = (server: string): string => `barred in ${server}`;

export const wordList = (server: string): string => `words ${server}`;

/** Undefined if the list is still at the version that the caller holds. */
export async function readList(
  { sql, keys }: Database,
  name: string,
  heldVersion: string,
): Promise<List | undefined> {
  const list = sql.selectFrom('lists').where('name', '=', name);
  const current = await list.select('version').executeTakeFirst();
  if ((current?.version ?? '') === heldVersion) return undefined;
  const row = await list.select(['version', 'body']).executeTakeFirst();
  if (!row) return { version: '', items: [] };
  return { version: row.version, items: JSON.parse(keys.cipher(name).open(row.body)) };
}

/** Replaces the given version of a list. False if someone else has replaced it first. */
export async function writeList(
  database: Database,
  owner: { name: string; server: string },
  { version, items }: List,
): Promise<boolean> {
  const body = database.keys.cipher(owner.name).seal(JSON.stringify(items));
  const next = { version: randomUUID(), body };
  const written = await database.write((sql) =>
    sql
      .insertInto('lists')
      .values({ ...owner, ...next })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet(next).where('lists.version', '=', version),
      )
      .returning('name')
      .executeTakeFirst(),
  );
  await database.scrubSoon();
  return written !== undefined;
}
