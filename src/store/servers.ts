import type { Database } from './database.js';
import type { ServerRow } from './tables.js';

export function listServers({ sql }: Database, platform: string): Promise<ServerRow[]> {
  return sql.selectFrom('servers').selectAll().where('platform', '=', platform).execute();
}

export async function noteServer(database: Database, server: ServerRow): Promise<void> {
  await database.write((sql) =>
    sql
      .insertInto('servers')
      .values(server)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(server))
      .execute(),
  );
}
