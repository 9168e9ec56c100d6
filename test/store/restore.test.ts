import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { barredList, serverBarredList } from '../../src/store/lists.js';
import { serve } from '../../src/store/operations.js';
import { restore } from '../../src/store/restore/restore.js';
import { SWITCHED_OFF } from '../../src/store/settings.js';
import { bindStore } from '../../src/store/store.js';
import { wakachi } from '../cli/run.js';
import { fromFile, scratchFolder, secret, sqlite, storeAt, textsOf } from './engines.js';

async function using(database, use, key = secret) {
  const store = bindStore(serve(database, key));
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

async function save(store, id, server, messages) {
  await store.noteServer({ id: server, platform: 'discord', account: null });
  const { key } = await store.prepareChannel({ id, platform: 'discord', server });
  await store.saveMessages(key, messages, fromFile);
  return key;
}

const said = (id, author, text, rest = {}) => ({
  id: String(id),
  author,
  text,
  time: 1000,
  ...rest,
});

/** A store of four channels, and a backup of it. */
async function backedUp() {
  const database = await sqlite.create();
  await using(database, async (store) => {
    await save(store, 'general', 'home', [
      said(1, 'alice', '残る'),
      said(2, 'alice', '消した'),
      said(3, 'alice', '直す前'),
      said(4, 'bob', '抜けた人'),
      said(5, 'alice', 'スレッド', { thread: 'thread' }),
      said(6, 'carol', '戻った人'),
    ]);
    await save(store, 'forgotten', 'home', [said(1, 'alice', '忘れた')]);
    await save(store, 'renamed', 'home', [said(1, 'alice', '名前が変わる')]);
    await save(store, 'elsewhere', 'left', [said(1, 'alice', '去った')]);
    await store.writeList({ name: 'words left', server: 'left' }, { version: '', items: ['語'] });
  });
  const backup = join(scratchFolder(), 'backup.db');
  backUp(database, backup);
  return { database, backup };
}

const everyText = (database) =>
  using(database, async (store) => {
    const channels = await store.listChannels({});
    return (await Promise.all(channels.map(({ id }) => textsOf(store, id)))).flat().sort();
  });

test.for(['carried out', 'only ordered'])('later erasures are kept, %s', async (progress) => {
  const { database, backup } = await backedUp();
  await using(database, async (store) => {
    await store.optOut('carol', 'home');
    await store.finishErasures({});
    await store.optIn('carol', 'home');
    await store.deleteMessages('general', ['2']);
    const key = await save(store, 'general', 'home', [
      said(3, 'alice', '直した後', { editedAt: 2000 }),
      said(7, 'alice', 'バックアップの後'),
    ]);
    await store.writeList(
      { name: barredList(key), server: 'home' },
      { version: '', items: ['禁'] },
    );
    await store.updateChannel({ key: (await store.findChannel('renamed')).key }, { id: 'new id' });
    await store.optOut('bob', 'home');
    await store.optOut('newcomer');
    await store.orderThreadErased(key, 'thread');
    await store.orderChannelErased((await store.findChannel('forgotten')).key, 'text');
    await store.orderServerErased('left');
    if (progress === 'carried out') {
      await store.finishErasures({});
      await save(store, 'elsewhere', 'left', [said(9, 'alice', 'また招かれた')]);
    }
  });

  expect(await restore(backup, database, secret)).toMatchObject({
    messages: 3,
    erased: 6,
    damaged: [],
  });
  // A second restore must learn the same from the first one's result.
  await restore(backup, database, secret);
  expect(await everyText(database)).toEqual(['名前が変わる', '残る', '直した後']);
  await using(database, async (store) => {
    expect(await textsOf(store, 'new id')).toHaveLength(1);
    for (const member of ['bob', 'newcomer', 'carol']) {
      expect((await store.findMember('home', member)).optedOut).toBe(member !== 'carol');
    }
    const { key } = await store.findChannel('general');
    expect((await store.readList(barredList(key), '')).items).toEqual(['禁']);
    expect(await store.readList('words left', '')).toBeUndefined();
  });
});

test('restoring too old a backup does not spoil restoring a newer one', async () => {
  const { database, backup } = await backedUp();
  await using(database, (store) => save(store, 'later', 'new', [said(1, 'alice', '後から')]));
  backUp(database, `${backup}.newer`);
  await restore(backup, database, secret);
  expect(await everyText(database)).not.toContain('後から');
  await restore(`${backup}.newer`, database, secret);
  expect(await everyText(database)).toContain('後から');
});

test('consent to imitation does not come back from a backup alone', async () => {
  const { database, backup } = await backedUp();
  await using(database, (store) => store.setImitable('alice', 'home', true));
  backUp(database, `${backup}.later`);
  const lost = await sqlite.create();
  await restore(`${backup}.later`, lost, secret);
  await restore(`${backup}.later`, database, secret);
  const allows = (file) =>
    using(file, async (store) => (await store.findMember('home', 'alice')).imitable);
  expect([await allows(database), await allows(lost)]).toEqual([true, false]);
});

test('a store that was made anew passes on the opt-outs that it can, or stops the restore', async () => {
  const { backup } = await backedUp();
  const database = await sqlite.create();
  await using(database, (store) => store.optOut('bob', 'home'));
  expect(await restore(backup, database, secret)).toMatchObject({ messages: 8, erased: 1 });

  const other = await sqlite.create();
  await using(other, (store) => store.optOut('newcomer'));
  await expect(restore(backup, other, secret)).rejects.toThrow('1 of its opt-outs');
});

test('a backup of format 1 replaces a missing store, and one of format 1', async () => {
  const dump = readFileSync(new URL('format-1.sql', import.meta.url), 'utf8');
  const [backup, database] = [await sqlite.create(), await sqlite.create()];
  new Sqlite(backup).exec(dump).close();
  const before = readFileSync(backup);
  writeFileSync(`${database}-wal`, 'left by the store that was lost');
  expect(await restore(backup, database, secret)).toMatchObject({ erased: undefined });
  expect(await everyText(database)).toEqual(['猫が好き']);
  expect(readFileSync(backup).equals(before)).toBe(true);

  rmSync(database);
  new Sqlite(database).exec(dump).exec('update messages set deleted = 1, body = null').close();
  expect(await restore(backup, database, secret)).toMatchObject({ messages: 0, erased: 1 });
});

test('a refusal names its cause and changes nothing', async () => {
  const { database, backup } = await backedUp();
  const notes = join(scratchFolder(), 'notes.txt');
  writeFileSync(notes, 'my notes\n'.repeat(100));
  const [before, files] = [readFileSync(database), readdirSync(dirname(database))];
  await expect(restore(backup, database, `not ${secret}`)).rejects.toThrow('WAKACHI_SECRET');
  await expect(restore(notes, database, secret)).rejects.toThrow('as a backup');
  await expect(restore(`${notes}.gone`, database, secret)).rejects.toThrow('notes.txt.gone');
  await expect(restore(database, database, secret)).rejects.toThrow('the store itself');
  await expect(restore(backup, notes, secret)).rejects.toThrow('cannot be kept');
  await expect(restore(backup, 'postgres://127.0.0.1/db', secret)).rejects.toThrow('pg_restore');
  await expect(restore(notes, `${notes}.db`, secret)).rejects.toThrow('as a backup');
  expect(readFileSync(database).equals(before)).toBe(true);
  expect(readdirSync(dirname(database))).toEqual(files);
  expect(readdirSync(dirname(notes))).toEqual(['notes.txt']);
});

test('the command refuses while a bot has the store open, and is not misled by a crash', async () => {
  const { database, backup } = await backedUp();
  const env = { WAKACHI_DATABASE: database, WAKACHI_SECRET: secret };
  writeFileSync(`${database}.restoring`, 'half a copy');
  const store = await storeAt(database);
  expect(existsSync(`${database}.restoring`)).toBe(false);
  await store.optOut('bob');
  expect(await wakachi(['restore', backup], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is in use'),
  });
  await store.close();

  writeFileSync(`${database}.restoring`, 'half a copy');
  expect(await wakachi(['restore', backup], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Messages: 8\.\n.*left out: 1\./),
  });
});

test('a backup turns nothing back on, and later settings are kept', async () => {
  const { database, backup } = await backedUp();
  const on = { sharing: 1, senryu_watch: 1, chatter: 0.5, digest_minute: 60, digest_due: 1000 };
  const set = async (store, id, change) =>
    store.updateChannel({ key: (await store.findChannel(id)).key }, change);
  await using(database, async (store) => {
    for (const id of ['general', 'renamed', 'forgotten']) {
      await store.startLearning((await store.findChannel(id)).key);
      await set(store, id, on);
    }
  });
  rmSync(backup);
  backUp(database, backup);
  const barred = { name: serverBarredList('home'), server: 'home' };
  await using(database, async (store) => {
    await set(store, 'general', { ...SWITCHED_OFF, cool_down: 30 });
    await set(store, 'renamed', { digest_due: 2000 });
    await store.orderChannelErased((await store.findChannel('forgotten')).key, 'text');
    await store.updateServer('home', { quiet_from: 1380, quiet_until: 420 });
    await store.writeList(barred, { version: '', items: [{ word: 'カス', match: 'word' }] });
  });

  await restore(backup, database, secret);
  await using(database, async (store) => {
    expect(await store.findChannel('general')).toMatchObject({ ...SWITCHED_OFF, cool_down: 30 });
    expect(await store.findChannel('forgotten')).toMatchObject(SWITCHED_OFF);
    // The digest that was posted since the backup is not due again.
    expect(await store.findChannel('renamed')).toMatchObject({ ...on, digest_due: 2000 });
    expect(await store.readServerSettings('home')).toMatchObject({ quiet_from: 1380 });
    expect((await store.readList(barred.name, '')).items).toHaveLength(1);
  });

  rmSync(database);
  expect((await restore(backup, database, secret)).unshared).toHaveLength(3);
  expect(await using(database, (store) => store.listSharing('home'))).toEqual([]);
});
