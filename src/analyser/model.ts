import type { Work } from '../support/work.js';
import type { AddedWord } from './dictionary/added-words.js';
import type { Costs } from './lattice/costs.js';
import type { Lattice } from './lattice/lattice.js';
import type { Morpheme } from './token.js';

/** Where words and costs come from. Every search runs over any model alike. */
export interface Model {
  readonly costs: Costs;
  /** An HMM has these. Its integer costs are these, rounded. */
  readonly probabilities?: Probabilities;
  /** Adds the words of a text to an empty lattice. */
  fill(text: string, lattice: Lattice): void;
  /** A quick test, with an empty lattice to work in. False only if `fill` is the same without those words. */
  mayUseAddedWords?(text: string, lattice: Lattice): boolean;
  /** What holds for an entry however it is spelt. An empty lemma stands for the surface. */
  morpheme(entry: number): Morpheme;
  /** What `--format mecab` prints after the surface. */
  feature(entry: number): string;
  /** The same model with these words too, in place of any added before. */
  withWords(words: readonly AddedWord[]): Work<Model>;
}

/** As natural logarithms. */
export interface Probabilities {
  word(entry: number, surface: string, surcharge: number): number;
  transition(rightId: number, leftId: number): number;
}
