import { PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Engine } from './engine.js';

/** Any number would do that other applications are unlikely to choose. */
const SCHEMA_LOCK = 0x77616b61;

export function openPostgres(url: string): Engine {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // A lost connection fails the query that needs it. Unheard, its event would end the thread.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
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
    // The server's files are its own: it vacuums dead rows and recycles its log.
    protectFiles() {},
    scrub: async () => true,
  };
}
