import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formatHelp } from '../../src/cli/japanese-help.js';
import { operatorLocale } from '../../src/cli/output.js';
import { subcommands } from '../../src/cli/subcommands.js';
import { displayWidth } from '../../src/platforms/text-table.js';
import { scratchFolder, wakachi } from './run.js';

const env = { WAKACHI_LOCALE: 'ja' };
const ENGLISH = /\b(?:the|an?|is|of|for|to|default|choices|error|Usage|Options|Commands)[ :]/;

function stubEnvironment(values: Record<string, string>) {
  for (const name of ['WAKACHI_LOCALE', 'LC_ALL', 'LC_MESSAGES', 'LANG'])
    vi.stubEnv(name, values[name]);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test.each([
  [{ LANG: 'C' }, 'en'],
  [{ WAKACHI_LOCALE: 'jp' }, 'ja'],
  [{ LANG: 'ja_JP.UTF-8' }, 'ja'],
  [{ LANG: 'ja_JP.UTF-8', WAKACHI_LOCALE: 'en' }, 'en'],
  [{ LANG: 'en_US.UTF-8', WAKACHI_LOCALE: ' JA ' }, 'ja'],
])('with %o the command line speaks %s', (values, locale) => {
  stubEnvironment(values);
  expect(operatorLocale()).toBe(locale);
});

test('the help of every subcommand is Japanese, and fits the screen', async () => {
  stubEnvironment(env);
  for (const [name, { load }] of Object.entries(subcommands)) {
    const cli = new Command(name);
    (await load()).define(cli);
    for (const command of [cli, ...cli.commands]) {
      const help = formatHelp(command, Object.assign(command.createHelp(), { helpWidth: 80 }));
      expect(help).not.toMatch(ENGLISH);
      expect(help.split('\n').filter((line) => displayWidth(line) > 80)).toEqual([]);
    }
  }
});

test.each([
  ['docter', '「docter」というコマンドはありません。もしかして: doctor'],
  ['forget --usr 1', '--usr というオプションはありません。もしかして: --user'],
  ['forget --user', '--user <id> の値を指定してください。'],
  ['forget --user 1 --channel 2', '同時に指定できません。'],
  ['restore', '引数 <file> を指定してください。'],
  ['restore a b', '指定できるのは 1 個ですが、2 個あります。'],
  ['dict build folder', '--out <file> を指定してください。'],
  ['eval x --format xml', '「xml」は指定できません。table, json のどれかにしてください。'],
])("commander's refusal of `%s` is Japanese", async (args, message) => {
  const { code, stderr } = await wakachi(args.split(' '), { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(ENGLISH);
});

test('init keeps the language in .env, where doctor finds it', async () => {
  const cwd = scratchFolder();
  expect((await wakachi(['init'], { cwd, env })).stdout).toContain('.env を作りました');
  expect(readFileSync(join(cwd, '.env'), 'utf8')).toMatch(/^WAKACHI_LOCALE=ja$/m);
  const { code, stdout, stderr } = await wakachi(['doctor'], { cwd });
  expect(stdout).toMatch(/^問題 トークン: トークンが設定されていません。\n +対処: `wakachi init`/m);
  expect(stdout + stderr).not.toMatch(ENGLISH);
  expect(code).toBe(1);
});

test('JSON is the same in both languages', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'gold.txt'), '猫\t名詞,一般\nEOS\n');
  const [ja, en] = await Promise.all(
    ['ja', 'en'].map((WAKACHI_LOCALE) =>
      wakachi(['eval', 'gold.txt', '--format', 'json'], { cwd, env: { WAKACHI_LOCALE } }),
    ),
  );
  expect(ja).toEqual({ ...en, code: 0 });
});
