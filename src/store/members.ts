import type { Database } from './database.js';
import { authorPrint } from './rows.js';
import type { MemberRow, Sql } from './tables.js';

const EVERY_SERVER = '*';

export interface Member {
  readonly optedOut: boolean;
  readonly imitable: boolean;
}

/** An import may not say which server it is from. An opt-out in any server then applies to it. */
export async function optedOutAmong(
  sql: Sql,
  server: string | null,
  prints: readonly string[],
): Promise<Set<string>> {
  if (prints.length === 0) return new Set();
  const rows = await sql.selectFrom('members').selectAll().where('id', 'in', prints).execute();
  const speaksHere = (row: MemberRow): boolean =>
    server === null ||
    row.server === server ||
    (row.server === EVERY_SERVER &&
      !rows.some((own) => own.id === row.id && own.server === server));
  return new Set(rows.filter((row) => row.opted_out && speaksHere(row)).map((row) => row.id));
}

export async function findMember(
  database: Database,
  server: string,
  member: string,
): Promise<Member> {
  const id = authorPrint(database, member);
  const own = await database.sql
    .selectFrom('members')
    .select('imitable')
    .where((row) => row.and({ id, server }))
    .executeTakeFirst();
  const optedOut = await optedOutAmong(database.sql, server, [id]);
  return { optedOut: optedOut.has(id), imitable: own?.imitable === 1 };
}

/** Opts a member out of one server, or of all, and orders their messages erased. */
export async function optOut(database: Database, member: string, server?: string): Promise<void> {
  const id = authorPrint(database, member);
  await database.write(async (sql) => {
    if (server === undefined) await sql.deleteFrom('members').where('id', '=', id).execute();
    await put(sql, { id, server: server ?? EVERY_SERVER, opted_out: 1, imitable: 0 });
    const channels = sql
      .selectFrom('channels')
      .select(({ cast, val }) => [
        'key',
        cast(val('author'), 'text').as('scope'),
        cast(val(id), 'text').as('subject'),
      ])
      .$if(server !== undefined, (all) =>
        all.where((row) => row('server', '=', server ?? null).or('server', 'is', null)),
      );
    await sql
      .insertInto('erasures')
      .columns(['channel', 'scope', 'subject'])
      .expression(channels)
      .execute();
  });
}

export async function optIn(database: Database, member: string, server: string): Promise<void> {
  const id = authorPrint(database, member);
  await database.write((sql) => put(sql, { id, server, opted_out: 0, imitable: 0 }));
}

/** False, and no change, for a member who has opted out. */
export function setImitable(
  database: Database,
  member: string,
  server: string,
  allowed: boolean,
): Promise<boolean> {
  const id = authorPrint(database, member);
  const imitable = allowed ? 1 : 0;
  return database.write(async (sql) => {
    if ((await optedOutAmong(sql, server, [id])).has(id)) return false;
    await put(sql, { id, server, opted_out: 0, imitable }, { imitable });
    return true;
  });
}

async function put(sql: Sql, row: MemberRow, change: Partial<MemberRow> = row): Promise<void> {
  await sql
    .insertInto('members')
    .values(row)
    .onConflict((conflict) => conflict.columns(['id', 'server']).doUpdateSet(change))
    .execute();
}
