import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { loadAnalyser, readUserDictionary } from '../../src/index.js';
import { split } from './toy.js';

const chat = loadAnalyser();

describe.each(['chat', 'ipadic', 'hmm'])('an added word in %s', (model) => {
  const base = loadAnalyser(model);

  it('wins, and leaves the first analyser as it was', () => {
    const before = base.tokenize('今日は猫の会に行く');
    const tokens = base
      .withWords([{ word: '猫の会', reading: 'ねこのかい' }])
      .tokenize('今日は猫の会に行く');
    expect(tokens[2]).toMatchObject({ surface: '猫の会', reading: 'ネコノカイ', known: true });
    expect(base.tokenize('今日は猫の会に行く')).toEqual(before);
  });

  it('is conjugated', () => {
    const analyser = base.withWords([
      { word: 'わかちる', class: 'godan' },
      { word: 'ぬぽい', class: 'adjective' },
    ]);
    const tokens = analyser.tokenize('昨日わかちったらぬぽかった');
    expect(tokens.map(({ lemma }) => lemma)).toEqual(['昨日', 'わかちる', 'た', 'ぬぽい', 'た']);
  });

  it('wins whatever it is made of', () => {
    const piece = fc.constantFrom('の', 'です', 'は', '東京', 'ゲーム', 'する', '猫', 'ン', 'いい');
    const words = fc.array(piece, { minLength: 2, maxLength: 5 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(words, (word) => {
        const tokens = base.withWords([{ word }]).tokenize(`私も「${word}」と思う`);
        expect(tokens.map(({ surface }) => surface)).toContain(word);
      }),
    );
  });
});

it.each([
  ['ＷＡＫＡ部', 'WAKA部とＷＡＫＡ部', 'WAKA部 と ＷＡＫＡ部'],
  ['あ,い', 'あ,いです', 'あ,い です'],
  ['Deep Rock', 'Deep Rockやる', 'Deep Rock やる'],
  ['ズンドコ', 'ズンドコゲームとｽﾞﾝﾄﾞｺ', 'ズンドコ ゲーム と ｽﾞﾝﾄﾞｺ'],
  ['ラー', 'ラーメンとラー', 'ラーメン と ラー'],
])('finds %s', (word, text, expected) => {
  expect(split(chat.withWords([{ word }]).tokenize(text))).toBe(expected);
});

it.each([
  [['　'], /empty/],
  [['猫', 'neko'], /hiragana or katakana/],
  [['猫', 'ねこ', 'animal'], /no class “animal”/],
  [['走った', 'はしった', '動詞'], /dictionary form/],
  [['猫\n犬'], /line break/],
  [['猫'.repeat(101)], /at most 100/],
])('refuses %j', ([word, reading, wordClass], message) => {
  expect(() => parseUserWord(word, reading, wordClass)).toThrow(message);
});

describe('a user dictionary file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wakachi-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const withFile = (text: string) => {
    writeFileSync(join(folder, 'words.csv'), text);
    return chat.withWords(readUserDictionary(join(folder, 'words.csv')));
  };

  it.each([
    '猫の会,ネコノカイ,name',
    '\ufeffWord;Reading;Class\r\n\r\n猫の会;ねこのかい;NAME\r\n;;\r\n',
    '# 部活\n猫の会\tねこのかい\t固有名詞\t\t',
    '猫の会　ねこのかい　name',
    '猫の会,1288,1288,0,名詞,固有名詞,一般,*,*,*,猫の会,ネコノカイ,ネコノカイ',
    '猫の会; ; ; ; 名詞; 固有名詞; 一般; *; *; *; 猫の会; ネコノカイ; ネコノカイ',
    '猫の会,,,,名詞,固有名詞,一般,*,*,*,猫の会,ネコノカイ,ネコノカイ',
  ])('reads %j', (text) => {
    expect(withFile(text).tokenize('猫の会です')[0]).toMatchObject({
      surface: '猫の会',
      pos: ['名詞', '固有名詞', '一般'],
      reading: 'ネコノカイ',
    });
  });

  it.each([
    ['猫\n犬,inu', /words\.csv:2: Write the reading/],
    ['猫,9999,1,0,名詞', /words\.csv:1: the left id/],
    ['猫,,,0,謎', /words\.csv:1: give the ids/],
  ])('names the line of a fault in %j', (text, message) => {
    expect(() => withFile(text)).toThrow(message);
  });
});
