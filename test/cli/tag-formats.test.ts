import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasMecab, mecab } from '../support/mecab.js';
import { scratchFolder, wakachi } from './run.js';

test.for([
  [['-Owakati'], '食べ物 を 買う \n'],
  [['-O', 'yomi'], 'タベモノヲカウ\n'],
  [['--format', 'furigana'], '食（た）べ物（もの）を買（か）う\n'],
  [['-Oromaji'], 'tabemono o kau\n'],
  [['-Owakati', '--view', 'phrases'], '食べ物を 買う\n'],
] as const)('%j gives a line for each line', async ([flags, line]) => {
  const { stdout } = await wakachi(['tag', ...flags], { input: '食べ物を買う\n\n' });
  expect(stdout).toBe(`${line}\n`);
});

test.skipIf(!hasMecab)("-Ochasen is MeCab's", async () => {
  const lines = ['私はqwzxとヌルポを食べなかった。', ''];
  const { stdout } = await wakachi(['tag', '--model', 'ipadic', '-Ochasen'], {
    input: `${lines.join('\n')}\n`,
  });
  expect(stdout).toBe(mecab(lines, '-Ochasen'));
});

test('-N gives several paths, here of listed words', async () => {
  const { stdout } = await wakachi(['tag', '--words', 'a,ab,b', '-N2', '-Owakati', 'ab']);
  expect(stdout).toBe('ab \na b \n');
});

test('each view adds its part to the JSON', async () => {
  const json = async (...flags: string[]) =>
    JSON.parse((await wakachi(['tag', '-Ojson', ...flags, '辛い'])).stdout);
  expect((await json()).tokens[0]).not.toHaveProperty('otherReadings');
  expect((await json('--view', 'reading')).tokens[0]).toMatchObject({
    furigana: [{ text: '辛', reading: expect.any(String) }, { text: 'い' }],
    otherReadings: [expect.any(String)],
  });
  expect((await json('--view', 'phrases')).phrases).toEqual([
    { surface: '辛い', start: 0, end: 2, lemma: '辛い', forms: [] },
  ]);
  expect((await json('--view', 'school')).words).toEqual([
    { surface: '辛い', class: '形容詞', base: '辛い', form: '終止形' },
  ]);
});

test('--from reads a file into a sheet, and a bare file name gets a hint', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'in.txt'), Buffer.from('\ufeff=\r\n\r\n猫\r\n', 'utf16le'));
  const { stdout } = await wakachi(['tag', '--from', 'in.txt', '--format', 'csv'], { cwd });
  const [header, formula, cat] = stdout.split('\r\n');
  expect(header).toMatch(/^\ufeff?line,rank,surface,pos,/);
  expect(formula).toMatch(/^1,1,'=,/);
  expect(cat).toBe('3,1,猫,名詞,一般,猫,ネコ,ネコ,,,0,1');
  expect(await wakachi(['tag', 'in.txt'], { cwd })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('--from in.txt'),
  });
});

test('eval scores phrases', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'gold.tsv'), 'B\t猫\tねこ\nI\tが\tが\nB\t鳴く\tなく\n');
  const { stdout } = await wakachi(['eval', 'gold.tsv', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout).phrases).toMatchObject({ f1: 1, goldPhrases: 2 });
});
