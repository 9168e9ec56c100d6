import type { BarredWords } from '../barred.js';
import type { Stream } from '../stream.js';
import type { Random } from './random.js';
import type { Role } from './roles.js';
import type { Syntax } from './syntax.js';
import type { Piece, Side } from './walk.js';

/** What a style works with. */
export interface Materials {
  readonly stream: Stream;
  readonly syntax: Syntax;
  readonly barred: BarredWords;
  readonly random: Random;
}

export const enum Sense {
  /** It is like the noun that it replaces, and its class was seen with the predicate: ラーメンを食べる. */
  Usual,
  /** One of those holds, or the predicate suits nearly anything. */
  Likely,
  /** It is an object, or is called something, or both nouns are alive: 部長を冷凍した. */
  Possible,
  /** Neither is alive, and grammar alone joins them: 雪が立っています. */
  Absurd,
}

/** What a walk must live up to. A style lowers it as attempts fail. */
export interface Standard {
  /** A count and not a time, so that a seed gives the same on a busy machine. */
  readonly attempts: number;
  /** A small history meets a high standard in so few ways that it would repeat itself, so it gets fewer attempts. */
  readonly messagesPerAttempt?: number;
  /**
   * `strict` turns only where grammar and sense allow. `loose` asks only that the two phrases have
   * one shape, and `none` is the bare chain.
   */
  readonly grammar: 'strict' | 'loose' | 'none';
  /** Begins only with a noun that has a modifier. */
  readonly isPicky?: boolean;
  /** How far a noun may stray from where nouns of its class were seen. */
  readonly sense: Sense;
  /** Only for a history that meets no other: once one has, a repeat is better than this. */
  readonly isLastResort?: boolean;
  /** Only where a word was asked for. */
  readonly needsWord?: boolean;
  /** Only for chains of this order or more. */
  readonly minOrder?: number;
  /** The kinds of turn that it may make, a bit for each. */
  readonly turns: number;
  readonly maxTurns: number;
  /** In the style's own measure. */
  readonly minSize: number;
  readonly maxSize: number;
  /** May begin and end with any word, and not only as some message does. */
  readonly cuts?: boolean;
  /** May read on past the end of a sentence. */
  readonly runsOn?: boolean;
}

export interface Style {
  readonly standards: readonly Standard[];
  /** The size of the words from `from` up to `to` at one end of a text; NaN if they cannot stand there. */
  measure(roles: readonly Role[], from: number, to: number, side: Side): number;
  /** How much more a text of this size may take. */
  room(standard: Standard, size: number, givenWords: number): number;
  /** The lines to show, or undefined if the walk will not do. */
  finish(materials: Materials, pieces: readonly Piece[]): string[] | undefined;
}
