import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { diagnose } from '../../src/app/diagnose.js';
import { startBot } from '../../src/app/start.js';
import { wakachi } from '../cli/run.js';
import { until } from '../platforms/support/stage.js';
import { standIns } from '../stand-ins/index.js';
import { fromFile, scratchFolder, secret, sqlite, storeAt } from '../store/engines.js';

async function operate(chat) {
  onTestFinished(() => chat.close());
  const environment = {
    ...chat.env,
    WAKACHI_SECRET: secret,
    WAKACHI_DATABASE: join(scratchFolder(), 'store.db'),
    WAKACHI_HEALTH_PORT: '0',
    WAKACHI_LOG_LEVEL: 'silent',
  };
  const running = await startBot(environment);
  onTestFinished(() => running.stop());
  const status = async () => (await fetch(`http://127.0.0.1:${running.healthPort}/health`)).status;
  return {
    database: environment.WAKACHI_DATABASE,
    expectStatus: (code: number) => until(async () => expect(await status()).toBe(code)),
    failures: async () =>
      (await diagnose(environment)).filter(({ fix }) => fix).map(({ subject }) => subject.en),
  };
}

test.for([
  ['discord', 'token', 'Discord token'],
  ['slack', 'botToken', 'Slack bot token'],
])(
  'a %s token that dies while the socket is open fails both checks',
  async ([name, field, subject]) => {
    const chat = await standIns[name]();
    const { expectStatus, failures } = await operate(chat);
    await expectStatus(200);
    chat[field] = 'a newer token';
    await expectStatus(503);
    expect(await failures()).toEqual([subject]);
  },
);

test('so does a refused registration', async () => {
  const chat = await standIns.discord();
  chat.faults.push({ matches: /^PUT .*commands/, status: 403, times: Infinity });
  const { expectStatus, failures } = await operate(chat);
  await expectStatus(503);
  expect(await failures()).toEqual(['Discord commands']);
});

test('so does an interactions endpoint, until it is cleared', async () => {
  const chat = await standIns.discord();
  chat.interactionsEndpoint = `${chat.url}/elsewhere`;
  const { expectStatus, failures } = await operate(chat);
  await expectStatus(503);
  expect(await failures()).toEqual(['Discord commands']);
  chat.interactionsEndpoint = null;
  await expectStatus(200);
});

test('so does a store that can be read and not written', async () => {
  const { database, expectStatus, failures } = await operate(await standIns.slack());
  await expectStatus(200);
  await sqlite.query(
    database,
    "create trigger refuse before insert on meta begin select raise(fail, 'no'); end",
  );
  await expectStatus(503);
  expect(await failures()).toEqual(['Store']);
});

test('an app that installs only to servers gets every command', async () => {
  const chat = await standIns.discord();
  chat.installTypes = [0];
  const { expectStatus, failures } = await operate(chat);
  await expectStatus(200);
  expect(await failures()).toEqual([]);
  expect(chat.violations).toEqual([]);
  expect(chat.commands.find(({ name }) => name === 'tag')).toMatchObject({
    contexts: [0, 1],
    integration_types: [0],
  });
});

test('doctor names a channel long out of reach, until the command that it gives has erased it', async () => {
  const env = { WAKACHI_SECRET: secret, WAKACHI_DATABASE: await sqlite.create() };
  const store = await storeAt(env.WAKACHI_DATABASE);
  for (const id of ['C1', 'C2']) {
    const { key } = await store.prepareChannel({ id, platform: 'slack', server: 'T1' });
    await store.saveMessages(key, [{ id: '1', text: '昔の話' }], fromFile);
    await store.startLearning(key);
  }
  await sqlite.query(env.WAKACHI_DATABASE, "update channels set seen_at = 0 where id = 'C1'");
  const named = async () =>
    (await diagnose(env)).filter(({ subject }) => /^Channel/.test(subject.en));

  const findings = await named();
  expect(findings).toMatchObject([
    { subject: { en: 'Channel C1' }, detail: { en: expect.stringContaining('1970-01-01') } },
  ]);
  await wakachi(/`wakachi (.*)`/.exec(findings[0].fix.en)[1].split(' '), { env });
  expect(await named()).toEqual([]);
});
