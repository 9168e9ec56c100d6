import type { Lattice } from '../lattice/lattice.js';
import { type Characters, Kind } from './char-def.js';
import type { Dictionary } from './dictionary.js';
import type { Finder } from './finder.js';
import { type AddKnown, prefixesIn, unitsFor } from './prefixes.js';
import { addPrefixes, type Trie } from './trie.js';

/** MeCab guesses no run longer than this many characters. */
const MAX_GROUP = 25;

/** The text's units, with a 0 after the last, and the kind of each. */
const buffer = { units: unitsFor(0), kinds: new Int32Array(unitsFor(0).length) };

/** Finds words by MeCab's rules: known words by prefix, and guesses from the kind of character. */
export class MecabFinder implements Finder {
  private readonly addKnown: AddKnown;
  private readonly kinds: Int32Array;
  private readonly rules: readonly {
    group: boolean;
    length: number;
    first: number;
    last: number;
  }[];

  constructor(
    private readonly dictionary: Dictionary<Characters>,
    private readonly addedTrie?: Trie,
  ) {
    const { guesses, characters } = dictionary;
    const { categories, kinds } = characters;
    this.addKnown = prefixesIn(dictionary);
    this.kinds = kinds;
    this.rules = categories.map(({ name, group, length }) => {
      const [first, last] = guesses[name];
      return { group, length, first, last };
    });
  }

  withWords(added: Trie | undefined): MecabFinder {
    return new MecabFinder(this.dictionary, added);
  }

  /** MeCab matches a word exactly. */
  key(surface: string): string {
    return surface;
  }

  fill(text: string, lattice: Lattice): void {
    read(text, this.kinds);
    const { length } = text;
    const { units, kinds } = buffer;
    const { addKnown, addedTrie } = this;
    const space = this.kinds[0x20] & Kind.Categories;
    for (let from = 0; from < length; from++) {
      if (!lattice.reaches(from)) continue;
      const start = kinds[from] & space ? runEnd(from, length) : from;
      if (start === length) {
        if (!lattice.reaches(length)) lattice.end = from;
        continue;
      }
      // Guesses go in first, so that a known word wins a tie with one.
      const invoke = (kinds[start] & Kind.Invoke) !== 0;
      const guessed = invoke && this.guess(lattice, from, start);
      let longest = addKnown(from, start);
      if (addedTrie) longest |= addPrefixes(addedTrie, units, lattice, from, start);
      if (longest > 0 || guessed) continue;
      if (invoke || !this.guess(lattice, from, start)) {
        const { first, last } = this.rules[kinds[start] >> Kind.MainShift];
        lattice.add(from, start, nextCharacter(start), first, last, 0);
      }
    }
  }

  /** Adds the unknown words that the rules of char.def allow. Returns whether there are any. */
  private guess(lattice: Lattice, from: number, start: number): boolean {
    const { kinds } = buffer;
    const { group, length, first, last } = this.rules[kinds[start] >> Kind.MainShift];
    const groupEnd = group ? runEnd(start, MAX_GROUP) : 0;
    if (groupEnd > 0) lattice.add(from, start, groupEnd, first, last, 0);

    let end = nextCharacter(start);
    for (let count = 1; count <= length && end !== groupEnd; count++) {
      lattice.add(from, start, end, first, last, 0);
      if (!shareCategory(kinds[start], kinds[end])) break;
      end = nextCharacter(end);
    }
    return groupEnd > 0 || length > 0;
  }
}

const read = (text: string, kindOf: Int32Array): void => {
  const { length } = text;
  if (buffer.units !== unitsFor(length)) {
    buffer.units = unitsFor(length);
    buffer.kinds = new Int32Array(buffer.units.length);
  }
  const { units, kinds } = buffer;
  for (let at = 0; at < length; at++) {
    const unit = text.charCodeAt(at);
    units[at] = unit;
    kinds[at] = kindOf[unit];
  }
  units[length] = 0;
  kinds[length] = 0;
};

/** The end of the run in which each character shares a category with the last; 0 if too long. */
const runEnd = (start: number, maxCount: number): number => {
  const { kinds } = buffer;
  let last = start;
  let end = nextCharacter(start);
  for (let count = 1; shareCategory(kinds[last], kinds[end]); count++) {
    if (count === maxCount) return 0;
    last = end;
    end = nextCharacter(end);
  }
  return end;
};

const shareCategory = (a: number, b: number): boolean => (a & b & Kind.Categories) !== 0;

const nextCharacter = (at: number): number => {
  const { units } = buffer;
  const isPair = (units[at] & 0xfc00) === 0xd800 && (units[at + 1] & 0xfc00) === 0xdc00;
  return isPair ? at + 2 : at + 1;
};
