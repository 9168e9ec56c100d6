import type { Morpheme, Token } from '../token.js';
import type { CounterUse } from './counter-uses.js';
import { KANJI, type Kanji } from './kanji.js';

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
  /** It has ゝ or ゞ, which may repeat the end of the word before it. */
  Repetition,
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
  // What every token needs comes first, so as to share a cache line.
  /** Its entry or, for an added word, a number that no other analyser gives one. */
  readonly key: number;
  readonly surface: string;
  readonly pos: readonly string[];
  readonly conjugation: readonly string[];
  readonly known: boolean;
  readonly lemma: string;
  reading: string;
  pronunciation: string;
  needs = Needs.Nothing;
  part = Part.None;
  /** Whether its lemma or conjugation goes with the reading that is chosen, as in 行った. */
  hasOtherLemma = false;
  /** What its entry says. */
  readonly listedReading: string;
  readonly listedPronunciation: string;
  /** `StepLists` keeps these. */
  readers: number | null | undefined = undefined;
  edition = 0;
  onLeft = 0;
  onRight = 0;
  nearby = 0;
  own = 0;
  homograph: Homograph | undefined = undefined;
  /** The groups of data/readings/groups.txt that its lemma is in, such as {food}. */
  groups: readonly string[] = NO_GROUPS;
  readonly hasKanji: boolean;
  /** Whether its first and its last kanji are read on. Set when that is first needed. */
  private isFirstOn: boolean | undefined = undefined;
  private isLastOn = false;
  /** Set when it first follows a number; null if it is no counter. */
  counter: CounterUse | null | undefined = undefined;
  /** An entry with no lemma stands for many spellings. */
  readonly hasLemma: boolean;

  constructor(surface: string, listed: Morpheme, key = -1) {
    this.key = key;
    this.surface = surface;
    this.pos = listed.pos;
    this.conjugation = listed.conjugation;
    this.known = listed.known;
    this.hasLemma = listed.lemma !== '';
    // An equal string is not kept twice.
    this.lemma = this.hasLemma && listed.lemma !== surface ? listed.lemma : surface;
    this.reading = this.listedReading = listed.reading;
    this.pronunciation = this.listedPronunciation = listed.pronunciation;
    this.hasKanji = KANJI.test(surface);
  }

  /** Whether the word begins, or ends, with a kanji in one of its on readings. */
  isReadOn(end: 0 | -1, kanji: Kanji): boolean {
    if (this.isFirstOn === undefined) {
      const pieces = this.hasKanji ? kanji.split(this.surface, this.reading) : undefined;
      this.isFirstOn = pieces?.[0].isOn ?? false;
      this.isLastOn = pieces?.at(-1)?.isOn ?? false;
    }
    return end === 0 ? this.isFirstOn : this.isLastOn;
  }
}
