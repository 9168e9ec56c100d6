import fc from 'fast-check';
import { expect, test } from 'vitest';
import { list } from '../../commands/dict/list.js';
import { parseTypedWords } from '../../commands/dict/typed-words.js';
import { parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { parseUserWords } from '../../src/analyser/word-lists/parse.js';
import { decode } from '../../src/support/files/charset.js';

const parsed = (typed, given = {}) =>
  parseTypedWords(typed, given, 'list')
    .map((entry) => [entry.word, entry.reading, entry.class].join(':').replace(/:+noun$/, ''))
    .join(' | ');

const BOTH = '猫吸い:ネコスイ | 沼る:ヌマル:verb';

test.each([
  ['甲、乙、丙', '甲 | 乙 | 丙'],
  ['甲,乙, 丙', '甲 | 乙 | 丙'],
  ['甲 乙\n・丙', '甲 | 乙 | 丙'],
  ['「甲」「乙、丙」', '甲 | 乙、丙'],
  ['マイクラ、エペ ヴァロ', 'マイクラ:マイクラ | エペ:エペ | ヴァロ:ヴァロ'],
  ['マイクラ,エペ', 'マイクラ:マイクラ | エペ:エペ'],
  ['猫吸い、ぴえん', '猫吸い | ぴえん:ピエン'],
  ['猫吸い ねこすい、沼る ぬまる 動詞', BOTH],
  ['猫吸い ねこすい\n沼る ぬまる 動詞', BOTH],
  ['猫吸い ねこすい 沼る ぬまる 動詞', BOTH],
  ['猫吸い（ねこすい）、沼る（ぬまる）動詞', BOTH],
  ['猫吸い,ねこすい\n沼る,ぬまる,動詞', BOTH],
  ['単語,読み,品詞 猫吸い,ねこすい,名詞 沼る,ぬまる,動詞', BOTH],
  ['ねこすい\t猫吸い\t名詞\nぬまる\t沼る\t動詞', BOTH],
  ['猫吸い,猫 吸い,ネコ スイ,カスタム名詞', '猫吸い:ネコスイ'],
  ['猫吸い,,,5,名詞,一般,*,*,*,*,猫吸い,ネコスイ', '猫吸い:ネコスイ'],
  ['沼る、ぬまる、動詞', '沼る:ヌマル:verb'],
  ['Deep Rock でぃーぷろっく name', 'Deep Rock:ディープロック:name'],
  ['"猫 の会" ねこのかい', '猫 の会:ネコノカイ'],
  ['Fate/Zero、ハリー・ポッター', 'Fate/Zero | ハリー・ポッター'],
])('/dict add %j', (typed, words) => {
  expect(parsed(typed)).toBe(words);
});

test('a reading makes one word of the text, and a class holds for the whole list', () => {
  expect(parsed('甲、乙', { reading: 'こうおつ' })).toBe('甲、乙:コウオツ');
  expect(parsed('甲、乙 地名', { class: '人名' })).toBe('甲::person | 乙::place');
});

test.each([
  ['猫 neko', 'hiragana or katakana'],
  ['猫 ねこ animal', 'no class “animal”'],
  ['猫,ねこ,名詞\n犬,いぬ,動詞', 'list:2: '],
])('/dict add %j is refused', (typed, problem) => {
  expect(() => parsed(typed)).toThrow(problem);
});

test('an exported list reads back as it was, and holds no formula', async () => {
  const word = fc
    .string({ unit: fc.constantFrom(...'猫あアa1 ,;"\'=#!/@，、'), minLength: 1, maxLength: 5 })
    .filter((text) => text.trim());
  const entry = fc
    .tuple(word, fc.constantFrom('', 'ねこ'), fc.constantFrom('noun', 'suru', 'time'))
    .map((fields) => parseUserWord(...fields));
  await fc.assert(
    fc.asyncProperty(
      fc.array(entry, { minLength: 1 }),
      fc.constantFrom('ja', 'en'),
      async (words, locale) => {
        const request = {
          controls: () => ({ words: async () => words }),
          say: (wording) => wording[locale],
        };
        const text = decode((await list.run({ view: 'csv' }, request)).blocks.at(-1).bytes, 'file');
        expect(text).not.toMatch(/^"?[=@]/m);
        expect(parseUserWords(text, 'file')).toEqual(words);
        expect(parseTypedWords(text, {}, 'list')).toEqual(words);
      },
    ),
    { numRuns: 300 },
  );
});
