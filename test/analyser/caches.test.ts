import { expect, test } from 'vitest';
import { loadAnalyser, readings, tag } from '../../src/index.js';

const texts = ['係の方が辛いスープを2杯食べた', '点検を行った日は学校へ行った', 'ｶﾞﾗｽがすごーい'];

test('tokens are the same after more new words than the caches hold', () => {
  const before = texts.map(tag);
  const kana = (n: number) => String.fromCharCode(0x30ab + (n % 20));
  for (let n = 0; n < 100_000; n++) {
    const word = [1, 20, 400, 8000].map((place) => kana(Math.floor(n / place))).join('');
    tag(`ヌヌ${word}方ヌヌ${word}`);
  }
  expect(texts.map(tag)).toEqual(before);
});

test('furigana that a caller changes stay right for the next', () => {
  Object.assign(readings('食べ物')[0].furigana[0], { reading: 'x' });
  expect(readings('食べ物')[0].furigana[0]).toEqual({ text: '食', reading: 'た' });
});

test('unread tokens have the lemmas that their readings give', () => {
  const lemmas = loadAnalyser()
    .tokenizeUnread(texts[1])
    .map(({ lemma }) => lemma);
  expect(lemmas).toEqual(tag(texts[1]).map(({ lemma }) => lemma));
  expect(lemmas).toEqual(expect.arrayContaining(['行う', '行く']));
});
