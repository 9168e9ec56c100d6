import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { standIns } from '../stand-ins/index.js';
import { scratchFolder, wakachi } from './run.js';

const SECRET = 'a secret # that is long enough for a test';
const settingsIn = (cwd: string) => parse(readFileSync(join(cwd, '.env')));

async function standInSettings() {
  const chats = [await standIns.discord(), await standIns.slack()];
  onTestFinished(async () => {
    for (const chat of chats) await chat.close();
  });
  return { ...chats[0].env, ...chats[1].env };
}

describe('init', () => {
  test('with no answers writes a private .env with a new secret, and prompts for nothing', async () => {
    const [one, other] = [scratchFolder(), scratchFolder()];
    const result = await wakachi(['init'], { cwd: one });
    await wakachi(['init'], { cwd: other });
    expect(result).toMatchObject({ code: 0, stderr: '' });
    expect(result.stdout).toMatch(/permissions=\d+[\s\S]*slash_commands/);
    expect(statSync(join(one, '.env')).mode & 0o777).toBe(0o600);
    expect(settingsIn(one).WAKACHI_SECRET).toMatch(/^[\da-f]{64}$/);
    expect(settingsIn(one).WAKACHI_SECRET).not.toBe(settingsIn(other).WAKACHI_SECRET);
  });

  test('takes piped tokens and a secret already set, and prints neither', async () => {
    const cwd = scratchFolder();
    const input = '\r\n "xoxb-1-a" \r\nxapp-1-b';
    const { stdout } = await wakachi(['init'], { cwd, input, env: { WAKACHI_SECRET: SECRET } });
    expect(settingsIn(cwd)).toEqual({
      WAKACHI_SECRET: SECRET,
      DISCORD_TOKEN: '',
      SLACK_BOT_TOKEN: 'xoxb-1-a',
      SLACK_APP_TOKEN: 'xapp-1-b',
    });
    expect(stdout).not.toMatch(/xoxb-1|xapp-1|a secret/);
  });

  test('never overwrites', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), 'SLACK_COMMAND_PREFIX=w-\n');
    const { stdout } = await wakachi(['init'], { cwd, input: 'token\n' });
    expect(readFileSync(join(cwd, '.env'), 'utf8')).toBe('SLACK_COMMAND_PREFIX=w-\n');
    expect(stdout).toMatch(/left as it is[\s\S]*no WAKACHI_SECRET[\s\S]*\/w-tag/);
  });

  test('writes nothing when an answer is no token', async () => {
    const cwd = scratchFolder();
    expect(await wakachi(['init'], { cwd, input: 'my token is here\n' })).toMatchObject({
      code: 1,
    });
    expect(readdirSync(cwd)).toEqual([]);
  });
});

describe('doctor', () => {
  test('passes a good set-up, and makes no file', async () => {
    const cwd = scratchFolder();
    const env = { ...(await standInSettings()), WAKACHI_SECRET: SECRET };
    const { code, stdout } = await wakachi(['doctor'], { cwd, env });
    expect(stdout).toMatch(
      /ok +Model chat[\s\S]*ok +Store[\s\S]*ok +Discord token[\s\S]*ok +Slack/,
    );
    expect([code, readdirSync(cwd)]).toEqual([0, []]);
  });

  test('gives the fix for each failure at once', async () => {
    const env = {
      ...(await standInSettings()),
      DISCORD_TOKEN: 'wrong',
      WAKACHI_MODELS: 'gone.dic',
    };
    const { code, stdout } = await wakachi(['doctor'], { env });
    const failures = [...stdout.matchAll(/^FAIL ([^:]+): .*\n +Fix: \S/gm)].map(
      ([, subject]) => subject,
    );
    expect([code, failures]).toEqual([1, ['Model gone', 'Store', 'Discord token']]);
  });

  test('names a secret that does not open the store', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'chat.txt'), '猫が好き\n');
    await wakachi(['import', 'chat.txt', '--channel', '1'], {
      cwd,
      env: { WAKACHI_SECRET: SECRET },
    });
    const { stdout } = await wakachi(['doctor'], { cwd, env: { WAKACHI_SECRET: `not ${SECRET}` } });
    expect(stdout).toMatch(/FAIL Store: .*WAKACHI_SECRET/);
  });
});

test('the bot names what it lacks in one line, and makes no file', async () => {
  const cwd = scratchFolder();
  expect(await wakachi(['bot'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^wakachi: No token is set.*\n$/),
  });
  expect(await wakachi([], { cwd, env: await standInSettings() })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^wakachi: WAKACHI_SECRET is not set.*wakachi init.*\n$/),
  });
  expect(readdirSync(cwd)).toEqual([]);
});
