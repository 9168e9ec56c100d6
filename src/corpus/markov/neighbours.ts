import type { Work } from '../../support/work.js';
import type { Occurrences } from '../occurrences.js';
import { sharedPiece } from '../piece.js';
import { Ranking } from '../ranking.js';
import type { Stream } from '../stream.js';

/** A word seen beside a context, how often, and its first position there. */
export interface Neighbour {
  readonly word: number;
  readonly position: number;
  readonly count: number;
}

const words = sharedPiece;

/** The words that stand on one side of a context. */
export class Neighbours {
  private readonly ranked: Neighbour[] = [];

  /** Those at `offset` from some occurrences. `counts` is by word: all zero, and left so. */
  static *of(
    stream: Stream,
    occurrences: Occurrences,
    offset: number,
    counts: Int32Array,
  ): Work<Neighbours> {
    const found: number[] = [];
    const positions: number[] = [];
    const countIn = (block: Int32Array): void => {
      const { length } = block;
      // Scattered reads overlap if their loop does nothing else.
      for (let at = 0; at < length; at++) words[at] = stream.formAt(block[at] + offset);
      stream.vocabulary.toWords(length);
      for (let at = 0; at < length; at++) {
        if (counts[words[at]]++ > 0) continue;
        found.push(words[at]);
        positions.push(block[at] + offset);
      }
    };
    for (const block of occurrences.blocks()) {
      countIn(block);
      yield;
    }
    const totals = found.map((word) => counts[word]);
    for (const word of found) counts[word] = 0;
    const ranking = yield* Ranking.of(found.length, (a, b) => (totals[a] - totals[b] || b - a) > 0);
    return new Neighbours(occurrences.count, found, positions, totals, ranking);
  }

  /** The lists are in the order of first appearance. */
  private constructor(
    /** How often the context occurs. */
    readonly total: number,
    private readonly words: readonly number[],
    private readonly positions: readonly number[],
    private readonly counts: readonly number[],
    private readonly ranking: Ranking,
  ) {}

  /** How many different words. */
  get size(): number {
    return this.words.length;
  }

  find(word: number): Neighbour | undefined {
    const at = this.words.indexOf(word);
    return at < 0 ? undefined : this.at(at);
  }

  /** Most frequent first, then by first appearance. Only as many are ranked as are read. */
  *[Symbol.iterator](): Iterator<Neighbour> {
    for (let rank = 0; rank < this.size; rank++) {
      if (rank === this.ranked.length) this.ranked.push(this.at(this.ranking.take()));
      yield this.ranked[rank];
    }
  }

  private at(at: number): Neighbour {
    return { word: this.words[at], position: this.positions[at], count: this.counts[at] };
  }
}
