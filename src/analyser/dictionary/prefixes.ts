import { oncePer } from '../../support/memo.js';
import { lattice as sharedLattice } from '../lattice/lattice.js';
import { barredBetween, Mask, type Neighbours } from './neighbours.js';
import { At, Cell, child, entryCount, type Trie, Unit } from './trie.js';

// A constant of this module, for the reason given in lattice.ts.
const lattice = sharedLattice;

export const enum Found {
  /** There are words, but their neighbours bar them all. */
  OnlyBarred = -1,
}

/**
 * Adds every word that begins at `start` to the lattice, but for those that `neighbours` bar there.
 * `units` ends in 0, which no word holds. Returns where the longest word ends, or 0 if there is none.
 */
export const addPrefixes = (
  { codes, cells }: Trie,
  neighbours: Neighbours | undefined,
  units: Int32Array,
  from: number,
  start: number,
): number => {
  const before = start > 0 ? units[(start - 1) | 0] : 0;
  let longest = 0;
  let end = start | 0;
  for (let cell = child(codes, cells, At.Root, units[end]); cell !== At.Nowhere; ) {
    do end = (end + 1) | 0;
    while (units[end] === Unit.Joined);
    const after = units[end];
    const count = entryCount(cells, cell);
    if (count > 0) {
      const first = cells[(cell + Cell.FirstEntry) | 0];
      let low = 0;
      let high = (count - 1) | 0;
      if (neighbours !== undefined && count <= Mask.MaxHomographs) {
        // An arc is a range of entries, so it runs from the first that is kept to the last.
        const kept = ~barredBetween(neighbours, first, before, after) & ((1 << count) - 1);
        low = 31 - Math.clz32(kept & (-kept | 0));
        high = 31 - Math.clz32(kept);
      }
      if (high >= 0) {
        lattice.add(from | 0, start | 0, end, (first + low) | 0, (first + high) | 0, 0);
        longest = end;
      } else if (longest === 0) longest = Found.OnlyBarred;
    }
    cell = child(codes, cells, cell, after);
  }
  return longest;
};

export type AddPrefixes = (units: Int32Array, from: number, start: number) => number;

/** `addPrefixes` for one dictionary. V8 compiles its arrays in as constants while it is the only one. */
export const prefixesIn = oncePer(
  (dictionary: { trie: Trie; neighbours?: Neighbours }): AddPrefixes => {
    // Only a `const` can be compiled in, and no parameter.
    const { trie, neighbours } = dictionary;
    const addKnown: AddPrefixes = (units, from, start) =>
      addPrefixes(trie, neighbours, units, from, start);
    return addKnown;
  },
);
