import { UsageError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import type { IndexedStream } from '../corpus.js';
import { Occurrences } from '../occurrences.js';
import type { Run } from '../run.js';
import { Neighbours } from './neighbours.js';
import { wording } from './wording.js';

export const MAX_ORDER = 3;
const RECENT_WORDS = 64;

export interface ChainOptions {
  /** How many words back the next one depends on: 1, the default, to 3. */
  readonly order?: number;
  /** Counts this member's messages alone. */
  readonly author?: string;
}

/**
 * The Markov chain over word numbers. It knows no language and holds no table: the word after a
 * random occurrence of a context is distributed exactly as P(word | context).
 */
export class MarkovChain {
  static *open(stream: IndexedStream, { order = 1, author }: ChainOptions = {}): Work<MarkovChain> {
    if (!Number.isInteger(order) || order < 1 || order > MAX_ORDER) {
      throw new UsageError(wording.badOrder(MAX_ORDER));
    }
    const indexes: (readonly Run[])[] = [];
    for (let width = 1; width <= order; width++) indexes.push(yield* stream.phrases(width, author));
    return new MarkovChain(stream, indexes);
  }

  /** A search asks for BOS and a few particles again and again. */
  private readonly recent: { word: number; occurrences: Occurrences }[] = new Array(RECENT_WORDS);
  /** By word. Each tally uses it in turn. */
  private counts: Int32Array | undefined;

  private constructor(
    readonly stream: IndexedStream,
    private readonly indexes: readonly (readonly Run[])[],
  ) {}

  get order(): number {
    return this.indexes.length;
  }

  /** A context has 1 to `order` words. One boundary at its start stands for any padding with BOS. */
  find(context: readonly number[]): Occurrences {
    if (context.length === 1) return this.findWord(context[0]);
    return new Occurrences(this.stream, this.indexes[context.length - 1], context);
  }

  findWord(word: number): Occurrences {
    const slot = word % RECENT_WORDS;
    if (this.recent[slot]?.word !== word) {
      const occurrences = new Occurrences(this.stream, this.indexes[0], [word]);
      this.recent[slot] = { word, occurrences };
    }
    return this.recent[slot].occurrences;
  }

  /** C(context, word) for every word. */
  followers(context: readonly number[]): Work<Neighbours> {
    return this.tally(this.find(context), context.length);
  }

  /** The same for the words before a context. */
  predecessors(context: readonly number[]): Work<Neighbours> {
    return this.tally(this.find(context), -1);
  }

  private tally(occurrences: Occurrences, offset: number): Work<Neighbours> {
    this.counts ??= new Int32Array(this.stream.vocabulary.surfaces.size);
    return Neighbours.of(this.stream, occurrences, offset, this.counts);
  }
}
