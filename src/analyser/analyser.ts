import { UserError } from '../support/errors.js';
import { atOnce, type Work } from '../support/work.js';
import type { AddedWord } from './dictionary/added-words.js';
import type { LatticeDrawing } from './drawing.js';
import { guessReading } from './kana.js';
import { bestPath, furthestReach } from './lattice/best-path.js';
import { Entry } from './lattice/costs.js';
import { Graph, type Node } from './lattice/graph.js';
import { lattice } from './lattice/lattice.js';
import type { Path } from './lattice/path.js';
import type { Model } from './model.js';
import { checkPathCount, Rivals } from './rivals.js';
import type { Analysis, Morpheme, Token } from './token.js';
import { wording } from './wording.js';

export const MAX_TEXT_LENGTH = 10_000_000;

/** An entry's morpheme, decoded once. */
interface Described extends Morpheme {
  /** A known word's own spelling, once that has been seen. */
  spelling: string | undefined;
}

/** Splits text into morphemes by one model. */
export class Analyser {
  private readonly added = new Map<number, Described>();

  constructor(
    readonly model: Model,
    private readonly shared: (Described | undefined)[] = new Array(
      model.costs.entries.length / Entry.Size,
    ),
  ) {}

  /** The morphemes of the best path. */
  tokenize(text: string): Token[] {
    return this.tokens(text, this.scan(text));
  }

  /** The best path with its cost and, from an HMM, its probability and each token's confidence. */
  analyse(text: string): Analysis {
    if (this.model.probabilities) return this.nbest(text, 1)[0];
    const path = this.scan(text);
    return { text, rank: 1, cost: path.cost, tokens: this.tokens(text, path) };
  }

  /** Up to `count` paths, best first. Any two differ in a boundary or in a part of speech. */
  nbest(text: string, count: number): Analysis[] {
    checkPathCount(text, count);
    return this.rivals(text).analyses(count);
  }

  /** The strongest paths of the lattice, as many as `maxNodes` allows, and the best in any case. */
  draw(text: string, maxNodes = 24): LatticeDrawing {
    return this.rivals(text).drawing(maxNodes);
  }

  /** The best path, with no object made. It holds until the next call of any analyser. */
  scan(text: string): Readonly<Path> {
    if (text.length > MAX_TEXT_LENGTH) throw new UserError(wording.tooLong(MAX_TEXT_LENGTH));
    lattice.reset(text.length);
    this.model.fill(text, lattice);
    const path = bestPath(lattice, this.model.costs);
    if (path) return path;
    throw new UserError(wording.uncovered(text, furthestReach(lattice, this.model.costs)));
  }

  /** The paths of `nbest`, as nodes. */
  paths(text: string, count: number): Node[][] {
    return this.rivals(text).paths(count);
  }

  /** What the model says of a word that `scan` found. */
  describe(entry: number, surface: string): Morpheme {
    return this.token(surface, 0, surface.length, entry);
  }

  /** Every node that the model finds in a text. */
  graph(text: string): Graph {
    this.scan(text);
    return new Graph(lattice, this.model.costs);
  }

  /** An analyser that knows these words too, in place of any added before. This one is unchanged. */
  withWords(words: readonly AddedWord[]): Analyser {
    return atOnce(this.addingWords(words));
  }

  /** `withWords`, for a caller that must not stall on thousands of them. */
  *addingWords(words: readonly AddedWord[]): Work<Analyser> {
    return new Analyser(yield* this.model.withWords(words), this.shared);
  }

  /** One search, from which the best path, any number of rivals and a drawing can all be read. */
  rivals(text: string): Rivals {
    checkPathCount(text, 1);
    const { length, starts, ends, entries } = this.scan(text);
    const graph = new Graph(lattice, this.model.costs);
    const best = Array.from({ length }, (_, n) => graph.find(starts[n], ends[n], entries[n]));
    return new Rivals(text, graph, best, this.model.probabilities, ({ start, end, entry }) =>
      this.token(text, start, end, entry),
    );
  }

  private tokens(text: string, { length, starts, ends, entries }: Readonly<Path>): Token[] {
    const { verbatim } = lattice;
    const { shared } = this;
    const tokens = new Array<Token>(length);
    for (let n = 0; n < length; n++) {
      const word = shared[entries[n]];
      // A known word's string is made once, rather than cut from every text that holds it.
      if (verbatim && word !== undefined && word.spelling !== undefined) {
        tokens[n] = token(word.spelling, starts[n], ends[n], word, word.lemma, word.reading);
        continue;
      }
      tokens[n] = this.token(text, starts[n], ends[n], entries[n]);
      const seen = shared[entries[n]];
      if (verbatim && seen?.known && seen.lemma !== '') seen.spelling = tokens[n].surface;
    }
    return tokens;
  }

  private token(text: string, start: number, end: number, entry: number): Token {
    const word = this.shared[entry] ?? this.added.get(entry) ?? this.decode(entry);
    const surface = text.slice(start, end);
    const reading = word.known ? word.reading : guessReading(surface);
    return token(surface, start, end, word, word.lemma || surface, reading);
  }

  private decode(entry: number): Described {
    const { pos, lemma, reading, conjugation, known } = this.model.morpheme(entry);
    const word = { spelling: undefined, pos, lemma, reading, conjugation, known };
    if (entry < this.shared.length) this.shared[entry] = word;
    else this.added.set(entry, word);
    return word;
  }
}

const token = (
  surface: string,
  start: number,
  end: number,
  { pos, conjugation, known }: Morpheme,
  lemma: string,
  reading: string,
): Token => ({ surface, start, end, pos, lemma, reading, conjugation, known });
