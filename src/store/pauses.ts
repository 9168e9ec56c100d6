import type { Database } from './database.js';

/**
 * Begins a pause, such as a channel's cool-down. False if it is running already, so of several
 * processes that ask at once, one is told to speak. With `restarts`, a running pause begins anew.
 */
export async function beginPause(
  database: Database,
  name: string,
  { lastsMs, restarts = false }: { lastsMs: number; restarts?: boolean },
): Promise<boolean> {
  const now = Date.now();
  const ends_at = now + lastsMs;
  const begun = await database.write((sql) =>
    sql
      .insertInto('pauses')
      .values({ name: database.keys.fingerprint(name), ends_at })
      .onConflict((conflict) => {
        const update = conflict.column('name').doUpdateSet({ ends_at });
        return restarts ? update : update.where('pauses.ends_at', '<=', now);
      })
      .returning('name')
      .executeTakeFirst(),
  );
  return begun !== undefined;
}

export async function removeEndedPauses(database: Database): Promise<void> {
  const now = Date.now();
  const ended = database.sql.selectFrom('pauses').select('name').where('ends_at', '<=', now);
  if (!(await ended.limit(1).executeTakeFirst())) return;
  await database.write((sql) => sql.deleteFrom('pauses').where('ends_at', '<=', now).execute());
}
