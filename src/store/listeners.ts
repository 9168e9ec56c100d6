import type { Database } from './database.js';

/*
 * Slack spreads its events over every process of an app. One that dies takes with it the events
 * that it had not stored, and the others can learn of that only from its silence here.
 */

interface Listener {
  readonly id: string;
  readonly platform: string;
}

/** Notes that a process is alive, and gives the others that have said nothing since a time. */
export async function keepListening(
  database: Database,
  { id, platform }: Listener,
  silentSince: number,
): Promise<string[]> {
  const alive_at = Date.now();
  return database.write(async (sql) => {
    await sql
      .insertInto('listeners')
      .values({ id, platform, alive_at })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ alive_at }))
      .execute();
    const silent = await sql
      .selectFrom('listeners')
      .select('id')
      .where('platform', '=', platform)
      .where('alive_at', '<', silentSince)
      .execute();
    return silent.map((listener) => listener.id);
  });
}

/** For a process that has stored all that it heard, or whose gap has been noted. */
export async function removeListeners(database: Database, ids: readonly string[]): Promise<void> {
  await database.write((sql) => sql.deleteFrom('listeners').where('id', 'in', ids).execute());
}
