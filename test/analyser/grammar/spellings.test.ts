import fc from 'fast-check';
import { expect, test } from 'vitest';
import { furiganaOf } from '../../../src/analyser/grammar/furigana.js';
import {
  furigana,
  phrases,
  readings,
  romaji,
  ruby,
  school,
  yomi,
} from '../../../src/library/tag.js';
import { loadAnalyser } from '../../../src/models/load.js';
import { readJsonLines } from '../../support/shared.js';

test.for([
  ['食べ物', 'タベモノ', '食(た)べ物(もの)'],
  ['物の怪', 'モノノケ', '物(もの)の怪(け)'],
  ['お母さん', 'オカアサン', 'お母(かあ)さん'],
  ['消しゴム', 'ケシゴム', '消(け)しゴム'],
  ['今日', 'キョウ', '今日(きょう)'],
  ['眠ーい', 'ネムイ', '眠(ねむ)ーい'],
  ['青ケ島', 'アオガシマ', '青(あお)ケ島(しま)'],
  ['Ｔ字路', 'ティージロ', 'Ｔ字路(てぃーじろ)'],
  ['謎', '', '謎'],
])('%s read %s is %s', ([surface, reading, expected]) => {
  const pieces = furiganaOf({ surface, reading }, loadAnalyser());
  expect(pieces.map(({ text, reading }) => (reading ? `${text}(${reading})` : text)).join('')).toBe(
    expected,
  );
});

test.for([
  ['私は学校へ行く', 'watashi wa gakkō e iku'],
  ['本屋でマッチを買いました。', "hon'ya de matchi o kaimashita."],
  ['「パーティー」に行こう！', '“pātī” ni ikō!'],
  ['コーヒーを飲んでいます', 'kōhī o nonde imasu'],
  ['お兄さんが来るって', 'oniisan ga kuru tte'],
  ['彼は思う', 'kare wa omou'],
  ['constructorを使う', 'constructor o tsukau'],
])('%s is %s', ([text, expected]) => {
  expect(romaji(text)).toBe(expected);
});

test('a run of kana of any length is romanised', () => {
  expect(romaji(`食べ${'させられ'.repeat(5000)}`)).toMatch(/^[a-z ]{40000,}$/);
});

test('a reading that a number shares with its counter stands over both', () => {
  expect(furigana('2人で20日に3回')).toBe('2人（ふたり）で20日（はつか）に3回（かい）');
  expect(furigana('3日間と二十日')).toBe('3日間（みっかかん）と二十日（はつか）');
  expect(
    readings('2人')
      .flatMap((token) => token.furigana.map(({ reading }) => reading))
      .join(''),
  ).toBe('ふたり');
});

test('yomi leaves symbols as they are', () => {
  expect(yomi('猫が 好き！😀')).toBe('ネコガ スキ！😀');
});

test('in HTML the text stays text', () => {
  expect(ruby('<i>"猫"&</i>')).toBe(
    '&lt;i&gt;&quot;<ruby>猫<rt>ねこ</rt></ruby>&quot;&amp;&lt;/i&gt;',
  );
});

test('a model that cannot support a view says so, and names one that can', () => {
  const options = { analyser: loadAnalyser('textbook') };
  for (const view of [phrases, school, furigana])
    expect(() => view('おおかみは', options)).toThrow('chat');
  expect(phrases('走った', { analyser: loadAnalyser('ipadic') })[0].forms).toEqual(['past']);
});

test('no view loses or invents a character, however a text is cut', () => {
  const texts = readJsonLines('data/sample-channel.jsonl').map(({ text }) => [...text]);
  const piece = fc
    .tuple(fc.constantFrom(...texts), fc.nat(20), fc.nat(8))
    .map(([text, from, length]) => text.slice(from, from + length).join(''));
  const noise = fc.constantFrom(' ', '\n', '「', '。', 'について', 'よう', 'かも', '𠮷', '3');
  const spelt = (parts: readonly { surface: string }[]) =>
    parts
      .map(({ surface }) => surface)
      .join('')
      .replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(fc.oneof(piece, noise), { maxLength: 8 }), (parts) => {
      const text = parts.join('');
      const tokens = readings(text);
      for (const { surface, furigana } of tokens)
        expect(furigana.map(({ text }) => text).join('')).toBe(surface);
      for (const { surface, start, end } of phrases(text))
        expect(text.slice(start, end)).toBe(surface);
      expect(spelt(phrases(text))).toBe(spelt(tokens));
      expect(spelt(school(text))).toBe(spelt(tokens));
      expect(romaji(text)).not.toContain('undefined');
    }),
    { numRuns: 1000 },
  );
});
