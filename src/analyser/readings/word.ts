import type { Morpheme, Token } from '../token.js';
import type { CounterUse } from './counter-uses.js';
import type { Piece } from './kanji.js';
import type { Steps } from './patterns.js';

/** A token while its reading is being settled. */
export type Draft = { -readonly [Key in keyof Token]: Token[Key] };

/** One way to read a homograph. A verb's lemma and conjugation may go with it. */
export interface Choice {
  /** Its place among the weights of each pattern. */
  readonly index: number;
  readonly reading: string;
  readonly pronunciation: string;
  readonly lemma: string;
  readonly conjugation: readonly string[];
  /** It is offered as another reading when it loses by less than this. */
  readonly closeness: number;
}

export interface Homograph {
  /** The name that its patterns are kept under, and their root in the trie. */
  readonly name: string;
  readonly root: number;
  /** The usual one is first. */
  readonly choices: readonly Choice[];
}

/** What more a word needs than its dictionary entry says. */
export const enum Needs {
  Nothing,
  Choice,
  Number,
  /** The う of 行こう, which lengthens the vowel before it. */
  Lengthening,
}

/** What a word can be in a compound. */
export const enum Part {
  None,
  Word,
  Kanji,
}

const NO_GROUPS: readonly string[] = [];

/** All that is known of one spelling of an entry without its sentence. Each is worked out once. */
export class Word implements Morpheme {
  readonly surface: string;
  readonly pos: readonly string[];
  readonly conjugation: readonly string[];
  readonly known: boolean;
  readonly lemma: string;
  reading: string;
  pronunciation: string;
  needs = Needs.Nothing;
  /** The groups of data/readings/groups.txt that its lemma is in, such as {food}. */
  groups: readonly string[] = NO_GROUPS;
  part = Part.None;
  homograph: Homograph | undefined = undefined;
  /** Its reading, kanji by kanji. Set when that is first needed. */
  pieces: readonly Piece[] | undefined = undefined;
  /** What patterns may call it. Set when it is first a homograph's neighbour. */
  steps: Names<Steps> | undefined = undefined;
  /** Set when it first follows a number; null if it is no counter. */
  counter: CounterUse | null | undefined = undefined;
  /** What its entry says. */
  readonly listed: Morpheme;

  constructor(surface: string, listed: Morpheme) {
    this.surface = surface;
    this.listed = listed;
    this.pos = listed.pos;
    this.conjugation = listed.conjugation;
    this.known = listed.known;
    this.lemma = listed.lemma || surface;
    this.reading = listed.reading;
    this.pronunciation = listed.pronunciation;
  }
}

export interface Names<List = readonly string[]> {
  /** Its spelling, lemma, classes and groups, and its end nearest to the homograph. */
  readonly onLeft: List;
  readonly onRight: List;
  /** Its classes, for when it is the homograph itself. */
  readonly own: List;
  /** Its lemma and groups, if it is a content word. */
  readonly nearby: List;
}
