import { END, START } from './names.js';
import {
  ABSENT,
  backwards,
  find,
  forwards,
  GAP,
  MAX_READINGS,
  NEARBY,
  type PatternTable,
} from './patterns.js';
import type { Choice, Draft, Homograph, Names, Word } from './word.js';

/** The tokens of a text, each beside what is known of its word. */
export interface Sentence {
  readonly tokens: Draft[];
  readonly words: readonly Word[];
}

/** What the usual reading scores with no evidence. */
export const HEAD_START = 2;
/** A notable reading this near the best is offered as another. */
const CLOSE = 2.5;
/** How many tokens on each side count as nearby. */
export const WINDOW = 12;
/** A nearby word counts for less with each content word that stands between. */
export const nearness = (between: number): number => 1 / (1 + between / 5);

const NO_TOKENS: Sentence = { tokens: [], words: [] };

/** A linear classifier: each pattern that matches around a homograph adds to its readings' scores. */
export class Classifier {
  private readonly scores = new Float64Array(MAX_READINGS);
  private sentence = NO_TOKENS;
  private choices: readonly Choice[] = [];
  private last = 0;

  constructor(
    private readonly table: PatternTable,
    readonly namesOf: (word: Word) => Names,
  ) {}

  /** The best reading of the homograph that spans the tokens `first` to `last`. */
  choose(homograph: Homograph, sentence: Sentence, first: number, last: number): Choice {
    const scores = this.score(homograph, sentence, first, last);
    const { choices } = homograph;
    let best = 0;
    for (let n = 1; n < choices.length; n++) if (scores[n] > scores[best]) best = n;
    return choices[best];
  }

  /** By how much the choice just made beat a reading, which scores nothing if it is not listed. */
  leadOver(best: Choice, reading: string): number {
    const { choices, scores } = this;
    if (reading === best.reading) return Infinity;
    return (
      scores[choices.indexOf(best)] -
      (scores[choices.findIndex((choice) => choice.reading === reading)] ?? 0)
    );
  }

  /** The readings that came close to the one just chosen. */
  rivalsOf(best: Choice): string[] | undefined {
    const { choices, scores } = this;
    const least = scores[choices.indexOf(best)] - CLOSE;
    let rivals: string[] | undefined;
    for (let n = 0; n < choices.length; n++) {
      const { reading, isNotable } = choices[n];
      if (choices[n] === best || scores[n] < least) continue;
      if (isNotable || (n === 0 && best.isNotable)) rivals = [...(rivals ?? []), reading];
    }
    return rivals;
  }

  /** A score for each choice, which holds until the next call. */
  score(
    { root, choices }: Homograph,
    sentence: Sentence,
    first: number,
    last: number,
  ): Float64Array {
    this.sentence = sentence;
    this.choices = choices;
    this.last = last;
    this.scores[0] = HEAD_START;
    for (let n = 1; n < choices.length; n++) this.scores[n] = 0;
    this.matchLeft(root, first - 1);
    if (find(this.table, forwards(root, NEARBY)) !== ABSENT) {
      this.matchNearby(root, first, -1);
      this.matchNearby(root, last, 1);
    }
    this.sentence = NO_TOKENS;
    return this.scores;
  }

  /** Goes on from a left side that has matched as far as the token after `at`. */
  private matchLeft(hash: number, at: number): void {
    const { table } = this;
    const { tokens, words } = this.sentence;
    const gap = forwards(hash, GAP);
    if (this.add(gap, 1)) {
      this.matchRight(gap, this.last + 1);
      for (const name of this.namesOf(words[this.last]).own) {
        const classed = forwards(gap, name);
        if (this.add(classed, 1)) this.matchRight(classed, this.last + 1);
      }
    }
    if (at < -1) return;
    const isEdge = at < 0 || tokens[at].end < tokens[at + 1].start;
    for (const name of isEdge ? STARTS : this.namesOf(words[at]).onLeft) {
      const longer = backwards(hash, name);
      if (find(table, longer) !== ABSENT) this.matchLeft(longer, isEdge ? -2 : at - 1);
    }
  }

  private matchRight(hash: number, at: number): void {
    const { tokens, words } = this.sentence;
    const isEdge = at === tokens.length || tokens[at - 1].end < tokens[at].start;
    for (const name of isEdge ? ENDS : this.namesOf(words[at]).onRight) {
      const longer = forwards(hash, name);
      if (this.add(longer, 1) && !isEdge) this.matchRight(longer, at + 1);
    }
  }

  private matchNearby(root: number, from: number, step: number): void {
    const { words } = this.sentence;
    let between = 0;
    for (let distance = 1; distance <= WINDOW; distance++) {
      const at = from + distance * step;
      if (at < 0 || at >= words.length) return;
      const { nearby } = this.namesOf(words[at]);
      for (const name of nearby) this.add(forwards(root, name), nearness(between));
      if (nearby.length > 0) between++;
    }
  }

  /** Adds a pattern's weights. False if no pattern even begins so. */
  private add(hash: number, share: number): boolean {
    const offset = find(this.table, hash);
    if (offset === ABSENT) return false;
    const { choices, scores } = this;
    const { weights } = this.table;
    for (let n = 0; n < choices.length; n++)
      scores[n] += share * weights[offset + choices[n].index];
    return true;
  }
}

const STARTS = [START];
const ENDS = [END];
