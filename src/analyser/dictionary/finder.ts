import type { Lattice } from '../lattice/lattice.js';
import type { Trie } from './trie.js';

/** The rules by which a dictionary's words, and guesses at unknown ones, are found in a text. */
export interface Finder {
  /** Adds the words of a text to an empty lattice. */
  fill(text: string, lattice: Lattice): void;
  /** As in `Model`. */
  mayUseAddedWords?(text: string, lattice: Lattice): boolean;
  /** How a word must be spelt in a trie for these rules to find it. */
  key(surface: string): string;
  /** The same rules, looking in a trie of a user's words too, in place of any before. */
  withWords(added: Trie | undefined): Finder;
}

/** What an unknown word pays for its spelling, by the first entry of its kind and its length. */
export type SpellingCost = (entry: number, length: number) => number;
