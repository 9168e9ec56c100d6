import { hintRates } from './hint-rates.js';
import { type Hints, splitKind } from './hints.js';
import { lettersOf, scripts, shapeOf } from './letters.js';
import type { Parameters } from './parameters.js';
import { lineage } from './state-name.js';
import {
  add,
  largestFirst,
  normalised,
  type Row,
  rowOf,
  scaled,
  type Table,
  total,
} from './table.js';

/** Words seen once say how many are still unseen; those seen this often still say what they are like. */
const RARE_COUNT = 5;
/** The count of a shape that no rare word has, where any text needs it or a kindred one is seen. */
const UNSEEN_SHAPE = 0.1;
/** A kind leans on its wider group as if that gave it this many words. */
const LEAN = 2;
/** A state with less than this share of a kind is left out, which keeps the lattice small. */
const LEAST_SHARE = 0.01;
const MAX_STATES_OF_KIND = 8;

const ANY = '';

export interface UnknownWords extends Pick<Parameters, 'letters' | 'dictionary'> {
  /** By kind and state: how many tokens of unknown words a corpus of this size would hold. */
  readonly kinds: Table;
}

/** The rare words of a corpus stand in for the unknown words of the next. `words` is by word. */
export function estimateUnknown(words: Table, hints: Hints): UnknownWords {
  const totals = hints.totals();
  const unseen: Row = new Map();
  const hinted: Row = new Map();
  const states: Table = new Map();
  const fewest = [...words.values()].reduce((least, row) => Math.min(least, total(row)), Infinity);
  for (const [word, row] of words) {
    const count = total(row) / fewest;
    if (count > RARE_COUNT) continue;
    const shape = shapeOf(lettersOf(word));
    const weights = hints.weights(word, shape);
    for (const [kind, share] of weights.size > 0 ? normalised(weights) : [[shape, 1] as const]) {
      if (count === 1) add(weights.size > 0 ? hinted : unseen, kind, share);
      for (const group of groupsOf(kind)) {
        for (const [state, part] of normalised(row))
          add(rowOf(states, group), state, (share * part) / count);
      }
    }
  }

  for (const [kind, count] of unseen) {
    if (/^(.)\1*$/.test(kind)) continue;
    if (count > 1.5) unseen.set(kind, count - 1.5);
    else unseen.delete(kind);
  }
  for (const [sign, { run }] of Object.entries(scripts)) {
    const longest = run ? 1 : (LONGEST[sign] ?? 1);
    for (let length = 1; length <= longest; length++)
      add(unseen, sign.repeat(length), UNSEEN_SHAPE / length);
  }
  const kinds: Table = new Map();
  for (const [kind, count] of [...unseen, ...hintRates(hinted, totals, hints)]) {
    kinds.set(kind, scaled(statesOf(kind, states), count));
  }
  const dictionary = new Map([...totals].filter(([kind]) => kinds.has(kind)));
  return { kinds, dictionary, letters: estimateLetters(words) };
}

const LONGEST: Readonly<Record<string, number>> = { あ: 4, 漢: 3, ア: 12 };

/** From the widest down to the kind itself. */
function groupsOf(kind: string): string[] {
  const { shape, wordClass } = splitKind(kind);
  const groups = wordClass ? lineage(wordClass).map((group) => `@${group}`) : [`${shape.at(-1)}~`];
  return [ANY, ...groups, kind];
}

/** P(state | kind). */
function statesOf(kind: string, states: Table): Row {
  let shares: Row = new Map();
  for (const group of groupsOf(kind)) {
    const counts = states.get(group);
    if (!counts) continue;
    const mixed = scaled(shares, group.includes('@') && group === kind ? LEAN : 0.3);
    for (const [state, count] of counts) add(mixed, state, count);
    const ranked = largestFirst(normalised(mixed)).slice(0, MAX_STATES_OF_KIND);
    shares = normalised(new Map(ranked.filter(([, share], n) => n === 0 || share >= LEAST_SHARE)));
  }
  return shares;
}

/** Each word counts once, since an unknown word is more like the rare ones than the frequent. */
function estimateLetters(words: Table): Row {
  const byScript: Table = new Map();
  for (const word of words.keys()) {
    for (const { text, script } of lettersOf(word)) {
      const characters = scripts[script].run ? text : [...text].slice(0, 1);
      for (const character of characters)
        add(rowOf(byScript, shapeOf(lettersOf(character))), character, 1);
    }
  }
  // Witten-Bell: as many counts are kept for unseen characters as there are seen ones.
  return new Map(
    [...byScript.values()].flatMap((row) => [...scaled(row, 1 / (total(row) + row.size))]),
  );
}
