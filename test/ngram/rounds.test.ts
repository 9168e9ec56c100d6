import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { countNgrams } from '../../src/corpus/ngram/count.js';
import type { Depth } from '../../src/corpus/ngram/depths.js';
import type { HistoryOptions } from '../../src/corpus/ngram/options.js';
import { DAY_MS } from '../../src/corpus/period.js';
import { learn } from '../../src/library/corpus.js';
import { atOnce } from '../../src/support/work.js';
import { sample } from '../markov/channel.js';

// Tiny sieves make a small channel take every turn that a large one can.
const plan = vi.hoisted(() => ({ depths: [] as Depth[] }));
vi.mock('../../src/corpus/ngram/depths.js', () => ({
  FEW_WINDOWS: 0,
  depthsFor: () => [...plan.depths],
}));

const EVERYTHING = { bits: 0, cells: Infinity, stride: 1 };
const now = 100 * DAY_MS;
const corpus = learn(
  sample.map(({ text }, at) => ({
    text,
    author: `member${at % 3}`,
    time: now - (sample.length - at) * ((20 * DAY_MS) / sample.length),
  })),
);

function count(depths: Depth[], options: HistoryOptions, step = Infinity) {
  plan.depths = depths;
  const table = atOnce(countNgrams(corpus, { ...options, now }));
  const rows = [];
  while (table.hasMore) rows.push(...atOnce(table.take(step)));
  const { total, minCount } = table;
  return { rows, total, minCount, distinct: atOnce(table.countDistinct()) };
}

const maybe = <Value>(...values: Value[]) =>
  fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
const options = fc.record({
  n: fc.integer({ min: 2, max: 5 }),
  unit: fc.constantFrom('char', 'word', 'lemma', 'reading', 'pos'),
  sort: fc.constantFrom('count', 'trend', 'collocation'),
  word: maybe('の', 'です', '名詞'),
  author: maybe('member1'),
  period: maybe('week' as const),
  barredWords: maybe(['した', '今日は']),
  sharedOnly: fc.boolean(),
});
const depth = fc.record({
  bits: fc.integer({ min: 2, max: 14 }),
  cells: fc.integer({ min: 1, max: 300 }),
  stride: fc.constantFrom(1, 1, 3),
});

/** As `depthsFor` does, it samples in a first round alone, and only to count everyone's messages. */
const allowed = (depths: Depth[], { sort, word, author, period }: HistoryOptions) =>
  depths.map((it, at) =>
    at === 0 && sort === 'count' && !(word ?? author ?? period) ? it : { ...it, stride: 1 },
  );

test('rounds give the rows of one whole count, in the same order', () => {
  const step = fc.integer({ min: 1, max: 200 });
  fc.assert(
    fc.property(options, fc.array(depth, { maxLength: 3 }), step, (asked, depths, rows) => {
      // In a large history, a collocation with a word is never a pair seen once.
      fc.pre(asked.sort !== 'collocation' || asked.word === undefined || asked.sharedOnly);
      const inRounds = count([...allowed(depths, asked), EVERYTHING], asked, rows);
      expect(inRounds).toEqual(count([EVERYTHING], asked));
    }),
    { numRuns: 200 },
  );
});

test('a count that stops short has every row down to the count that it states', () => {
  fc.assert(
    fc.property(options, fc.array(depth, { minLength: 1, maxLength: 2 }), (some, depths) => {
      const asked = { ...some, sort: 'count', sharedOnly: true } as const;
      const { rows, minCount } = count(allowed(depths, asked), asked);
      expect(rows).toEqual(count([EVERYTHING], asked).rows.filter((row) => row.count >= minCount));
    }),
    { numRuns: 100 },
  );
});
