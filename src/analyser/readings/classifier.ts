import type { Kanji } from './kanji.js';
import { END, START } from './names.js';
import {
  Absent,
  follow,
  GAP,
  MAX_READINGS,
  mayFollow,
  NEARBY,
  Node,
  type PatternTable,
  readerBit,
  Step,
} from './patterns.js';
import { List, StepLists } from './steps.js';
import type { Choice, Draft, Homograph, Word } from './word.js';

/** The tokens of a text, each beside what is known of its word. */
export interface Sentence {
  readonly tokens: Draft[];
  readonly words: readonly Word[];
}

/** What the usual reading scores with no evidence. */
export const HEAD_START = 2;
/** How many tokens on each side count as nearby. */
export const WINDOW = 12;
/** A nearby word counts for less with each content word that stands between. */
export const nearness = (between: number): number => 1 / (1 + between / 5);

const NO_TOKENS: Sentence = { tokens: [], words: [] };
/** In place of a token's index, once a pattern has matched the edge of its clause. */
const PAST_EDGE = -2;
const GAP_BIT = 1 << GAP.charCodeAt(0);

/** A linear classifier: each pattern that matches around a homograph adds to its readings' scores. */
export class Classifier {
  private readonly scores = new Float64Array(MAX_READINGS);
  private sentence = NO_TOKENS;
  private choices: readonly Choice[] = [];
  private last = 0;
  private readonly lists: StepLists;
  private readonly over: Record<'gap' | 'nearby' | 'start' | 'end' | 'class', number>;

  constructor(
    private readonly table: PatternTable,
    kanji: Kanji,
  ) {
    this.lists = new StepLists(table, kanji);
    const [gap, nearby, start, end, bracket] = [GAP, NEARBY, START, END, '['].map((name) =>
      this.lists.fixed(name),
    );
    this.over = { gap, nearby, start, end, class: bracket };
  }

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
    const top = scores[choices.indexOf(best)];
    let rivals: string[] | undefined;
    for (let n = 0; n < choices.length; n++) {
      const { reading, closeness } = choices[n];
      const isClose = top - scores[n] < (n === 0 ? best.closeness : closeness);
      if (isClose && choices[n] !== best) rivals = [...(rivals ?? []), reading];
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
    this.lists.makeRoom();
    this.matchLeft(root, first - 1);
    if (mayFollow(this.table.nodes, root, this.lists.steps, this.over.nearby + List.First)) {
      this.matchNearby(root, first, -1);
      this.matchNearby(root, last, 1);
    }
    this.sentence = NO_TOKENS;
    return this.scores;
  }

  /** Goes on from a left side that has matched as far as the token after `at`. */
  private matchLeft(node: number, at: number): void {
    const { lists, over } = this;
    const { nodes } = this.table;
    const { tokens, words } = this.sentence;
    const gap = follow(nodes, node, lists.steps, over.gap + List.First);
    if (gap !== Absent.Node) {
      this.matchRight(gap, this.last + 1);
      if (mayFollow(nodes, gap, lists.steps, over.class + List.First)) this.matchClasses(gap);
    }
    if (at === PAST_EDGE || isLeftComplete(nodes, node)) return;
    const isEdge = at < 0 || tokens[at].end < tokens[at + 1].start;
    const list = isEdge ? over.start : lists.onLeft(words[at]);
    const { steps } = lists;
    for (let step = list + List.First; step < steps[list + List.End]; step += Step.Size) {
      const longer = follow(nodes, node, steps, step);
      if (longer !== Absent.Node) this.matchLeft(longer, isEdge ? PAST_EDGE : at - 1);
    }
  }

  /** Goes on over each class of the homograph itself. */
  private matchClasses(gap: number): void {
    const { sentence, last } = this;
    const list = this.lists.own(sentence.words[last]);
    const { steps } = this.lists;
    for (let step = list + List.First; step < steps[list + List.End]; step += Step.Size) {
      const classed = follow(this.table.nodes, gap, steps, step);
      if (classed !== Absent.Node && !isStraySuffix(sentence, last))
        this.matchRight(classed, last + 1);
    }
  }

  /** Counts a pattern that has matched up to the token before `at`, and any that go on from it. */
  private matchRight(node: number, at: number): void {
    const { nodes } = this.table;
    this.add(node, 1);
    if (at === PAST_EDGE || (nodes[node + Node.NextAscii] | nodes[node + Node.NextOther]) === 0)
      return;
    const { tokens, words } = this.sentence;
    const isEdge = at === tokens.length || tokens[at - 1].end < tokens[at].start;
    const list = isEdge ? this.over.end : this.lists.onRight(words[at]);
    const { steps } = this.lists;
    for (let step = list + List.First; step < steps[list + List.End]; step += Step.Size) {
      const longer = follow(nodes, node, steps, step);
      if (longer !== Absent.Node) this.matchRight(longer, isEdge ? PAST_EDGE : at + 1);
    }
  }

  private matchNearby(root: number, from: number, direction: number): void {
    const { words } = this.sentence;
    const bit = readerBit(this.table.nodes[root + Node.Hash]);
    let between = 0;
    for (let distance = 1; distance <= WINDOW; distance++) {
      const at = from + distance * direction;
      if (at < 0 || at >= words.length) return;
      const readers = this.lists.readers(words[at]);
      if (readers === null) continue;
      if (readers & bit) this.addNearby(root, words[at], nearness(between));
      between++;
    }
  }

  private addNearby(root: number, word: Word, share: number): void {
    const list = this.lists.nearby(word);
    const { steps } = this.lists;
    for (let step = list + List.First; step < steps[list + List.End]; step += Step.Size) {
      const node = follow(this.table.nodes, root, steps, step);
      if (node !== Absent.Node) this.add(node, share);
    }
  }

  private add(node: number, share: number): void {
    const { nodes, weights } = this.table;
    const offset = nodes[node + Node.Weights];
    if (offset === Absent.Weights) return;
    const { choices, scores } = this;
    for (let n = 0; n < choices.length; n++)
      scores[n] += share * weights[offset + choices[n].index];
  }
}

/** Whether no pattern has more to the left of what has matched. */
function isLeftComplete(nodes: Int32Array, node: number): boolean {
  const others = nodes[node + Node.NextAscii] & ~GAP_BIT;
  return (others | nodes[node + Node.NextOther]) === 0;
}

/**
 * The dictionary may have a word only as a suffix. That class says nothing after a particle, a space,
 * or a suffix that makes an adverb, as in 会議中声が出ない.
 */
function isStraySuffix({ tokens, words }: Sentence, at: number): boolean {
  if (words[at].pos[1] !== '接尾') return false;
  if (at === 0 || tokens[at - 1].end < tokens[at].start) return true;
  const { pos } = words[at - 1];
  return (
    (pos[0] !== '名詞' && pos[0] !== '動詞') ||
    (pos[2] === '副詞可能' && words[at].pos[2] !== '副詞可能')
  );
}
