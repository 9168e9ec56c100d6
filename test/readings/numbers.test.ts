import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kanaOf } from './kana.js';

const cases = (text: string) =>
  text
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split('='));

test.each([
  [
    'native counts',
    '一人=ひとり 2人=ふたり 四人=よにん 11人=じゅういちにん ３つ=みっつ 九つ=ここのつ 二十歳=はたち 一箱=ひとはこ 2人前=ににんまえ 4人目=よにんめ',
  ],
  [
    'sound changes',
    '三本=さんぼん 6杯=ろっぱい 何匹=なんびき 100回=ひゃっかい 八歳=はっさい 4分=よんぷん 三軒=さんげん 10ページ=じゅっぺーじ 1試合=いっしあい 何百本=なんびゃっぽん',
  ],
  [
    'large numbers',
    '600=ろっぴゃく 1100=せんひゃく 8000円=はっせんえん 11,000=いちまんいっせん 1000万=いっせんまん 1万2000円=いちまんにせんえん 1兆=いっちょう 数百人=すうひゃくにん １、５００円=せん、ごひゃくえん',
  ],
  [
    'dates',
    '4月1日=しがつついたち 1日3回=いちにちさんかい ９月２０日=くがつはつか 24日=にじゅうよっか 3日間=みっかかん 二〇二四年=にせんにじゅうよねん 2024/1/8=にせんにじゅうよねんいちがつようか 4/10に=しがつ/とおかに 二、三日=に、さんにち',
  ],
  [
    'times',
    '四時=よじ 19時=じゅうくじ 0時=れいじ 7:05=しちじごふん 12:00=じゅうにじ 24時間=にじゅうよじかん あと十分待って=あとじゅっぷんまって それで十分だ=それでじゅうぶんだ',
  ],
  [
    'decimals and fractions',
    '3.14=さんてんいちよん 0.5=れいてんご 10.5倍=じゅってんごばい 3分の1=さんぶんのいち 1/2カップ=にぶんのいちかっぷ 36度5分=さんじゅうろくどごぶ',
  ],
  [
    'units and signs',
    '50%=ごじゅっぱーせんと 6km=ろっきろめーとる -3℃=まいなすさんど 3〜5人=さんからごにん $5=$ごどる',
  ],
  [
    'digits one by one',
    '090-1234-5678=ぜろきゅうぜろ-いちにさんよん-ごろくななはち 007=ぜろぜろなな 110番=ひゃくとおばん',
  ],
])('reads %s', (_, pairs) => {
  for (const model of ['chat', 'hmm']) {
    expect(cases(pairs).map(([text]) => [text, kanaOf(text, model)])).toEqual(cases(pairs));
  }
});

const DIGITS = 'いち|いっ に さん よん ご ろく|ろっ なな はち|はっ きゅう'.split(' ');
const UNITS = {
  じゅう: 10,
  じゅっ: 10,
  ひゃく: 100,
  びゃく: 100,
  ぴゃく: 100,
  せん: 1000,
  ぜん: 1000,
  まん: 1e4,
  おく: 1e8,
};

/** Hears a number, as a listener would. */
function hear(kana: string) {
  let [total, group, digit] = [0, 0, 0];
  for (const [sound] of kana.matchAll(
    new RegExp([...Object.keys(UNITS), ...DIGITS].join('|'), 'g'),
  )) {
    const unit = UNITS[sound];
    if (!unit) digit = DIGITS.findIndex((sounds) => sounds.split('|').includes(sound)) + 1;
    else if (unit < 1e4) [group, digit] = [group + (digit || 1) * unit, 0];
    else [total, group, digit] = [total + (group + digit) * unit, 0, 0];
  }
  return total + group + digit;
}

test('a number that is read aloud is heard as the same number', () => {
  const digits = fc.array(fc.constantFrom(0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9), {
    maxLength: 11,
  });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), digits, (first, rest) => {
      const number = Number([first, ...rest].join(''));
      expect(hear(kanaOf(`${number}枚`))).toBe(number);
      expect(kanaOf(`${number.toLocaleString('en')}枚`)).toBe(kanaOf(`${number}枚`));
    }),
    { seed: 1, numRuns: 500 },
  );
});
