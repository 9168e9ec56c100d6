import { type Hints, splitKind } from '../hmm/hints.js';
import { lettersOf, scripts, shapeOf } from '../hmm/letters.js';
import type { Parameters } from '../hmm/parameters.js';
import { lineage } from '../hmm/state-name.js';
import {
  add,
  largestFirst,
  normalised,
  type Row,
  rowOf,
  scaled,
  type Table,
  total,
} from '../hmm/table.js';
import { hintRates } from './hint-rates.js';

/** Words seen once say how many are still unseen. Those seen this often still say what they are like. */
const RARE_COUNT = 5;
/** A shape that mixes scripts is mostly an accident, and counts only past this many words. */
const MIXED_SHAPE_DISCOUNT = 4;
/** The count of a lone letter of each script, so that any text has a path. Longer shapes get less. */
const UNSEEN_SHAPE = 0.1;
const LONGEST_UNSEEN: Readonly<Record<string, number>> = { あ: 4, 漢: 3, ア: 12 };
/** A kind's states lean on those of its wider group as if that gave it this many words. */
const LEAN = 2;
/** These two keep the lattice small, at little loss. */
const LEAST_SHARE = 0.03;
const MAX_STATES_OF_KIND = 5;

const EVERY_KIND = '';

export interface UnknownWords extends Pick<Parameters, 'letters' | 'dictionary'> {
  /** By kind and state: how many tokens of unknown words a corpus of this size would hold. */
  readonly kinds: Table;
}

/** The rare words of a corpus stand in for the unknown words of the next. `words` is by word. */
export function estimateUnknown(words: Table, hints: Hints): UnknownWords {
  const spelt: Row = new Map();
  const hinted: Row = new Map();
  const statesByGroup: Table = new Map();
  // In a corpus that repeats itself, the rarest words do for those seen once.
  const fewest = [...words.values()].reduce((least, row) => Math.min(least, total(row)), Infinity);
  for (const [word, row] of words) {
    const count = total(row) / fewest;
    if (count > RARE_COUNT) continue;
    const shape = shapeOf(lettersOf(word));
    const weights = hints.weights(word, shape);
    for (const [kind, share] of weights.size > 0 ? normalised(weights) : new Map([[shape, 1]])) {
      if (count === 1) add(weights.size > 0 ? hinted : spelt, kind, share);
      for (const [state, part] of normalised(row)) {
        for (const group of groupsOf(kind)) {
          add(rowOf(statesByGroup, group), state, (share * part) / count);
        }
      }
    }
  }

  const totals = hints.totals();
  const kinds: Table = new Map();
  for (const [kind, count] of [...shapeRates(spelt), ...hintRates(hinted, totals, hints)]) {
    kinds.set(kind, scaled(statesOf(kind, statesByGroup), count));
  }
  const dictionary = new Map([...totals].filter(([kind]) => kinds.has(kind)));
  return { kinds, dictionary, letters: estimateLetters(words) };
}

function shapeRates(once: Row): Row {
  const rates: Row = new Map();
  for (const [shape, count] of once) {
    const rate = new Set(shape).size > 1 ? count - MIXED_SHAPE_DISCOUNT : count;
    if (rate > 0) rates.set(shape, rate);
  }
  for (const sign of Object.keys(scripts)) {
    for (let length = 1; length <= (LONGEST_UNSEEN[sign] ?? 1); length++) {
      add(rates, sign.repeat(length), UNSEEN_SHAPE / length);
    }
  }
  return rates;
}

/** From the widest down to the kind itself: by the dictionary's class, or by the last script. */
function groupsOf(kind: string): string[] {
  const { shape, wordClass } = splitKind(kind);
  const groups = wordClass ? lineage(wordClass).map((group) => `@${group}`) : [`~${shape.at(-1)}`];
  return [EVERY_KIND, ...groups, kind];
}

/** P(state | kind). */
function statesOf(kind: string, statesByGroup: Table): Row {
  let shares: Row = new Map();
  for (const group of groupsOf(kind)) {
    const counts = statesByGroup.get(group);
    if (!counts) continue;
    const mixed = scaled(shares, Math.min(LEAN, total(counts) / 2));
    for (const [state, count] of counts) add(mixed, state, count);
    const ranked = largestFirst(normalised(mixed)).slice(0, MAX_STATES_OF_KIND);
    shares = normalised(new Map(ranked.filter(([, share], n) => n === 0 || share >= LEAST_SHARE)));
  }
  return shares;
}

/** Each word counts once, since an unknown word is more like the rare ones than the frequent. */
function estimateLetters(words: Table): Row {
  const counts: Row = new Map();
  for (const word of words.keys()) {
    for (const character of word.replaceAll(' ', '')) add(counts, character, 1);
  }
  const byScript: Table = new Map();
  for (const [character, count] of counts) {
    rowOf(byScript, shapeOf(lettersOf(character))).set(character, count);
  }
  // Witten-Bell: as many counts are kept for unseen characters as there are seen ones.
  const rows = [...byScript.values()].map((row) => scaled(row, 1 / (total(row) + row.size)));
  return new Map(rows.flatMap((row) => [...row]));
}
