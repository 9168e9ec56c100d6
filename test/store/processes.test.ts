import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageFile } from '../../src/support/files/package.js';
import { said, scene } from '../history/scene.js';
import { fileOf, jsonLines } from '../import/files.js';
import { onEachEngine, scratchFolder, secret, sqlite, storeAt, textsOf } from './engines.js';

const cli = packageFile('dist/src/cli/main.js');
const busyBot = fileURLToPath(new URL('busy-bot.mjs', import.meta.url));

const settings = (database, env = {}) => ({
  cwd: scratchFolder(),
  env: { WAKACHI_DATABASE: database, WAKACHI_SECRET: secret, ...env },
});

/** Gives what was printed, and the exit code unless it was 0. */
const wakachi = (database, args, env = {}) =>
  promisify(execFile)(process.execPath, [cli, ...args], settings(database, env)).catch(
    (failure) => failure,
  );

function start(database, args) {
  const child = spawn(process.execPath, args, {
    ...settings(database),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  const running = {
    committed: 0,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
  createInterface(child.stdout).on('line', (line) => {
    running.committed = Number(line);
  });
  onTestFinished(running.kill);
  return running;
}

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 10 });

onEachEngine('several processes', (engine) => {
  test("what one learns or erases is in the other's next answer, with no rebuild", async () => {
    const database = await engine.create();
    const { learn, view, texts, hear } = await scene({ database });
    await learn();
    await hear(said(1, '猫'));
    const { corpus } = await view();

    const file = fileOf('a.jsonl', jsonLines([{ text: '犬', author: 'kitsune' }]));
    expect((await wakachi(database, ['import', file, '--channel', 'general'])).stdout).toBe(
      'general: 1 added\n',
    );
    expect(await texts()).toEqual(['犬', '猫']);
    expect((await wakachi(database, ['forget', '--user', 'tanuki'])).stdout).toContain(
      'Erased 1 message.',
    );
    await hear(said(2, 'また猫'));
    expect(await texts()).toEqual(['犬']);
    expect((await view()).corpus === corpus).toBe(true);
    await wakachi(database, ['forget', '--channel', 'general']);
    await expect(view()).rejects.toThrow('not being learned');
  });

  test.each(['live', 'backfill'])(
    'every message committed in %s learning is seen at once, and after SIGKILL',
    async (mode) => {
      const database = await engine.create();
      const { view } = await scene({ database });
      const other = start(database, [busyBot, mode]);
      for (const count of [20, 40, 60]) {
        await until(() => other.committed >= count);
        const { committed } = other;
        expect((await view()).corpus.messageCount).toBeGreaterThanOrEqual(committed);
      }
      await other.kill();
      const texts = await textsOf(await storeAt(database), 'general');
      expect(texts.length).toBeGreaterThanOrEqual(other.committed);
      expect(new Set(texts).size).toBe(texts.length);
    },
  );

  test('an import that is killed is completed by running it again', async () => {
    const database = await engine.create();
    const store = await storeAt(database);
    const lines = Array.from({ length: 20_000 }, (_, at) => `第${at % 100}話`);
    const args = ['import', fileOf('a.txt', lines.join('\n')), '--channel', 'general'];
    const importing = start(database, [cli, ...args]);
    await until(async () => (await store.findChannel('general'))?.revision > 0);
    await importing.kill();
    const partial = await textsOf(await storeAt(database), 'general');
    expect(partial).toEqual(lines.slice(0, partial.length));
    await wakachi(database, args);
    expect(await textsOf(store, 'general')).toEqual(lines);
  });
});

test('a backup made while the bot writes is private and whole, and a bot runs on it', async () => {
  const database = await sqlite.create();
  const copy = join(scratchFolder(), 'copy.db');
  const bot = start(database, [busyBot, 'live']);
  await until(() => bot.committed >= 50);
  expect((await wakachi(database, ['backup', copy], { WAKACHI_SECRET: '' })).code).toBeUndefined();
  await bot.kill();
  expect(readdirSync(dirname(copy))).toEqual(['copy.db']);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect((await wakachi(database, ['backup', copy])).stderr).toContain('exists already');

  const restored = await scene({ database: copy });
  const texts = await restored.texts();
  expect(texts.length).toBeGreaterThanOrEqual(50);
  expect(texts).toEqual(texts.map((_, at) => `第${at + 1}`).sort());
  await restored.hear(said(999_999, '続き'));
  expect(await restored.texts()).toContain('続き');
});

test('a wrong call, a missing secret or a bad file creates no store', async () => {
  const database = await sqlite.create();
  const good = fileOf('a.txt', '猫');
  const failures = [
    [['import', good], {}, 2, '--channel'],
    [['import', good, '--channel', 'c'], { WAKACHI_SECRET: '' }, 1, 'WAKACHI_SECRET'],
    [['import', fileOf('a.jsonl', '{"text"'), '--channel', 'c'], {}, 1, 'a.jsonl:1'],
    [['forget'], {}, 2, '--user'],
    [['forget', '--user', 'a'], {}, 1, 'no store'],
    [['backup', `${database}.copy`], {}, 1, 'no store'],
  ];
  for (const [args, env, code, named] of failures) {
    expect(await wakachi(database, args, env)).toMatchObject({
      code,
      stdout: '',
      stderr: expect.stringContaining(named),
    });
  }
  expect(existsSync(database)).toBe(false);
});
