import type { BarredWords } from '../barred.js';
import type { Vocabulary } from '../vocabulary.js';
import type { Random } from './random.js';
import type { TraitsOf } from './traits.js';
import type { Piece, Steering } from './walk.js';

/** What a style works with. */
export interface Materials {
  readonly vocabulary: Vocabulary;
  readonly tokenCount: number;
  readonly traits: TraitsOf;
  readonly barred: BarredWords;
  readonly random: Random;
}

/** One try at a text of some style: it steers a walk, and then judges where that went. */
export interface Attempt extends Steering {
  /** The lines to show, or undefined if the walk will not do. */
  finish(pieces: readonly Piece[]): string[] | undefined;
}

export interface Style {
  /** A count and not a time, so that a seed gives the same on a busy machine. */
  readonly attempts: number;
  /** `start` holds the words asked for, if any; `tried` counts the attempts that failed. */
  begin(materials: Materials, start: readonly Piece[], tried: number): Attempt;
}
