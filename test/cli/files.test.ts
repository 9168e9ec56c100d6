import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Encoding from 'encoding-japanese';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/support/files/package.js';
import { scratchFolder, wakachi } from './run.js';

const shiftJis = (text) =>
  Buffer.from(Encoding.convert(Encoding.stringToCode(text), 'SJIS', 'UNICODE'));

test('.env, standard input and two word lists may each be in an encoding of its own', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), shiftJis('# 設定\r\nwakachi_locale＝ja\r\n'));
  writeFileSync(join(cwd, 'a.csv'), shiftJis('単語,読み\r\n猫の会,ねこのかい\r\n'));
  writeFileSync(join(cwd, 'b.txt'), Buffer.from('\ufeffいぬのかい\t犬の会\t名詞\r\n', 'utf16le'));
  const args = ['tag', '--format', 'wakati', '--user-dictionary', 'a.csv', '-u', 'b.txt'];
  const { stdout } = await wakachi(args, { cwd, input: shiftJis('猫の会と犬の会\r\n') });
  expect(stdout.trim()).toBe('猫の会 と 犬の会');
});

test('--charset settles bytes that fit two encodings', async () => {
  const args = ['ngram', '2', '--format', 'csv', '--charset', 'cp932'];
  expect((await wakachi(args, { input: shiftJis('ﾈｺ\n') })).stdout).toMatch(/ﾈｺ|ネコ/);
});

test("MeCab's compiled dictionary is named for what it is", async () => {
  const cwd = scratchFolder();
  const bytes = Buffer.alloc(100, 0xff);
  bytes.writeUInt32LE((bytes.length ^ 0xef718f77) >>> 0);
  writeFileSync(join(cwd, 'sys.dic'), bytes);
  for (const flags of [
    ['--model', 'sys.dic'],
    ['--model', '.'],
    ['-u', 'sys.dic'],
  ]) {
    const { stderr } = await wakachi(['tag', ...flags, '猫'], { cwd });
    expect(stderr).toContain("is MeCab's own compiled dictionary");
  }
});

test.each(['esm', 'cjs'] as const)('the library works in a bundle of format %s', async (format) => {
  const [project, elsewhere] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(packageFile('.'), join(project, 'node_modules/wakachi'), 'junction');
  writeFileSync(join(project, 'words.csv'), shiftJis('猫の会,ねこのかい'));
  const contents = `import { loadAnalyser, readUserDictionary } from 'wakachi';
    const analyser = loadAnalyser().withWords(readUserDictionary('words.csv'));
    console.log(analyser.tokenize('猫の会です').map((token) => token.surface).join('|'));`;
  const outfile = join(elsewhere, format === 'esm' ? 'app.mjs' : 'app.cjs');
  await build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    platform: 'node',
    format,
    outfile,
    logLevel: 'error',
  });
  const run = (cwd) => promisify(execFile)(process.execPath, [outfile], { cwd, env: {} });
  expect((await run(project)).stdout).toBe('猫の会|です\n');
  await expect(run(elsewhere)).rejects.toThrow("wakachi's dictionaries were not found");
});
