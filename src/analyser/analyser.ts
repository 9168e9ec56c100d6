import { UserError } from '../support/errors.js';
import { atOnce, type Work } from '../support/work.js';
import type { AddedWord } from './dictionary/added-words.js';
import type { LatticeDrawing } from './drawing.js';
import { bestPath, furthestReach } from './lattice/best-path.js';
import { Graph, type Node } from './lattice/graph.js';
import { lattice } from './lattice/lattice.js';
import type { Path } from './lattice/path.js';
import type { Model } from './model.js';
import type { Sentence } from './readings/classifier.js';
import type { Piece } from './readings/kanji.js';
import type { Reader } from './readings/reader.js';
import { Needs, Part, type Word } from './readings/word.js';
import { checkPathCount, Rivals } from './rivals.js';
import type { Analysis, Morpheme, Token } from './token.js';
import { type Spans, spansOf, TokenMaker } from './token-maker.js';
import { wording } from './wording.js';

export const MAX_TEXT_LENGTH = 10_000_000;

/** Splits text into morphemes by one model. */
export class Analyser {
  private readonly maker: TokenMaker;

  /** With a `reader`, readings depend on the sentence. Without one, they are the dictionary's. */
  constructor(
    readonly model: Model,
    readonly reader?: Reader,
    /** The analyser that this one adds words to. */
    readonly base?: Analyser,
  ) {
    this.maker = new TokenMaker(model, reader, base?.maker);
  }

  /** The morphemes of the best path. */
  tokenize(text: string): Token[] {
    return this.sentence(text, this.scan(text)).tokens;
  }

  /** As `tokenize` and quicker, for a caller that uses no reading: most stay the word's usual one. */
  tokenizeUnread(text: string): Token[] {
    const path = this.scan(text);
    const words = this.maker.wordsOf(text, path, lattice.verbatim);
    return this.maker.read(
      words,
      path,
      words.some((word) => word.hasOtherLemma),
    ).tokens;
  }

  /** The best path with its cost and, from an HMM, its probability and each token's confidence. */
  analyse(text: string): Analysis {
    if (this.model.probabilities) return this.nbest(text, 1)[0];
    const path = this.scan(text);
    return { text, rank: 1, cost: path.cost, tokens: this.sentence(text, path).tokens };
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

  /** False only where `scan` is sure to give what it would without the added words. It ends a scan's result. */
  mayUseAddedWords(text: string): boolean {
    if (this.model.costs.addedEntries.length === 0) return false;
    lattice.reset(text.length);
    return this.model.mayUseAddedWords?.(text, lattice) ?? true;
  }

  /** The paths of `nbest`, as nodes. */
  paths(text: string, count: number): Node[][] {
    return this.rivals(text).paths(count);
  }

  /** What the model says of a word that `scan` found, with its usual reading. */
  describe(entry: number, surface: string): Morpheme {
    // Not `tokenOf`: callers keep these, and V8 would then take all of its tokens to be long-lived.
    const { pos, lemma, reading, pronunciation, conjugation, known } = this.word(entry, surface);
    return { pos, lemma, reading, pronunciation, conjugation, known };
  }

  /** The readings that `read` may give a word, unless it follows a number. Undefined for a number. */
  waysToRead(entry: number, surface: string): readonly string[] | undefined {
    const { needs, part, reading, homograph } = this.word(entry, surface);
    if (needs === Needs.Number) return undefined;
    const inCompounds = part === Part.Kanji ? this.reader?.kanji.soundsOf(surface) : undefined;
    const others = [...(homograph?.choices ?? []), ...(inCompounds ?? [])];
    return [reading, ...others.map((other) => other.reading)];
  }

  /** The tokens of a run of words that `scan` found earlier, each read in that context. */
  read(entries: ArrayLike<number>, surfaces: readonly string[]): Token[] {
    const words = surfaces.map((surface, n) =>
      this.maker.wordAt(entries[n], surface, 0, surface.length, false),
    );
    return this.readWords(words, () => false);
  }

  /** All that is known of a word without its sentence, for a caller that keeps it for `readWords`. */
  word(entry: number, surface: string): Word {
    return this.maker.decode(entry, surface);
  }

  /** As `read`, with nothing to look up. `isSpaced` tells whether white space stands before a word. */
  readWords(words: readonly Word[], isSpaced: (at: number) => boolean): Token[] {
    const starts: number[] = [];
    const ends: number[] = [];
    for (let at = 0, end = 0; at < words.length; at++) {
      starts.push(isSpaced(at) ? end + 1 : end);
      end = starts[at] + words[at].surface.length;
      ends.push(end);
    }
    return this.maker.read(words, { starts, ends }).tokens;
  }

  /** The tokens of a path that was just found, each beside what the model says of its word. */
  sentence(text: string, path: Spans): Sentence {
    return this.maker.sentence(text, path, lattice.verbatim);
  }

  /** Shares a reading among a word's kanji, where this model knows them and each has a share. */
  splitReading(surface: string, reading: string): Piece[] | undefined {
    return this.reader?.kanji.split(surface, reading);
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
    return new Analyser(yield* this.model.withWords(words), this.reader, this);
  }

  /** One search, from which the best path, any number of rivals and a drawing can all be read. */
  rivals(text: string): Rivals {
    checkPathCount(text, 1);
    const { length, starts, ends, entries } = this.scan(text);
    const graph = new Graph(lattice, this.model.costs);
    const best = Array.from({ length }, (_, n) => graph.find(starts[n], ends[n], entries[n]));
    return new Rivals(
      text,
      graph,
      best,
      this.model.probabilities,
      (nodes) => this.maker.sentence(text, spansOf(nodes), false).tokens,
    );
  }
}
