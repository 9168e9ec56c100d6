import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/store/open-database.js';
import { createPool } from '../../src/store/postgres-pool.js';
import { fromFile, postgres, postgresUrl, secret, storeAt, textsOf } from './engines.js';

/** A proxy whose open connections stop forwarding, for good, once a client sends `trigger`. */
async function silentAfter(database: string) {
  const url = new URL(database);
  const server = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = [];
  const state = { trigger: undefined };
  const proxy = createServer((client) => {
    const upstream = connect(server);
    for (const socket of [client, upstream]) sockets.push(socket.on('error', () => {}));
    client.pipe(upstream, { end: false }).pipe(client);
    client.on('data', (bytes) => {
      if (!state.trigger || !bytes.includes(state.trigger)) return;
      state.trigger = undefined;
      for (const socket of sockets) socket.unpipe();
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  url.host = `127.0.0.1:${proxy.address().port}`;
  return Object.assign(state, { url: url.href });
}

describe.skipIf(!postgresUrl)('on PostgreSQL (needs TEST_POSTGRES_URL)', () => {
  test('a connection that falls silent while it holds a lock is replaced', async () => {
    const proxy = await silentAfter(await postgres.create());
    const store = await storeAt(proxy.url);
    const { key } = await store.prepareChannel({ id: 'general' });
    const save = () => store.saveMessages(key, [{ id: '1', text: '届く' }], fromFile);

    proxy.trigger = 'insert into "messages"';
    await expect(save()).rejects.toThrow('cannot be reached');
    await vi.waitFor(save, 30_000);
    expect(await textsOf(store, 'general')).toEqual(['届く']);
    await store.checkWritable();
  }, 60_000);

  test("the planner's settings hold for each query, and none outlasts its transaction", async () => {
    const url = await postgres.create();
    const database = await openDatabase(url, secret);
    onTestFinished(() => database.close());
    expect((await sql`show enable_seqscan`.execute(database.sql)).rows).toEqual([
      { enable_seqscan: 'off' },
    ]);

    const pool = createPool(url);
    const client = await pool.connect();
    for (const text of ['begin', 'commit']) await client.query(text, []);
    const { rows } = await client.query(
      "select name from pg_settings where source = 'session'",
      [],
    );
    client.release();
    await pool.end();
    expect(rows).toEqual([]);
  });

  test('a store that can only be read opens, and fails the check', async () => {
    const url = new URL(await postgres.create());
    await (await storeAt(url.href)).close();
    const options = `${url.searchParams.get('options')} -c default_transaction_read_only=on`;
    url.searchParams.set('options', options);
    await expect((await storeAt(url.href)).checkWritable()).rejects.toThrow('read-only');
  });
});
