import { oncePer } from '../../support/memo.js';
import { lattice as sharedLattice, USUAL_ROOM } from '../lattice/lattice.js';
import { barredBy, Mask, type Neighbours } from './neighbours.js';
import {
  At,
  Cell,
  entryCount as importedCount,
  placeOfChild as importedPlace,
  type Trie,
  Unit,
} from './trie.js';

// Constants of this module, for the reason given in lattice.ts.
const lattice = sharedLattice;
const placeOfChild = importedPlace;
const entryCount = importedCount;
const text = { units: new Int32Array(USUAL_ROOM) };

/** Where a finder puts the units of a text to be looked up, and after them a 0, which no word holds. */
export function unitsFor(length: number): Int32Array {
  if (length >= text.units.length) text.units = new Int32Array(length + 1);
  return text.units;
}

export const enum Found {
  /** There are words, but their neighbours bar them all. */
  OnlyBarred = -1,
}

/** As `addPrefixes`, but it leaves out the words that their neighbours bar. */
export type AddKnown = (from: number, start: number) => number;

/** A dictionary has one such function, so that V8 can compile its arrays into it as constants. */
export const prefixesIn = oncePer(
  (dictionary: { trie: Trie; neighbours?: Neighbours }): AddKnown => {
    const { codes, cells } = dictionary.trie;
    const barredBetween = dictionary.neighbours && barredBy(dictionary.neighbours);
    return function addKnown(from, start) {
      const { units } = text;
      const before = start > 0 ? units[(start - 1) | 0] : 0;
      let longest = 0;
      let end = start | 0;
      let parent = At.Root;
      let cell = placeOfChild(codes, cells, parent, units[end]);
      let check = cells[(cell + Cell.Check) | 0];
      while (check === parent) {
        do end = (end + 1) | 0;
        while (units[end] === Unit.Joined);
        const after = units[end];
        const count = entryCount(cells, cell);
        const first = cells[(cell + Cell.FirstEntry) | 0];
        // The next cell is on its way from memory while this one's words are added.
        parent = cell;
        cell = placeOfChild(codes, cells, parent, after);
        check = cells[(cell + Cell.Check) | 0];
        if (count === 0) continue;
        let low = 0;
        let high = (count - 1) | 0;
        if (barredBetween !== undefined && count <= Mask.MaxHomographs) {
          // An arc is a range of entries, so it runs from the first that is kept to the last.
          const kept = ~barredBetween(first, before, after) & ((1 << count) - 1);
          low = 31 - Math.clz32(kept & (-kept | 0));
          high = 31 - Math.clz32(kept);
        }
        if (high >= 0) {
          lattice.add(from | 0, start | 0, end, (first + low) | 0, (first + high) | 0, 0);
          longest = end;
        } else if (longest === 0) longest = Found.OnlyBarred;
      }
      return longest;
    };
  },
);
