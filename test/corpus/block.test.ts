import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { BlockWriter, reviseBlock } from '../../src/corpus/block.js';
import { loadAnalyser } from '../../src/models/load.js';
import { atOnce } from '../../src/support/work.js';

const PIECES = [
  '猫',
  'の森',
  'が',
  'すごーい',
  'ﾈｺ',
  'ネコ',
  'まみれ',
  'cat',
  ' ',
  '\n',
  '3',
  '匹',
  '。',
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((parts) => parts.join(''));
const base = loadAnalyser();
const analysers = [[], ['猫の森'], ['ネコまみれ', '猫の森'], ['がすごい', 'cat3']].map((words) =>
  words.length === 0 ? base : base.withWords(words.map((word) => parseUserWord(word))),
);

function blockOf(texts: string[], analyser) {
  const writer = new BlockWriter(analyser);
  for (const [at, text] of texts.entries())
    writer.add(2 * at, text, at % 3 ? `u${at % 2}` : '', at);
  return writer.finish();
}

test('a revised block is the one that the new analyser would have written', () => {
  const analyser = fc.nat(analysers.length - 1);
  const property = fc.property(fc.array(text), analyser, analyser, (texts, before, after) => {
    const revised = atOnce(reviseBlock(blockOf(texts, analysers[before]), analysers[after]));
    expect(revised).toEqual(blockOf(texts, analysers[after]));
  });
  fc.assert(property, { numRuns: 300 });
});
