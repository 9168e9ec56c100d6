import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { History } from '../../src/history/history.js';
import { loadAnalyser } from '../../src/models/load.js';
import { openMemoryStore } from '../../src/store/store.js';
import { postgres, postgresUrl } from '../store/engines.js';
import { attached, log, said, scene } from './scene.js';

async function survives({ learn, hear, observe, view, texts, controls, history }, outage, reply) {
  await learn();
  await hear(said(1, '消える'));
  await controls().addWords([parseUserWord('猫の森')]);
  await view();

  outage.begin();
  const long = 'あ'.repeat(20_000);
  await hear(said(2, long));
  await hear(said(3, '元'));
  await hear(said(3, '改', { editedAt: 1 }));
  await observe({ kind: 'messages-deleted', within: 'general', ids: ['1'] });
  await expect(view()).rejects.toThrow(reply);
  expect(await history.health()).toMatch(reply);
  expect((await history.analyser('guild')).tokenize('猫の森')).toHaveLength(1);

  outage.end();
  await vi.waitFor(async () => expect(await history.health()).toBeUndefined(), 20_000);
  expect(await texts()).toEqual([long, '改']);
}

test('a full disk gives a clear reply, then recovery with no event lost', async () => {
  const pragma = vi.spyOn(Sqlite.prototype, 'pragma');
  const here = await scene();
  await here.history.idle();
  const connection = pragma.mock.contexts[0];
  pragma.mockRestore();
  const begin = () => connection.pragma('max_page_count = 1');
  await survives(
    here,
    { begin, end: () => connection.pragma('max_page_count = 100000') },
    'disk is full',
  );
});

test.skipIf(!postgresUrl)('so does a lost connection (needs TEST_POSTGRES_URL)', async () => {
  const url = new URL(await postgres.create());
  const server = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = [];
  let isCut = false;
  const relay = createServer((client) => {
    if (isCut) return client.destroy();
    const upstream = connect(server);
    sockets.push(
      client.on('error', () => {}),
      upstream.on('error', () => {}),
    );
    client.pipe(upstream).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  url.host = `127.0.0.1:${relay.address().port}`;
  const outage = {
    begin() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    end() {
      isCut = false;
    },
  };
  await survives(await scene({ database: url.href }), outage, 'cannot be reached');
});

test('a deletion that the store fails on is found by reading history again', async () => {
  const store = await openMemoryStore();
  const deleteMessages = vi.fn(store.deleteMessages).mockRejectedValueOnce(new Error('A fault'));
  const faulty = new Proxy(store, {
    get: (_, name) => (name === 'deleteMessages' ? deleteMessages : store[name]),
  });
  const { source, learn, observe, history, texts } = attached(
    new History(faulty, { analyser: loadAnalyser(), log, firstPageMs: 1 }),
  );
  source.messages = [said(1, '猫'), said(2, '犬')];
  await learn();
  source.remove(2);
  await observe({ kind: 'messages-deleted', within: 'general', ids: ['2'] });
  await history.idle();
  expect(await texts()).toEqual(['猫']);
});
