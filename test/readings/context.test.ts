import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineWriter } from '../../src/analyser/formats.js';
import { parseCues } from '../../src/analyser/readings/cues.js';
import { pronounce } from '../../src/analyser/readings/pronounce.js';
import { loadAnalyser } from '../../src/models/load.js';
import { kanaOf } from './kana.js';

const chat = loadAnalyser('chat');
const find = (text: string, surface: string, analyser = chat) =>
  analyser.tokenize(text).find((token) => token.surface === surface);

test.each([
  ['何を飲む', 'なにをのむ', '何の本', 'なんのほん'],
  ['歩く方が早い', 'あるくほうがはやい', '係の方に聞く', 'かかりのかたにきく'],
  ['辛いスープ', 'からいすーぷ', '別れは辛い', 'わかれはつらい'],
  ['席が空いた', 'せきがあいた', 'おなかが空いた', 'おなかがすいた'],
  ['工事中です', 'こうじちゅうです', '部屋中を探す', 'へやじゅうをさがす'],
  ['魚が好きだ', 'さかながすきだ', '魚好きの人', 'さかなずきのひと'],
  ['魚が好きな猫', 'さかながすきなねこ', '魚が好きな猫好きです', 'さかながすきなねこずきです'],
  ['この箱', 'このはこ', '道具箱', 'どうぐばこ'],
])('tells %s from another use', (one, oneKana, other, otherKana) => {
  for (const model of ['chat', 'hmm']) {
    expect([kanaOf(one, model), kanaOf(other, model)]).toEqual([oneKana, otherKana]);
  }
});

test('a noun after a word of time makes no compound with it', () => {
  expect(kanaOf('一日中雨でした')).toBe('いちにちじゅうあめでした');
  expect(kanaOf('会議中声が出ない')).toBe('かいぎちゅうこえがでない');
});

test("a verb's lemma and conjugation follow its reading", () => {
  expect(find('海に行った', '行っ')).toMatchObject({
    reading: 'イッ',
    lemma: '行く',
    conjugation: ['五段・カ行促音便', '連用タ接続'],
  });
  expect(find('点検を行った', '行っ')).toMatchObject({
    reading: 'オコナッ',
    lemma: '行う',
    conjugation: ['五段・ワ行促音便', '連用タ接続'],
  });
  expect(find('雪が降ります', '降り')).toMatchObject({ reading: 'フリ', lemma: '降る' });
  expect(find('バスを降ります', '降り')).toMatchObject({ reading: 'オリ', lemma: '降りる' });
});

test('names another reading only where the choice is close', () => {
  const { reading, otherReadings } = find('辛い', '辛い');
  expect([reading, ...otherReadings].sort()).toEqual(['カライ', 'ツライ']);
  expect(find('唐辛子で辛いカレー', '辛い')).not.toHaveProperty('otherReadings');
});

test('guesses an unknown kanji, and marks it as a guess', () => {
  expect(chat.tokenize('鑫')).toMatchObject([{ reading: 'キン', known: false }]);
  expect(kanaOf('氷撃')).toBe('ひょうげき');
});

test('spells out only the letters that are certain', () => {
  expect(kanaOf('XYZのBLT')).toBe('えっくすわいぜっとのびーえるてぃー');
  expect(chat.tokenize('ZUMO')[0].reading).toBe('');
});

test('gives a pronunciation, with long vowels only within a kanji', () => {
  const sounds = (text: string) =>
    chat
      .tokenize(text)
      .map(({ pronunciation }) => pronunciation)
      .join(' ');
  expect(sounds('東京へは行こう')).toBe('トーキョー エ ワ イコ ー');
  expect(sounds('道に迷う')).toBe('ミチ ニ マヨウ');
  expect(pronounce('子牛', 'コウシ', false, chat.reader.kanji)).toBe('コウシ');
  expect(pronounce('講師', 'コウシ', false, chat.reader.kanji)).toBe('コーシ');
  expect(sounds('9秒')).toBe('キュー ビョー');
});

test("a user's own reading is kept", () => {
  const own = chat.withWords([{ word: '金', reading: 'こん', class: 'person' }]);
  expect(find('金がない', '金', own).reading).toBe('コン');
});

test('ipadic keeps the readings of MeCab', () => {
  expect(kanaOf('一人で4月', 'ipadic')).toBe('いちにんで4つき');
});

const pieces = [
  ...'一二十百〇何数日月分人本つ方中金猫斬鑫々ヶの、-/:.〜%  ',
  '1',
  '20',
  '０',
  '辛い',
  '行った',
  '好き',
  '𠮷',
  'A',
  'う',
];
const texts = fc
  .array(fc.constantFrom(...pieces), { maxLength: 12 })
  .map((parts) => parts.join(''));

test('every way of asking gives the same readings, and no kanji lacks one', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const tokens = chat.tokenize(text);
      const readings = tokens.map(({ reading }) => reading);
      expect(chat.analyse(text).tokens).toEqual(tokens);
      expect(chat.nbest(text, 2)[0].tokens).toEqual(tokens);
      const writer = new LineWriter(chat, 'mecab');
      writer.write(text);
      const lines = Buffer.from(writer.take()).toString().split('\n').slice(0, -2);
      expect(lines.map((line) => line.split('\t')[1].split(',')[7] ?? '')).toEqual(readings);
      if (!text.includes(' ')) {
        const { entries } = chat.scan(text);
        expect(
          chat.read(
            entries,
            tokens.map(({ surface }) => surface),
          ),
        ).toEqual(tokens);
      }
      for (const { surface, reading, pos } of tokens) {
        if (pos[0] === '記号') continue;
        if (/[\p{sc=Han}\d]/u.test(surface) && !/[々〇A]/.test(text))
          expect(reading).toMatch(/^[ァ-ー]+$/);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('a fault in a table of cues is reported with its line', () => {
  const text = '辛-い つらい\n  | からい カレー\n角 kado';
  expect(() => parseCues([{ name: 'cues.txt', text }])).toThrow(
    'cues.txt:3: expected a reading in kana',
  );
});

test.each([
  ['okurigana that begin early', '驚ろいて', 'おどろいて'],
  ['a stem in a compound', '緩勾配', 'かんこうばい'],
  ['a stem used as a noun', '寒の戻り', 'かんのもどり'],
  ['a name before its suffix', '堺市', 'さかいし'],
  ['a word without its okurigana', '南向の窓', 'みなみむきのまど'],
  ['a suffix before an idiom of its kanji', '還付金がない', 'かんぷきんがない'],
  ['a numeral and a counter that spell a name', '十八世紀に二名', 'じゅうはっせいきににめい'],
  ['iteration marks', 'こゝろとつゞき', 'こころとつづき'],
  ['a mora that only loanwords have', 'ぐぇっと鳴く', 'ぐぇっとなく'],
])('reads %s', (_, text, kana) => {
  expect(kanaOf(text)).toBe(kana);
});
