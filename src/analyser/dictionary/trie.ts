import type { Lattice } from '../lattice/lattice.js';

/** A cell is four values side by side, so that a step reads one cache line. */
export const enum Cell {
  Base,
  Check,
  FirstEntry,
  /** How many entries it has, under the bits of `Absent`. */
  Summary,
  Size,
}

/**
 * Codes fall into 16 classes, and a cell has a bit set for each class in which it has no child.
 * Most steps fail, and this fails them without reading another cell from memory.
 */
export const enum Absent {
  Shift = 16,
  ClassMask = 15,
}

export const MAX_HOMOGRAPHS = 2 ** Absent.Shift - 1;

export const enum At {
  Root = 0,
  Nowhere = -1,
}

export const enum Unit {
  /** Stands in a text's units for a mark that belongs to the character before it. */
  Joined = -1,
}

/**
 * A double array over UTF-16 units. The child of a cell by a unit is at its base plus the unit's
 * code, if that cell's check points back. A cell where a word ends names the word's entries.
 */
export interface Trie {
  /** By unit. Frequent units have small codes, and those in no word have 0. */
  readonly codes: Uint16Array;
  readonly cells: Int32Array;
}

/** Where a cell's child by a unit would be. For an absent class it is the root, which is nobody's child. */
export const placeOfChild = (
  codes: Uint16Array,
  cells: Int32Array,
  cell: number,
  unit: number,
): number => {
  const code = codes[unit];
  const absent = cells[(cell + Cell.Summary) | 0] >> (Absent.Shift + (code & Absent.ClassMask));
  return (cells[cell + Cell.Base] + code * Cell.Size) & ((absent & 1) - 1);
};

const child = (codes: Uint16Array, cells: Int32Array, cell: number, unit: number): number => {
  const next = placeOfChild(codes, cells, cell, unit);
  return cells[(next + Cell.Check) | 0] === cell ? next : At.Nowhere;
};

/** How many entries end at a cell. */
export const entryCount = (cells: Int32Array, cell: number): number =>
  cells[(cell + Cell.Summary) | 0] & ((1 << Absent.Shift) - 1);

export function step({ codes, cells }: Trie, cell: number, unit: number): number {
  return child(codes, cells, cell, unit);
}

/** The entries spelt exactly as `surface`. */
export function findEntries(trie: Trie, surface: string): number[] {
  let cell = At.Root;
  for (let at = 0; at < surface.length && cell !== At.Nowhere; at++) {
    cell = step(trie, cell, surface.charCodeAt(at));
  }
  if (cell === At.Nowhere) return [];
  return Array.from(
    { length: entryCount(trie.cells, cell) },
    (_, n) => trie.cells[cell + Cell.FirstEntry] + n,
  );
}

/**
 * Adds every word that begins at `start`; `units` ends in 0, which no word holds. Returns where the
 * longest ends, or 0 if there is none.
 */
export function addPrefixes(
  { codes, cells }: Trie,
  units: Int32Array,
  lattice: Lattice,
  from: number,
  start: number,
): number {
  let longest = 0;
  let end = start;
  let cell = child(codes, cells, At.Root, units[end]);
  for (; cell !== At.Nowhere; cell = child(codes, cells, cell, units[end])) {
    do end++;
    while (units[end] === Unit.Joined);
    if (addEntries(cells, cell, lattice, from, start, end, 0)) longest = end;
  }
  return longest;
}

/** Adds the entries of the word that ends at `cell`. Returns whether a word ends there. */
export function addEntries(
  cells: Int32Array,
  cell: number,
  lattice: Lattice,
  from: number,
  start: number,
  end: number,
  surcharge: number,
): boolean {
  const count = entryCount(cells, cell);
  if (count === 0) return false;
  const first = cells[(cell + Cell.FirstEntry) | 0];
  lattice.add(from, start, end, first, (first + count - 1) | 0, surcharge);
  return true;
}
