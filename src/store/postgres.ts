import { PostgresDialect, sql } from 'kysely';
import type { Engine } from './engine.js';
import { createPool, LOCK_SCHEMA } from './postgres-pool.js';

export function openPostgres(url: string): Engine {
  return {
    dialect: new PostgresDialect({ pool: createPool(url) }),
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
      await sql.raw(LOCK_SCHEMA).execute(transaction);
    },
    among: (channel, ids) => sql`ctid = any(array(
      select (select ctid from messages where channel = ${channel} and id = wanted)
      from unnest(${ids}::text[]) as wanted))`,
    insert: (transaction, messages) =>
      transaction.insertInto('messages').values(messages).execute(),
    discard: (transaction, messages) =>
      transaction.deleteFrom('messages').where(messages).execute(),
    // Writers queue for a channel in order.
    giveWay: async () => {},
    // The server's files are its own: it vacuums dead rows and recycles its log.
    tidyFiles() {},
    compact: async () => {},
    scrub: async () => true,
  };
}
