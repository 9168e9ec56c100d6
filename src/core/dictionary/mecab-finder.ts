import { type Lattice, USUAL_ROOM } from '../lattice/lattice.js';
import { type Characters, MAX_CATEGORIES } from './char-def.js';
import type { Lexicon } from './dictionary.js';
import { addPrefixes, type Trie } from './trie.js';

/** MeCab guesses no run longer than this many characters. */
const MAX_GROUP = 25;
const CATEGORY_BITS = (1 << MAX_CATEGORIES) - 1;

const buffer = { units: new Int32Array(USUAL_ROOM) };

/** Finds words by MeCab's rules: known words by prefix, and guesses from the kind of character. */
export class MecabFinder {
  private readonly kinds: Int32Array;
  private readonly rules: readonly {
    invoke: boolean;
    group: boolean;
    length: number;
    first: number;
    last: number;
  }[];

  constructor(
    private readonly trie: Trie,
    private readonly addedTrie: Trie | undefined,
    guesses: Lexicon['guesses'],
    { categories, kinds }: Characters,
  ) {
    this.kinds = kinds;
    this.rules = categories.map(({ name, invoke, group, length }) => {
      const [first, last] = guesses[name];
      return { invoke, group, length, first, last };
    });
  }

  /** How a word is spelt in the trie: MeCab matches it exactly. */
  key(surface: string): string {
    return surface;
  }

  fill(text: string, lattice: Lattice): void {
    const { length } = text;
    if (length >= buffer.units.length) buffer.units = new Int32Array(length + 1);
    const { units } = buffer;
    for (let at = 0; at < length; at++) units[at] = text.charCodeAt(at);
    units[length] = 0;

    const { kinds, rules, trie, addedTrie } = this;
    const space = kinds[0x20] & CATEGORY_BITS;
    for (let from = 0; from < length; from++) {
      if (!lattice.reaches(from)) continue;
      const start = kinds[units[from]] & space ? this.runEnd(from, length, length + 1) : from;
      if (start === length) {
        if (!lattice.reaches(length)) lattice.end = from;
        continue;
      }
      const { invoke, first, last } = rules[kinds[units[start]] >> MAX_CATEGORIES];
      // Guesses go in first, so that a known word wins a tie with one.
      const guessed = invoke && this.guess(lattice, from, start, length);
      let longest = addPrefixes(trie, units, lattice, from, start);
      if (addedTrie) longest |= addPrefixes(addedTrie, units, lattice, from, start);
      if (longest > 0 || guessed) continue;
      if (invoke || !this.guess(lattice, from, start, length)) {
        lattice.add(from, start, nextCharacter(start), first, last, 0);
      }
    }
  }

  /** Adds the unknown words that the rules of char.def allow. Returns whether there are any. */
  private guess(lattice: Lattice, from: number, start: number, limit: number): boolean {
    const { units } = buffer;
    const kind = this.kinds[units[start]];
    const { group, length, first, last } = this.rules[kind >> MAX_CATEGORIES];
    const groupEnd = group ? this.runEnd(start, limit, MAX_GROUP) : 0;
    if (groupEnd > 0) lattice.add(from, start, groupEnd, first, last, 0);

    let end = nextCharacter(start);
    for (let count = 1; count <= length && end !== groupEnd; count++) {
      lattice.add(from, start, end, first, last, 0);
      if (end === limit || !shareCategory(kind, this.kinds[units[end]])) break;
      end = nextCharacter(end);
    }
    return groupEnd > 0 || length > 0;
  }

  /** The end of the run in which each character shares a category with the last; 0 if too long. */
  private runEnd(start: number, limit: number, maxCount: number): number {
    const { kinds } = this;
    const { units } = buffer;
    let kind = kinds[units[start]];
    let end = nextCharacter(start);
    for (let count = 1; end < limit && shareCategory(kind, kinds[units[end]]); count++) {
      if (count === maxCount) return 0;
      kind = kinds[units[end]];
      end = nextCharacter(end);
    }
    return end;
  }
}

function shareCategory(a: number, b: number): boolean {
  return (a & b & CATEGORY_BITS) !== 0;
}

function nextCharacter(at: number): number {
  const { units } = buffer;
  const isPair = (units[at] & 0xfc00) === 0xd800 && (units[at + 1] & 0xfc00) === 0xdc00;
  return isPair ? at + 2 : at + 1;
}
