import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/app/log.js';
import { readSettings } from '../../src/app/settings.js';
import { startBot } from '../../src/app/start.js';
import { until } from '../platforms/support/stage.js';
import { standIns } from '../stand-ins/index.js';

test.for([
  [{ WAKACHI_LOCALE: 'fr' }, /WAKACHI_LOCALE is "fr".*ja, en/],
  [{ WAKACHI_HEALTH_PORT: 'eighty' }, /WAKACHI_HEALTH_PORT/],
  [{ WAKACHI_MODELS: 'chat=mine.dic' }, /"chat" twice/],
  [{ WAKACHI_MODELS: 'my model=mine.dic' }, /NAME=FILE/],
] as const)('the wrong setting %j is named', ([environment, problem]) => {
  expect(() => readSettings(environment)).toThrow(problem);
});

test('settings are read as people write them', () => {
  const settings = readSettings({
    WAKACHI_LOCALE: 'EN_us',
    WAKACHI_DATABASE: ' ',
    WAKACHI_MODELS: ' gsd = a/b.hmm , models/UniDic.dic,',
    WAKACHI_HEALTH_PORT: '8080',
  });
  expect(settings).toMatchObject({
    locale: 'en',
    database: 'wakachi.db',
    health: { host: '127.0.0.1', port: 8080 },
  });
  expect([...settings.models].slice(-2)).toEqual([
    ['gsd', 'a/b.hmm'],
    ['unidic', 'models/UniDic.dic'],
  ]);
});

test('a logged error keeps its kind and place, and none of its words', () => {
  const lines: string[] = [];
  const log = createLog('info', { write: (line) => lines.push(line) });
  const cause = Object.assign(new Error('xoxb-secret'), { code: 'ECONNRESET' });
  const error = Object.assign(new Error('内緒の話', { cause }), {
    status: 403,
    data: { error: 'not_in_channel', text: '内緒の話' },
    requestBody: { token: 'xoxb-secret' },
  });
  log.error({ err: error }, 'failed');
  log.child({ platform: 'slack' }).error(error);
  log.error({ err: error });
  log.error({ error: '内緒の話' }, 'failed');
  expect(lines.join('')).not.toMatch(/内緒|xoxb/);
  expect(JSON.parse(lines[0]).err).toMatchObject({
    status: 403,
    reason: 'not_in_channel',
    cause: { code: 'ECONNRESET' },
    frames: expect.arrayContaining([expect.stringContaining('operating.test.ts')]),
  });
});

test('the health endpoint reports each connection and the store', async () => {
  const [discord, slack] = [await standIns.discord(), await standIns.slack()];
  const folder = mkdtempSync(join(tmpdir(), 'wakachi-'));
  onTestFinished(async () => {
    await Promise.all([discord.close(), slack.close()]);
    rmSync(folder, { recursive: true });
  });
  const environment = {
    ...discord.env,
    ...slack.env,
    WAKACHI_SECRET: 'a secret that is long enough for a test',
    WAKACHI_DATABASE: join(folder, 'store.db'),
    WAKACHI_HEALTH_PORT: '0',
    WAKACHI_LOG_LEVEL: 'silent',
  };
  const expectHealth = async (settings: Record<string, string>, status: number, body: object) => {
    const running = await startBot({ ...environment, ...settings });
    const url = `http://127.0.0.1:${running.healthPort}/health`;
    await until(async () => {
      const response = await fetch(url);
      expect([response.status, await response.json()]).toEqual([status, body]);
    }, 30_000);
    const samePort = { ...environment, WAKACHI_HEALTH_PORT: String(running.healthPort) };
    await expect(startBot(samePort)).rejects.toThrow(/WAKACHI_HEALTH_PORT.*EADDRINUSE/);
    await running.stop();
  };

  await expectHealth({}, 200, {
    ok: true,
    connections: { discord: 'up', slack: 'up' },
    store: 'up',
  });
  await expectHealth({ DISCORD_TOKEN: 'wrong' }, 503, {
    ok: false,
    connections: { discord: 'down', slack: 'up' },
    store: 'up',
  });
});
