import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { BlockWriter, reviseBlock } from '../../src/corpus/block.js';
import { Corpus } from '../../src/corpus/corpus.js';
import { reviseCorpus } from '../../src/corpus/revise.js';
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

test('so is a revised corpus, unless it has lost the white space that ended a message', () => {
  const contentsOf = ({ stream }) =>
    Array.from({ length: stream.length }, (_, at) => {
      const [form, message] = [stream.formAt(at), stream.messageAt(at)];
      const origin = at + 1 < stream.length && stream.originOf(message);
      return [form, stream.vocabulary.entryOf(form), stream.textOf(at, at + 1), origin];
    });
  const analyser = fc.constantFrom(0, 1, 2, 3).map((at) => analysers[at]);
  const texts = fc.array(text.map((it) => it.trimEnd()));
  const property = fc.property(texts, analyser, analyser, (texts, before, after) => {
    const corpus = Corpus.of(before, texts);
    corpus.remove(0);
    const expected = Corpus.of(after, ['', ...texts.slice(1)]);
    expect(contentsOf(reviseCorpus(corpus, after))).toEqual(contentsOf(expected));
  });
  fc.assert(property, { numRuns: 200 });
  expect(reviseCorpus(Corpus.of(base, ['猫 ']), analysers[1])).toBeUndefined();
});

test('a corpus of a few long messages is too large to revise without a pause', () => {
  const corpus = Corpus.of(base, new Array(101).fill('猫の森だ'.repeat(500)));
  expect(reviseCorpus(corpus, analysers[1])).toBeUndefined();
});
