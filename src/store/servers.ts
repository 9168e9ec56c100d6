import type { Database } from './database.js';
import { orderServerErased } from './erasures.js';
import { reinstateChannels, suspendChannels } from './reading-state.js';
import type { ServerRow } from './tables.js';

export function listServers({ sql }: Database, platform: string): Promise<ServerRow[]> {
  return sql.selectFrom('servers').selectAll().where('platform', '=', platform).execute();
}

export async function noteServer(
  database: Database,
  server: Pick<ServerRow, 'id' | 'platform' | 'account'>,
): Promise<void> {
  await database.write((sql) =>
    sql
      .insertInto('servers')
      .values(server)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(server))
      .execute(),
  );
}

/** Stops all use of a server's history, and starts the wait for its erasure unless that has begun. */
export async function revokeServer(
  database: Database,
  { id, platform }: Pick<ServerRow, 'id' | 'platform'>,
): Promise<void> {
  await database.write(async (sql) => {
    // A server whose history was only imported has no row yet.
    await sql
      .insertInto('servers')
      .values({ id, platform, revoked_at: Date.now() })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(({ fn }) => ({
          revoked_at: fn.coalesce('servers.revoked_at', 'excluded.revoked_at'),
        })),
      )
      .execute();
    await suspendChannels(sql, id);
  });
}

/** The bot is back in a server that had revoked its access. */
export async function reinstateServer(database: Database, id: string): Promise<void> {
  await database.write(async (sql) => {
    await sql.updateTable('servers').set({ revoked_at: null }).where('id', '=', id).execute();
    await reinstateChannels(sql, id);
  });
}

/** Orders the erasure of every server that was revoked before a time. */
export async function orderRevokedErased(database: Database, before: number): Promise<void> {
  const servers = await database.sql
    .selectFrom('servers')
    .select('id')
    .where('revoked_at', '<=', before)
    .execute();
  for (const { id } of servers) await orderServerErased(database, id);
}
