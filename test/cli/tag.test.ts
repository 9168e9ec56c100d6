import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { scratchFolder, start, wakachi } from './run.js';

const jsonLines = (output: string) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('wakati gives a line for each line, however the file was saved', async () => {
  const input = '\ufeff猫が好き\r\n\r\n \n犬も好き';
  expect(await wakachi(['tag', '--format', 'wakati'], { input })).toEqual({
    code: 0,
    stdout: '猫 が 好き \n\n\n犬 も 好き \n',
    stderr: '',
  });
});

test('mecab and the table print the same analysis', async () => {
  const mecab = await wakachi(['tag', '--model', 'ipadic', '--format', 'mecab', '猫']);
  expect(mecab.stdout).toBe('猫\t名詞,一般,*,*,*,*,猫,ネコ,ネコ\nEOS\n');
  const table = await wakachi(['tag'], { input: '猫\n\0\n犬\n', env: { WAKACHI_LOCALE: 'en' } });
  expect(table.stdout).toMatch(/猫 +noun +猫 +ネコ\n[\s\S]*犬 +noun +犬 +イヌ\n/);
});

test('json gives a line for each path, with offsets into the text', async () => {
  const { stdout } = await wakachi(['tag', '--format', 'json', '--nbest', '2', '😀', 'くるまで']);
  const paths = jsonLines(stdout);
  expect(paths).toMatchObject(
    [1, 2].map((rank) => ({ text: '😀 くるまで', rank, cost: expect.any(Number) })),
  );
  for (const { surface, start, end } of paths[1].tokens)
    expect('😀 くるまで'.slice(start, end)).toBe(surface);

  const hmm = await wakachi(['tag', '--format', 'json', '--model', 'textbook', 'おおかみは']);
  expect(jsonLines(hmm.stdout)).toMatchObject([
    { probability: expect.closeTo(0.0075, 9), posterior: expect.closeTo(0.8389, 4) },
  ]);
});

test('a line may hold a million characters', async () => {
  const input = '猫が好き。'.repeat(200_000);
  const wakati = await wakachi(['tag', '--format', 'wakati'], { input });
  expect(wakati.stdout === `${'猫 が 好き 。 '.repeat(200_000)}\n`).toBe(true);
  const json = await wakachi(['tag', '--format', 'json'], { input: input.slice(0, 50_000) });
  expect(JSON.parse(json.stdout).tokens).toHaveLength(40_000);
});

test('each line is answered before the next arrives, and a reader may leave early', async () => {
  const child = start(['tag', '--format', 'wakati']);
  child.stdin.write('猫が好き\n');
  expect(String(await once(child.stdout, 'data'))).toBe('猫 が 好き \n');
  child.stdout.destroy();
  child.stdin.end('犬が好き\n'.repeat(100_000));
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});

test('a line that fails is named, after the answers before it', async () => {
  const input = 'おおかみは\nねこ\n';
  expect(await wakachi(['tag', '--model', 'textbook', '--format', 'wakati'], { input })).toEqual({
    code: 1,
    stdout: 'おおかみ は \n',
    stderr: expect.stringContaining('standard input:2:'),
  });
});

test.for([
  [['tag', ''], 2, 'text is required'],
  [['tag', '--nbest', '0', '猫'], 2, 'nbest must be'],
  [['tag', '--colour', '猫'], 2, "unknown option '--colour'"],
  [['tag', '--format', 'xml', '猫'], 2, 'table, mecab, wakati, json'],
  [['tag', '--model', 'nothing'], 2, 'no model "nothing"'],
  [['tag', '--view', 'lattice', '猫'], 2, '--out'],
  [['tag', '--user-dictionary', 'none.csv', '猫'], 1, 'none.csv: no such file'],
  [['ngram', 'x', '猫'], 2, 'n must be'],
  [['dance'], 2, "unknown command 'dance'"],
  [['dict', 'build', 'nowhere', '--out', 'a.dic'], 1, 'nowhere: no such file'],
] as const)('%j exits with %i and one line', async ([args, code, problem]) => {
  const result = await wakachi([...args]);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(problem) });
  expect(result.stderr.trimEnd()).not.toContain('\n');
});

test('--out writes the lattice, and --user-dictionary adds words', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'words.txt'), '猫吸い,ねこすい\n');
  const { stdout } = await wakachi(
    ['tag', '--user-dictionary', 'words.txt', '--out', 'a.png', '猫吸いだ'],
    { cwd },
  );
  expect(stdout).toContain('猫吸い | だ');
  expect(readFileSync(join(cwd, 'a.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test('a compiled dictionary is used by its path, or by a name that .env gives it', async () => {
  const cwd = scratchFolder();
  const sources = {
    'words.csv': 'a,1,1,0,A\nab,1,1,0,AB\nb,1,1,0,B\n',
    'matrix.def': '2 2\n0 0 0\n0 1 1\n1 0 1\n1 1 5\n',
    'char.def': 'DEFAULT 0 1 0\nSPACE 0 1 0\n0x0020 SPACE\n',
    'unk.def': 'DEFAULT,1,1,100,?\nSPACE,1,1,100,?\n',
  };
  mkdirSync(join(cwd, 'source'));
  for (const [name, content] of Object.entries(sources))
    writeFileSync(join(cwd, 'source', name), content);
  expect(await wakachi(['dict', 'build', 'source', '--out', 'toy.dic'], { cwd })).toMatchObject({
    code: 0,
    stdout: '',
  });
  writeFileSync(join(cwd, '.env'), '\ufeffWAKACHI_MODELS=toy.dic\r\n');
  for (const model of ['toy.dic', 'toy']) {
    const { stdout } = await wakachi(['tag', '--model', model, '--format', 'wakati', 'aab'], {
      cwd,
    });
    expect(stdout).toBe('a ab \n');
  }
});

test('--version and --help succeed', async () => {
  expect(await wakachi(['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(await wakachi(['help', 'tag'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--nbest'),
  });
});
