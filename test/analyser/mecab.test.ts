import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { LineWriter } from '../../src/analyser/formats.js';
import { buildDictionary, loadAnalyser } from '../../src/index.js';
import { hasMecab, mecab } from '../support/mecab.js';
import { hasShared, readLines, sharedChat, sharedPath } from '../support/shared.js';

const ipadic = loadAnalyser('ipadic');

function print(lines: string[], format: 'mecab' | 'wakati', analyser = ipadic) {
  const writer = new LineWriter(analyser, format);
  for (const line of lines) writer.write(line);
  return Buffer.from(writer.take()).toString();
}

function expectMecabCosts(lines: string[]) {
  const costs = mecab(lines, '-F', '%pS', '-U', '%pS', '-E', '%pc\\n').trimEnd().split('\n');
  expect(costs).toHaveLength(lines.length);
  expect(lines.filter((line, n) => ipadic.analyse(line).cost !== Number(costs[n]))).toEqual([]);
}

it('tags the worked example', () => {
  const tokens = ipadic.tokenize('私の友人は吹奏楽団に所属している');
  expect(tokens.map(({ surface, pos }) => `${surface}/${pos[0]}`).join(' ')).toBe(
    '私/名詞 の/助詞 友人/名詞 は/助詞 吹奏楽/名詞 団/名詞 に/助詞 所属/名詞 し/動詞 て/助詞 いる/動詞',
  );
  expect([tokens[5].pos, tokens[7].pos]).toEqual([
    ['名詞', '接尾', '一般'],
    ['名詞', 'サ変接続'],
  ]);
  expect(tokens[8]).toMatchObject({
    lemma: 'する',
    reading: 'シ',
    start: 12,
    end: 13,
    known: true,
  });
});

describe.skipIf(!hasMecab)('beside MeCab', () => {
  const awkward = [
    '',
    '   ',
    '  猫が\t好き  ',
    '令和の𠮷野家で🍜🍜を食べた',
    `${'ア'.repeat(40)}と${'x'.repeat(26)}`,
    '一二三十〇百年　ＡＢＣ Привет ﾊﾝｶｸ',
  ];

  it.each(['mecab', 'wakati'] as const)('prints what it prints as %s', (format) => {
    const flags = format === 'wakati' ? ['-Owakati'] : [];
    expect(print(awkward, format)).toBe(mecab(awkward, ...flags));
  });

  it('finds the same cost for any mixture of scripts', () => {
    const unit = fc.constantFrom(...'のはでしゃっー猫一十〇々アンカｱa1Ａ!。 \t　αж𩸽🍜Ð');
    expectMecabCosts(
      fc.sample(fc.string({ unit, minLength: 1, maxLength: 60, size: 'max' }), 5000),
    );
  });

  describe.skipIf(!hasShared)('on the shared corpora', () => {
    it.each(['two-person', 'three-person'] as const)('finds the same cost for %s', (name) => {
      expectMecabCosts(sharedChat(name).flatMap(({ text }) => text.split('\n')));
    });

    it('finds the same cost for prose', () => {
      expectMecabCosts(readLines(sharedPath('data/prose/neko.txt')));
    });
  });
});

describe.skipIf(!hasShared)("MeCab's own test dictionaries", () => {
  const folder = mkdtempSync(join(tmpdir(), 'wakachi-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const names = ['autolink', 'chartype', 'katakana', 'latin', 'ngram', 'shiin', 't9'];

  it.each(names)('%s gives its expected output', (name) => {
    const source = sharedPath(`data/mecab-tests/${name}`);
    expect(readdirSync(source)).toContain('test.gld');
    buildDictionary(source, join(folder, name));
    const analyser = loadAnalyser(join(folder, name));
    const lines = readLines(join(source, 'test'));

    // The expected output is shaped by the formats in dicrc, where it has any.
    const dicrc = readFileSync(join(source, 'dicrc'), 'utf8');
    const format = (kind: string) =>
      new RegExp(`^${kind}-format-\\w+ *= (.*)`, 'm').exec(dicrc)?.[1];
    const shaped = (line: string) =>
      (analyser.paths(line, 1)[0] ?? []).map(({ from, end, entry }) =>
        format(analyser.model.morpheme(entry).known ? 'node' : 'unk')
          ?.replace('%M', line.slice(from, end))
          .replace('%H', analyser.model.feature(entry)),
      );
    const output = format('node')
      ? lines.map((line) => `${shaped(line).join('')}\n`).join('')
      : print(lines, 'mecab', analyser);
    expect(output).toBe(readFileSync(join(source, 'test.gld'), 'utf8'));
  });
});
