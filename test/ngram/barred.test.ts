import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../../src/corpus/fold.js';
import { countNgrams } from '../../src/corpus/ngram/count.js';
import { graphemes } from '../../src/corpus/ngram/graphemes.js';
import { STRIDE } from '../../src/corpus/piece.js';
import { learn } from '../../src/library/corpus.js';
import { loadAnalyser } from '../../src/models/load.js';
import { atOnce } from '../../src/support/work.js';

const analyser = loadAnalyser();
const PIECES = [
  '猫',
  'が',
  'ﾈｺ',
  'ねこ',
  '食べた',
  'の',
  '3',
  '人',
  ' ',
  '。',
  'Cat',
  '\u0301',
  '方',
];
const piece = fc.constantFrom(...PIECES);
const short = fc.array(piece, { maxLength: 9 }).map((parts) => `${parts.join('')}！`);
/** Some reach across the pieces in which a stream is read. */
const text = fc.oneof(
  { arbitrary: short, weight: 12 },
  { arbitrary: short.map((part) => part.repeat(Math.ceil((2 * STRIDE) / part.length))), weight: 1 },
);
const rule = fc.record({
  word: fc.constantFrom(
    '猫が',
    'ネコ',
    'こが',
    'がねこの',
    '食べる',
    'べた',
    'cat',
    '3人',
    'の',
    '。猫',
  ),
  match: fc.constantFrom('part', 'word'),
});

/** The symbols of each stretch of a text that no barred word touches. */
function stretchesOf(text, rules, unit) {
  const tokens = analyser.tokenize(text);
  const { entries } = analyser.scan(text);
  const names = tokens.map(({ surface }) => fold(surface));
  const owners = names.flatMap((name, at) => new Array(name.length).fill(at));
  const joined = names.join('');
  const lemmas = tokens.map(({ surface }, at) =>
    fold(analyser.describe(entries[at], surface).lemma),
  );
  const isBarred = lemmas.map((lemma) =>
    rules.some(({ word, match }) =>
      match === 'part' ? lemma.includes(fold(word)) : lemma === fold(word),
    ),
  );
  for (const { word, match } of rules) {
    for (let at = joined.indexOf(fold(word)); at >= 0; at = joined.indexOf(fold(word), at + 1)) {
      const [first, last] = [owners[at], owners[at + word.length - 1]];
      const isWhole = owners[at - 1] !== first && owners[at + word.length] !== last;
      if (match === 'part' || isWhole) isBarred.fill(true, first, last + 1);
    }
  }
  const stretches = [[]];
  for (const [at, { surface, reading, end }] of tokens.entries()) {
    const spelling = text.slice(tokens[at - 1]?.end ?? 0, end);
    const symbol = { char: spelling, word: surface, reading: reading || surface }[unit];
    if (isBarred[at]) stretches.push([]);
    else stretches.at(-1).push(unit === 'char' ? symbol : symbol.normalize());
  }
  return unit === 'char' ? stretches.map((parts) => graphemes(parts.join(''))) : stretches;
}

test('no window touches a barred word, and every other is counted', () => {
  const units = fc.constantFrom('char', 'word', 'reading');
  const given = [fc.array(text), fc.array(rule, { maxLength: 3 }), units, fc.nat(3)] as const;
  const property = fc.property(...given, (texts, barredWords, unit, more) => {
    const n = 1 + more;
    const counts = new Map();
    let total = 0;
    for (const symbols of texts.flatMap((one) => stretchesOf(one, barredWords, unit))) {
      for (let at = 0; at + n <= symbols.length; at++, total++) {
        const gram = symbols.slice(at, at + n).join(unit === 'char' ? '' : ' ');
        counts.set(gram, (counts.get(gram) ?? 0) + 1);
      }
    }
    // The second count searches only the messages that have come since the first.
    const half = texts.length >> 1;
    const corpus = learn(texts.slice(0, half));
    atOnce(countNgrams(corpus, { n, unit, barredWords }));
    for (let at = half; at < texts.length; at++) corpus.add(at, texts[at]);
    const table = atOnce(countNgrams(corpus, { n, unit, barredWords }));
    expect(table.total).toBe(total);
    for (const { gram, count } of atOnce(table.take(Infinity)))
      expect(count).toBe(counts.get(gram));
  });
  fc.assert(property, { numRuns: 150 });
});

test('folding takes no short cut where a step would change the text', () => {
  const all = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(all.filter((letter) => fold(letter) !== fold(`${letter} `))).toEqual([]);
});

test("what a count keeps is part of the corpus's size", () => {
  const corpus = learn(Array.from({ length: 2000 }, (_, at) => `猫が${at}匹の方へ行った`));
  const sizes = [corpus.bytes];
  for (const options of [{ barredWords: ['猫'] }, { unit: 'reading' }] as const) {
    atOnce(countNgrams(corpus, options));
    sizes.push(corpus.bytes);
  }
  expect(sizes[1] - sizes[0]).toBeGreaterThan(8 * 2000);
  expect(sizes[2] - sizes[1]).toBeGreaterThan(8 * 2000);
});
