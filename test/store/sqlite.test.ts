import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { READS_BEFORE_CONNECTING } from '../../src/store/quick-reads.js';
import { openStore } from '../../src/store/store.js';
import { fromFile, scratchFolder, secret, sqlite, storeAt, textsOf } from './engines.js';

test('every file is private to its owner, even one that was copied in carelessly', async () => {
  const database = join(scratchFolder(), 'new', 'store.db');
  const modes = () =>
    readdirSync(dirname(database)).map(
      (name) => statSync(join(dirname(database), name)).mode & 0o777,
    );
  const store = await storeAt(database);
  await store.checkWritable();
  expect(modes()).toEqual([0o600, 0o600, 0o600, 0o600]);
  await store.close();
  chmodSync(database, 0o644);
  await storeAt(database);
  expect(modes()).toEqual([0o600, 0o600, 0o600, 0o600]);
});

test('a missing store, a foreign file and a foreign URL are named and left alone', async () => {
  const database = await sqlite.create();
  await expect(openStore({ database, secret, mustExist: true })).rejects.toThrow('no store at');
  expect(existsSync(database)).toBe(false);
  writeFileSync(database, 'my notes\n'.repeat(100));
  await expect(openStore({ database, secret })).rejects.toThrow('not a database');
  expect(readFileSync(database, 'utf8')).toBe('my notes\n'.repeat(100));
  await expect(openStore({ database: 'mysql://me:pw@127.0.0.1/db', secret })).rejects.toThrow(
    'WAKACHI_DATABASE',
  );
});

// The larger file is never written anew while open, so there it is the rows that must not move.
test.each([
  ['small', 3000],
  ['large', 40_000],
])('no erased or edited row lingers in a %s file or its log', async (_, count) => {
  const database = await sqlite.create();
  const store = await storeAt(database);
  const random = seededRandom(1);
  const keys = [
    (await store.prepareChannel({ id: 'a' })).key,
    (await store.prepareChannel({ id: 'b' })).key,
  ];
  const message = (id, editedAt?) => ({
    id: String(id),
    author: String(id % 4),
    text: 'あ'.repeat(1 + random() * 90),
    editedAt,
  });
  const nonces = async () =>
    new Set(
      (await sqlite.query(database, 'select body from messages where body is not null')).map(
        ({ body }) => body.toString('latin1', 0, 12),
      ),
    );
  for (let id = 0; id < count; id += 100) {
    await store.saveMessages(
      keys[(id / 100) % 2],
      Array.from({ length: 100 }, (_, at) => message(id + at)),
      fromFile,
    );
  }
  const before = await nonces();
  const fullSize = statSync(database).size + statSync(`${database}-wal`).size;

  await store.saveMessages(
    keys[0],
    Array.from({ length: count / 200 }, (_, at) => message(at * 200, 1)),
    fromFile,
  );
  await store.orderChannelErased(keys[1], 'text');
  for (const author of ['0', '1', '2']) await store.optOut(author);
  await store.finishErasures({});

  const kept = await nonces();
  // Opening the file here would release this process's locks on it.
  const bytes = execFileSync('cat', [database, `${database}-wal`], { maxBuffer: 2 ** 28 });
  const found = new Set();
  const text = bytes.toString('latin1');
  for (let at = 0; at < text.length; at++) {
    if (before.has(text.slice(at, at + 12))) found.add(text.slice(at, at + 12));
  }
  expect(kept.size).toBe(count / 8);
  expect([...found].filter((nonce) => !kept.has(nonce))).toEqual([]);

  await store.close();
  await (await storeAt(database)).close();
  expect(statSync(database).size).toBeLessThan(fullSize / 2);
});

test('a busy store answers small reads without its thread, and they are current', async () => {
  const database = await sqlite.create();
  const [store, other] = [await storeAt(database), await storeAt(database)];
  const { key } = await store.prepareChannel({ id: 'general' });
  for (let read = 0; read <= READS_BEFORE_CONNECTING; read++) await store.findChannel('general');
  const isAnsweredAtOnce = async () => {
    const posted = vi.spyOn(Worker.prototype, 'postMessage');
    await store.findChannel('general');
    const { length } = posted.mock.calls;
    posted.mockRestore();
    return length === 0;
  };
  await vi.waitUntil(isAnsweredAtOnce, { timeout: 30_000 });

  await other.saveMessages(key, [{ id: '1', text: '猫' }], fromFile);
  expect((await store.loadFewChanges(key, 0)).texts).toEqual(['猫']);
  await store.deleteMessages('general', ['1']);
  expect((await store.loadFewChanges(key, 0)).texts).toEqual(['']);
  await other.orderChannelErased(key, 'text');
  expect((await store.findChannel('general')).erasing).toBe(true);

  await Promise.all([store.close(), other.close()]);
  await expect(store.findChannel('general')).rejects.toThrow('cannot be reached');
});

test('while another writer holds the file, reads go on and a write waits its turn', async () => {
  const database = await sqlite.create();
  const store = await storeAt(database);
  const { key } = await store.prepareChannel({ id: 'general' });
  const other = new Sqlite(database).exec('begin immediate');
  const saving = store.saveMessages(key, [{ id: '1', text: '待つ' }], fromFile);
  expect(await textsOf(store, 'general')).toEqual([]);
  expect(await textsOf(await storeAt(database), 'general')).toEqual([]);
  other.exec('commit').close();
  expect(await saving).toEqual(['added']);
});

test('a store of format 1 opens, with all that it held', async () => {
  const database = await sqlite.create();
  new Sqlite(database).exec(readFileSync(new URL('format-1.sql', import.meta.url), 'utf8')).close();
  const store = await storeAt(database);
  const { key } = await store.findChannel('general');
  expect(await store.loadMessages(key, '')).toMatchObject({
    texts: ['猫が好き', ''],
    authors: ['tanuki', ''],
  });
  expect(await store.findMember('guild', 'leaver')).toMatchObject({ optedOut: true });
  expect((await store.readList('words guild', '')).items).toEqual([
    { word: '沼る', reading: 'ヌマル', class: 'verb' },
  ]);
  expect(await store.saveMessages(key, [{ id: '12', text: '戻る' }], fromFile)).toEqual(['erased']);
});
