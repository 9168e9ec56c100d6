import { PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Engine } from './engine.js';

/** Any number would do that other applications are unlikely to choose. */
const SCHEMA_LOCK = 0x77616b61;

/**
 * Every query here is made for an index. Until a new channel shows in the statistics, the planner
 * takes it for a small one, and would read it whole for each page.
 */
const PLANNER_SETTINGS = `select set_config('enable_bitmapscan', 'off', false),
  set_config('enable_seqscan', 'off', false), set_config('jit', 'off', false)`;

export function openPostgres(url: string): Engine {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // A lost connection fails the query that needs it. Unheard, its event would end the thread.
    onConnect: (client) => client.on('error', () => {}).query(PLANNER_SETTINGS),
  });
  pool.on('error', () => {});
  return {
    dialect: new PostgresDialect({ pool }),
    types: {
      serialKey: 'integer generated always as identity primary key',
      bytes: 'bytea',
      sortedText: 'text collate "C"',
    },
    async hasTable(database, name) {
      const tables = sql`select 1 from pg_tables where schemaname = current_schema and tablename = ${name}`;
      return (await tables.execute(database)).rows.length > 0;
    },
    async lockSchema(transaction) {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },
    among: (channel, ids) => sql`ctid = any(array(
      select (select ctid from messages where channel = ${channel} and id = wanted)
      from unnest(${ids}::text[]) as wanted))`,
    discard: (transaction, messages) =>
      transaction.deleteFrom('messages').where(messages).execute(),
    // Writers queue for a channel in order.
    giveWay: async () => {},
    // The server's files are its own: it vacuums dead rows and recycles its log.
    protectFiles() {},
    compact: async () => {},
    scrub: async () => true,
  };
}
