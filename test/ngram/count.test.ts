import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countNgrams } from '../../src/corpus/ngram/count.js';
import { graphemes } from '../../src/corpus/ngram/graphemes.js';
import { type Unit, units } from '../../src/corpus/ngram/units.js';
import { learn, ngrams } from '../../src/library/corpus.js';
import { loadAnalyser } from '../../src/models/load.js';
import { atOnce } from '../../src/support/work.js';
import { toyAnalyser } from '../analyser/toy.js';
import { sample } from '../markov/channel.js';
import { hasShared, sharedChat } from '../support/shared.js';

const segmenter = new Intl.Segmenter();
const clustersOf = (text: string) =>
  Array.from(segmenter.segment(text.normalize('NFC')), ({ segment }) => segment);

function symbolsOf(text: string, unit: Unit, model?: string) {
  if (unit === 'char') return clustersOf(text);
  const analyser = loadAnalyser(model);
  const tokens = analyser.tokenize(text);
  const { entries } = analyser.scan(text);
  return tokens.map(({ surface, reading, pos }, at) => {
    const { lemma } = analyser.describe(entries[at], surface);
    return { word: surface, lemma, reading: reading || surface, pos: pos[0] }[unit].normalize();
  });
}

const authorOf = (message: number) => `member${message % 3}`;

function naive(messages: string[], n: number, unit: Unit, model?: string) {
  const found = new Map<string, { gram: string; count: number; messages: Set<number> }>();
  let total = 0;
  messages.forEach((text, message) => {
    const symbols = symbolsOf(text, unit, model);
    for (let at = 0; at + n <= symbols.length; at++, total++) {
      const window = symbols.slice(at, at + n);
      const key = JSON.stringify(window);
      const row = found.get(key) ?? {
        gram: window.join(unit === 'char' ? '' : ' '),
        count: 0,
        messages: new Set(),
      };
      row.count++;
      row.messages.add(message);
      found.set(key, row);
    }
  });
  const sorted = [...found.values()].sort((a, b) => b.count - a.count);
  const plain = (rows: typeof sorted) =>
    rows.map(({ gram, count }) => ({ gram, count, frequency: count / total }));
  const isShared = ({ gram, messages: holders }: (typeof sorted)[number]) => {
    const letters = unit === 'char' ? gram : gram.replaceAll(' ', '');
    const isLong = unit === 'char' ? n > 4 : unit !== 'pos' && n > 1 && letters.length > 4;
    return new Set([...holders].map((at) => (isLong ? authorOf(at) : at))).size > 1;
  };
  return {
    total,
    rows: plain(sorted),
    shared: plain(sorted.filter(isShared)),
  };
}

const JOINERS = [
  '\u200d',
  '\ufe0f',
  '\u3099',
  '\u0301',
  'ﾞ',
  '🏽',
  '🇯',
  '\r',
  '\n',
  'ᄀ',
  'ᅡ',
  '\u094d',
  '\u0600',
  '\u20e3',
];
const PLAIN = [
  'か',
  'ｶ',
  'e',
  '👩',
  '❤',
  '가',
  'क',
  '1',
  ' ',
  '　',
  '猫が',
  '走った',
  '𠮷',
  '\ud800',
  '\0',
];
const tangle = (maxLength: number) =>
  fc
    .array(fc.constantFrom(...JOINERS, ...PLAIN), { maxLength, size: 'max' })
    .map((parts) => parts.join(''));

describe('graphemes', () => {
  test('are those of Intl.Segmenter', () => {
    const text = fc.oneof(
      tangle(400),
      fc.string({ unit: 'binary' }),
      fc.string({ unit: 'grapheme' }),
    );
    fc.assert(
      fc.property(text, (it) => void expect(graphemes(it)).toEqual(clustersOf(it))),
      { numRuns: 500 },
    );
  });

  test('every code point that can join a neighbour is known to', () => {
    const assigned = /[^\p{Cn}\p{Co}\p{Cs}\p{Ideographic}가-힣]/u;
    const missed: number[] = [];
    for (let code = 0; code < 0xe1000; code++) {
      const point = String.fromCodePoint(code);
      const text = `猫${point}${point}猫`;
      if (assigned.test(point) && graphemes(text).length !== clustersOf(text).length)
        missed.push(code);
    }
    expect(missed).toEqual([]);
  });

  test('long runs stay whole across chunks', () => {
    expect(graphemes(`あ${'🇯🇵'.repeat(50_000)}`)).toHaveLength(50_001);
    expect(graphemes(`x${'\u0301\u0323'.repeat(500_000)}y`)).toHaveLength(2);
    expect(graphemes(`x${'\u0301'.repeat(100_000)}y`)).toHaveLength(2);
  });
});

test('a count pauses by characters read, though a whole message be one word', () => {
  const corpus = learn(Array.from({ length: 8 }, (_, at) => `${at}${'\u0301\u0323'.repeat(5000)}`));
  const pauses = [...countNgrams(corpus, {})].length;
  expect(pauses - [...countNgrams(learn(['猫']), {})].length).toBeGreaterThanOrEqual(7);
});

describe('counts equal a naive count', () => {
  function expectExact(messages: string[], n: number, unit: Unit, model?: string) {
    const { total, rows, shared } = naive(messages, n, unit, model);
    const analyser = loadAnalyser(model);
    const corpus = learn(
      messages.map((text, at) => ({ text, author: authorOf(at) })),
      analyser,
    );
    expect(ngrams(messages, { n, unit, analyser })).toMatchObject({ total, rows });
    expect(ngrams(corpus, { n, unit })).toMatchObject({ total, rows });
    const table = atOnce(countNgrams(corpus, { n, unit, sharedOnly: true }));
    expect(atOnce(table.countDistinct())).toBe(rows.length);
    expect(atOnce(table.take(Infinity))).toEqual(shared);
  }

  test('on tangled text, however the analyser cuts it', () => {
    const messages = fc.array(
      tangle(12).map((text) => `${text}。`),
      { maxLength: 8 },
    );
    const n = fc.integer({ min: 1, max: 5 });
    fc.assert(
      fc.property(
        messages,
        n,
        fc.constantFrom('char', ...units),
        fc.constantFrom('chat', 'ipadic'),
        expectExact,
      ),
      { numRuns: 400 },
    );
  });

  test.each(units)('on the sample channel, by %s', (unit) => {
    for (const n of [1, 3, 4, 10])
      expectExact(
        sample.map(({ text }) => text),
        n,
        unit,
      );
  });

  test('on a history too large to count whole, where one n-gram fills a cell of the sieve', () => {
    const messages = Array.from({ length: 6000 }, (_, at) => `${'ー'.repeat(20)}${at ** 2}番`);
    const { total, rows } = naive(messages, 3, 'char');
    const corpus = learn(messages);
    const counted = ngrams(corpus, { top: 40 });
    // `distinct` is counted only when it is read, and must be that of the time of the call.
    corpus.add(-1, 'あとから来た発言');
    for (let key = 0; key < 3000; key++) corpus.remove(key);
    expect(counted).toEqual({
      n: 3,
      unit: 'char',
      total,
      distinct: rows.length,
      rows: rows.slice(0, 40),
    });
  });

  test.skipIf(!hasShared)('on real chat', () => {
    const messages = sharedChat('three-person')
      .slice(0, 8000)
      .map(({ text }) => text.trim());
    expectExact(messages, 5, 'char');
    expectExact(messages, 3, 'word');
  });
});

test('a history is read in context, the second time as the first, and as its texts are', () => {
  const messages = [
    '三本の木',
    '本を三 本',
    '学校に行った',
    '実験を行った',
    '1日の朝',
    'あの方が来た方がいい',
  ];
  const corpus = learn(messages);
  const { rows } = naive(messages, 1, 'reading');
  expect(rows.map(({ gram }) => gram)).toEqual(expect.arrayContaining(['イッ', 'オコナッ']));
  for (const source of [corpus, corpus, messages]) {
    expect(ngrams(source, { n: 1, unit: 'reading' }).rows).toEqual(rows);
  }
});

test.each(['word', 'lemma', 'reading'] as const)(
  'a trend by %s has the counts of the past',
  (unit) => {
    const [before, during] = [sample.map(({ text }) => text), Array(9).fill('今日は猫が好き')];
    const corpus = learn([
      ...before.map((text) => ({ text, time: 1 })),
      ...during.map((text) => ({ text, time: Date.now() })),
    ]);
    const past = naive(before, 1, unit);
    const { rows, total } = ngrams(corpus, { unit, sort: 'trend' });
    expect(rows.length).toBeGreaterThan(2);
    for (const { gram, baseline, rise } of rows) {
      const count = past.rows.find((row) => row.gram === gram)?.count ?? 0;
      expect(baseline).toBe(count);
      expect(rise).toBeCloseTo(9 / total / ((count + 0.5) / past.total));
    }
  },
);

test('logDice ranks words that keep together above words that are merely frequent', () => {
  const messages = ['of the', 'of the', 'of the', 'of a', 'in the', 'New York', 'New York'];
  const { rows } = ngrams(messages, { n: 2, unit: 'word', sort: 'collocation', top: 2 });
  expect(rows).toMatchObject([
    { gram: 'New York', logDice: 14 },
    { gram: 'of the', logDice: 14 + Math.log2((2 * 3) / (4 + 4)) },
  ]);
});

test.each([
  ['char', 'ﾈ', ['ネコ', '子ネ']],
  ['word', 'ねこ', ['ネコ が']],
  ['lemma', '走っ', ['が 走る', '走る た']],
  ['reading', '犬', ['イヌ ト']],
  ['pos', '助動詞', ['動詞 助動詞']],
] as const)('by %s, word:%s keeps %j', (unit, word, grams) => {
  const messages = unit === 'char' ? ['ネコ', '子ネ', '犬と'] : ['ネコが走った', '犬とネコヤナギ'];
  expect(ngrams(messages, { n: 2, unit, word }).rows.map(({ gram }) => gram)).toEqual(grams);
});

test('a collocation needs more evidence the more text there is', () => {
  const filler = Array.from({ length: 3000 }, (_, at) => `${'abcde'[at % 5]} ${'vwxyz'[at % 4]}`);
  const messages = [...filler, ...Array(3).fill('rare pair'), ...Array(9).fill('New York')];
  const { rows } = ngrams(messages, { n: 2, unit: 'word', sort: 'collocation' });
  expect(rows[0].gram).toBe('New York');
  expect(rows.map(({ gram }) => gram)).not.toContain('rare pair');
});

test('words to which a dictionary gives no part of speech are counted as *', () => {
  const analyser = toyAnalyser({ 'words.csv': '猫,1,1,1,名詞\nが,1,1,1,*' });
  expect(ngrams('猫が猫', { n: 1, unit: 'pos', analyser }).rows).toMatchObject([
    { gram: '名詞', count: 2 },
    { gram: '*', count: 1 },
  ]);
});
