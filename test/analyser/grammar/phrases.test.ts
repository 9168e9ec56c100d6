import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { splitPhrases } from '../../../src/analyser/grammar/boundaries.js';
import { standardOf } from '../../../src/analyser/grammar/contractions.js';
import { lemmaReading, partsOf } from '../../../src/analyser/grammar/phrases.js';
import { parsePhrases, scorePhrases } from '../../../src/analyser/training/score-phrases.js';
import { phrases, tag } from '../../../src/library/tag.js';
import { hasShared, sharedPath } from '../../support/shared.js';

const split = (text: string) => splitPhrases(text, tag(text));

test.for([
  '私は|「猫」と|いう|本を|読んでいる。',
  '環境に|ついて|話すことができるようになった。',
  '今日|学校|行かなければならないかもしれない。',
  'ご不明な|点は|お気軽に|お問い合わせください。',
  '部屋が|きれいになって、|時間が|ない。',
  '■お知らせです♪|また|来てね(^^)',
])('%s', (gold) => {
  expect(split(gold.replaceAll('|', '')).join('|')).toBe(gold);
});

test('a line begins a phrase, and its bullet joins the word after it', () => {
  expect(split('りんご\n・みかん')).toEqual(['りんご', '・みかん']);
});

test.for([
  ['食べさせられたくなかった', '食べる', 'causative passive desire negative past'],
  ['読んでいませんでした', '読む', 'progressive polite negative past'],
  ['勉強しましょう', '勉強する', 'polite volitional'],
  ['勉強できない', '勉強する', 'potential negative'],
  ['書けなかったら', '書く', 'potential negative conditional'],
  ['行かなければなりません', '行く', 'obligation polite'],
  ['忘れちゃった', '忘れる', 'completion past'],
  ['高いでしょう', '高い', 'polite conjecture'],
  ['走れ！', '走る', 'imperative'],
  ['見てます', '見る', 'progressive polite'],
  ['終わってへん', '終わる', 'progressive negative'],
  ['学生だった', '学生', 'past'],
  ['続ける', '続ける', ''],
])('%s is %s with %s', ([text, lemma, forms]) => {
  expect(phrases(text)).toEqual([
    { surface: text, start: 0, end: text.length, lemma, forms: forms.split(' ').filter(Boolean) },
  ]);
});

test.for([
  ['食べちゃう', 'てしまう'],
  ['飲んじゃう', 'でしまう'],
  ['行かなきゃ', 'なければ'],
  ['書いとく', 'ておく'],
  ['行かへん', 'ない'],
  ['見てた', 'ている'],
  ['行きません', undefined],
])('%s is spelt out with %s', ([text = '', standard]) => {
  const [{ endings }] = partsOf(text, tag(text));
  expect(endings.map(standardOf).find(Boolean)).toBe(standard);
});

test('the dictionary word has its own reading', () => {
  const text = '来ない人を待った';
  expect(partsOf(text, tag(text)).map(lemmaReading)).toEqual(['クル', 'ヒト', 'マツ']);
});

test('scoring counts whole phrases, white space aside', () => {
  const gold = parsePhrases({
    name: 'gold',
    text: 'B\t猫\r\nI\t　\r\nI\tが\r\nB\t今\r\nB\t鳴く\r\n\r\n\r\n',
  });
  expect(scorePhrases(() => ['猫が', '今鳴く'], gold)).toMatchObject({
    precision: 1 / 2,
    recall: 1 / 3,
  });
  expect(() => parsePhrases({ name: 'gold', text: 'B\t猫\nX\tが' })).toThrow('gold:2');
});

test.skipIf(!hasShared)('F1 on the development part of the Wikipedia corpus is above 0.97', () => {
  const text = readFileSync(sharedPath('data/wikipedia/dev.tsv'), 'utf8');
  expect(scorePhrases(split, parsePhrases({ name: 'dev', text })).f1).toBeGreaterThan(0.97);
});
