import type { Insertable } from 'kysely';
import type { Database } from './database.js';
import { authorPrint } from './rows.js';
import type { MemberRow, Sql } from './tables.js';

const EVERY_SERVER = '*';

export interface Member {
  readonly optedOut: boolean;
  readonly imitable: boolean;
}

/**
 * For each of these authors whose messages are erased, up to what time: for ever while they are
 * opted out. An import may not say which server it is from. An opt-out in any server then applies.
 */
export async function erasedUntil(
  sql: Sql,
  server: string | null,
  prints: readonly string[],
): Promise<Map<string, number>> {
  const erased = new Map<string, number>();
  if (prints.length === 0) return erased;
  const rows = await sql.selectFrom('members').selectAll().where('id', 'in', prints).execute();
  const appliesHere = (row: MemberRow): boolean =>
    server === null ||
    row.server === server ||
    (row.server === EVERY_SERVER &&
      !rows.some((own) => own.id === row.id && own.server === server));
  for (const { id, opted_out, erased_until } of rows.filter(appliesHere)) {
    const until = opted_out ? Number.POSITIVE_INFINITY : erased_until;
    if (until !== null) erased.set(id, Math.max(until, erased.get(id) ?? 0));
  }
  return erased;
}

async function isOptedOut(sql: Sql, server: string, id: string): Promise<boolean> {
  return (await erasedUntil(sql, server, [id])).get(id) === Number.POSITIVE_INFINITY;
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
  return { optedOut: await isOptedOut(database.sql, server, id), imitable: own?.imitable === 1 };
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

/** The time is noted because tombstones go with a channel when the bot is removed. */
export async function optIn(database: Database, member: string, server: string): Promise<void> {
  const id = authorPrint(database, member);
  await database.write((sql) =>
    put(sql, { id, server, opted_out: 0, imitable: 0, erased_until: Date.now() }),
  );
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
    if (await isOptedOut(sql, server, id)) return false;
    await put(sql, { id, server, opted_out: 0, imitable }, { imitable });
    return true;
  });
}

async function put(
  sql: Sql,
  row: Insertable<MemberRow>,
  change: Partial<MemberRow> = row,
): Promise<void> {
  await sql
    .insertInto('members')
    .values(row)
    .onConflict((conflict) => conflict.columns(['id', 'server']).doUpdateSet(change))
    .execute();
}
