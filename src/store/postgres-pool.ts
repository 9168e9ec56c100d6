import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { withTimeout } from '../support/timeout.js';

/** Every query is a short one, so a connection that says nothing for this long is dead. */
const SILENCE_MS = 10_000;
const MIGRATION_MS = 30 * 60_000;

/** Taken before a migration. Any number would do that other applications are unlikely to choose. */
export const LOCK_SCHEMA = `select pg_advisory_xact_lock(${0x77616b61})`;

/**
 * Settings last for one transaction, since a pooler would pass a session's on to other clients.
 * Every query is written for an index, but until a new channel shows in the statistics the planner
 * would read it whole for each page. The timeout frees the locks of a client that has vanished.
 */
const BEGIN = `begin;
  set local enable_bitmapscan = off; set local enable_seqscan = off; set local jit = off;
  set local idle_in_transaction_session_timeout = ${SILENCE_MS}`;

export function createPool(url: string): PostgresPool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    pipeline: true,
  });
  // A lost connection fails the query that needs it. Unheard, its event would end the thread.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return { connect: async () => supervise(await pool.connect()), end: () => pool.end() };
}

/** Runs every query in a transaction with our settings, and drops the connection if it falls silent. */
function supervise(client: pg.PoolClient): PostgresPoolClient {
  let inTransaction = false;
  let limitMs = SILENCE_MS;

  const send = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (text === 'begin') {
      inTransaction = true;
      return client.query(BEGIN);
    }
    if (inTransaction) return client.query(text, values);
    // The three are pipelined, and take one round trip.
    const queries = [client.query(BEGIN), client.query(text, values), client.query('commit')];
    await Promise.allSettled(queries);
    return (await Promise.all(queries))[1];
  };

  const query = (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (text === LOCK_SCHEMA) limitMs = MIGRATION_MS;
    return withTimeout(limitMs, send(text, values), () => {
      client.connection.stream.destroy();
      throw new Error('The connection went silent');
    });
  };

  return {
    query: query as unknown as PostgresPoolClient['query'],
    release: (discard?: Error | boolean) =>
      client.release(discard || client.connection.stream.destroyed),
  };
}
