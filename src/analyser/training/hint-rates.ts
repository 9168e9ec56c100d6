import { type Hints, splitKind } from '../hmm/hints.js';
import { lettersOf, shapeOf } from '../hmm/letters.js';
import { lineage } from '../hmm/state-name.js';
import { add, largestFirst, normalised, type Row } from '../hmm/table.js';

/** A kind's rate leans on its family's as if that gave it this many words. */
const RATE_LEAN = 0.2;
/** The count of a family that the corpus never shows. */
const UNSEEN_FAMILY = 0.1;
/** Rarer kinds are not worth their lines in the file: their words are spelt out like any others. */
const MAX_KINDS = 3000;
/** So, too, is a kind that the corpus writes as one word less often than this. */
const LEAST_WHOLE = 0.4;
/** That share leans on the family's as if that gave it this many words. */
const WHOLE_LEAN = 2;
/** Kinds of one word class, first script and length are a family. Lengths from this on are one. */
const LONG = 4;

/**
 * By kind of dictionary word: how many unknown tokens it makes, given how many words of it the
 * corpus has `once`.
 */
export function hintRates(once: Row, totals: Row, hints: Hints): Row {
  const cut: Row = new Map();
  for (const phrase of hints.phrases) {
    const weights = hints.entryWeights(phrase, shapeOf(lettersOf(phrase)));
    for (const [kind, share] of normalised(weights)) add(cut, kind, share);
  }
  const [familyOnce, familyCut, familyTotals] = [once, cut, totals].map(byFamily);

  const rates: Row = new Map();
  for (const [kind, weight] of totals) {
    const family = familyOf(kind);
    const seen = once.get(kind) ?? 0;
    const familySeen = (familyOnce.get(family) ?? 0) + UNSEEN_FAMILY;
    const expected = (familySeen * weight) / (familyTotals.get(family) ?? weight);
    // As one word, a phrase is far likelier than its parts by chance, and would win at any rate.
    const familyWhole = familySeen / (familySeen + (familyCut.get(family) ?? 0));
    const whole = (seen + WHOLE_LEAN * familyWhole) / (seen + (cut.get(kind) ?? 0) + WHOLE_LEAN);
    const rate = (((seen + RATE_LEAN) * expected) / (expected + RATE_LEAN)) * whole;
    if (whole >= LEAST_WHOLE) rates.set(kind, rate);
  }
  return new Map(largestFirst(rates).slice(0, MAX_KINDS));
}

function familyOf(kind: string): string {
  const { shape, mark, wordClass = '' } = splitKind(kind);
  return [lineage(wordClass)[0], mark, shape[0], Math.min(shape.length, LONG)].join();
}

function byFamily(row: Row): Row {
  const sums: Row = new Map();
  for (const [kind, value] of row) add(sums, familyOf(kind), value);
  return sums;
}
