import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, type TestContext, test } from 'vitest';
import { standIns } from '../stand-ins/index.js';
import { until } from './support/stage.js';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));
const { resolve } = createRequire(import.meta.url);

/** `wakachi bot` in a process of its own, serving both stand-ins. */
async function serveBoth(
  { onTestFinished }: TestContext,
  { preload = [] as string[], settings = {} } = {},
) {
  const [discord, slack] = [await standIns.discord(), await standIns.slack()];
  const cwd = mkdtempSync(join(tmpdir(), 'wakachi-'));
  const env = {
    ...discord.env,
    ...slack.env,
    WAKACHI_SECRET: 'a secret that is long enough for a test',
    ...settings,
  };
  const flags = preload.flatMap((name) => ['--require', resolve(name)]);
  const child = spawn(process.execPath, [...flags, MAIN, 'bot'], { cwd, env });
  const exit = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output += chunk));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await Promise.all([exit, discord.close(), slack.close()]);
    rmSync(cwd, { recursive: true });
  });
  const ready = async () => {
    await until(() => expect(child.exitCode !== null || output.includes('ready')).toBe(true));
    expect(output).toContain('"msg":"ready"');
  };
  return { discord, slack, child, exit, ready, lines: () => output.trim().split('\n') };
}

// A test runner can hide this fault by touching `Response` first, so only a fresh process will do.
test.for([
  ['@slack/bolt', 'discord.js'],
  ['discord.js', '@slack/bolt'],
])('both platforms upload when %s loads before %s', async (preload, context) => {
  const { discord, slack, child, exit, ready, lines } = await serveBoth(context, { preload });
  await ready();
  for (const chat of [discord, slack]) {
    await chat.command(chat.addChannel(), chat.addMember('alice'), 'tag', {
      view: 'lattice',
      text: '車で待つ',
    });
  }
  // Slack's picture follows its text, so it is still in flight.
  child.kill('SIGTERM');
  expect(await exit).toEqual([0, null]);
  expect([discord.uploads, slack.uploads]).toMatchObject([
    [{ name: 'lattice.png' }],
    [{ name: 'lattice.png' }],
  ]);
  expect(new Set(lines().map((line) => JSON.parse(line).level))).toEqual(new Set(['info']));
});

test('a bad token is one line, and leaves the other platform running', async (context) => {
  const { slack, ready, lines } = await serveBoth(context, {
    settings: { DISCORD_TOKEN: 'wrong' },
  });
  await ready();
  const answer = await slack.command(slack.addChannel(), slack.addMember('alice'), 'tag', {
    text: '猫',
  });
  expect(answer.text).toContain('ネコ');
  expect(lines().filter((line) => /discord/i.test(line))).toEqual([
    expect.stringContaining('refused DISCORD_TOKEN'),
  ]);
});

test('with no good token the bot says so and fails', async (context) => {
  const settings = { DISCORD_TOKEN: 'wrong', SLACK_BOT_TOKEN: 'wrong' };
  const { exit, lines } = await serveBoth(context, { settings });
  expect(await exit).toEqual([1, null]);
  expect(lines()).toEqual([
    expect.stringContaining('DISCORD_TOKEN'),
    expect.stringContaining('SLACK_BOT_TOKEN'),
  ]);
});
