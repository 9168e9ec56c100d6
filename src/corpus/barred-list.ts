import { groupBy } from '../support/arrays.js';
import { fold } from './fold.js';

/**
 * `part`, which a plain string stands for, matches anywhere in a text. `word` matches only where it
 * begins and ends with the analyser's words, so that barring カス leaves なんかすごい alone.
 */
export type BarredWord = string | Rule;

export interface Rule {
  readonly word: string;
  readonly match: 'part' | 'word';
  /** From the product's own list, and not a manager's. */
  readonly builtIn?: boolean;
  /** A whole word that also matches inside a compound which the dictionary lacks. */
  readonly inUnknown?: boolean;
}

export function ruleOf(item: BarredWord): Rule {
  return typeof item === 'string' ? { word: item, match: 'part' } : item;
}

/** What a list says of a word, in one number. Each letter stands for one of fifteen bits. */
export const enum Verdict {
  /** The bit of its first letter. A word that folds to nothing has them all, since a match runs past it. */
  Initials = (1 << 15) - 1,
  Barred = 1 << 15,
  /** Above this are the bits of the letters that would carry a barred word on from its end. */
  AwaitedShift = 16,
}

const MAX_RECENT = 32;
/** Most channels have the same list, and share it. The one last used comes first. */
let recent: BarredList[] = [];
const SECONDS = 32;
const PAIRS = 256 * SECONDS;
const NO_RULES: readonly Rule[] = [];

/** Barred words, folded and indexed. Its methods take folded words. */
export class BarredList {
  readonly rules: readonly Rule[];
  private readonly byInitial: Map<number, Rule[]>;
  /** For each beginning of a barred word, the rest of it. */
  private readonly rests = new Map<string, Rule[]>();
  private readonly longest: number;
  /** A quick filter, by `pairOf`: whether a barred word may begin with these two letters. */
  private readonly openings = new Uint8Array(PAIRS);

  static of(words: readonly BarredWord[]): BarredList {
    if (recent[0]?.is(words)) return recent[0];
    const list = recent.find((one) => one.is(words)) ?? new BarredList(words.map(copyOf));
    recent = [list, ...recent.filter((other) => other !== list)].slice(0, MAX_RECENT);
    return list;
  }

  private constructor(private readonly words: readonly BarredWord[]) {
    this.rules = words
      .map(ruleOf)
      .map((rule) => ({ ...rule, word: fold(rule.word) }))
      .filter(({ word }) => word !== '');
    this.byInitial = groupBy(this.rules, ({ word }) => word.charCodeAt(0));
    this.longest = Math.max(0, ...this.rules.map(({ word }) => word.length));
    for (const { word, match } of this.rules) {
      const first = pairOf(word, 0);
      if (word.length > 1) this.openings[first] = 1;
      else this.openings.fill(1, first, first + SECONDS);
      for (let cut = 1; cut < word.length; cut++) {
        const rests = this.rests.get(word.slice(0, cut)) ?? [];
        rests.push({ word: word.slice(cut), match });
        this.rests.set(word.slice(0, cut), rests);
      }
    }
  }

  is(words: readonly BarredWord[]): boolean {
    return (
      words.length === this.words.length && words.every((word, at) => isSame(word, this.words[at]))
    );
  }

  /** Those whose word is somewhere in a text, as a whole word or not. */
  rulesIn(text: string): Rule[] {
    const found: Rule[] = [];
    for (let at = 0; at < text.length; at++) {
      if (!this.openings[pairOf(text, at)]) continue;
      for (const rule of this.byInitial.get(text.charCodeAt(at)) ?? NO_RULES) {
        if (text.startsWith(rule.word, at)) found.push(rule);
      }
    }
    return found;
  }

  bars(name: string, isKnown: boolean): boolean {
    return this.rulesIn(name).some(
      ({ word, match, inUnknown }) => match === 'part' || (inUnknown && !isKnown) || name === word,
    );
  }

  /** What would have to follow a word to complete a barred one: やろう after ばか. */
  completionsOf(name: string): Rule[] {
    const completions: Rule[] = [];
    for (let start = Math.max(0, name.length - this.longest); start < name.length; start++) {
      const mayOpen =
        start === name.length - 1
          ? this.byInitial.has(name.charCodeAt(start))
          : this.openings[pairOf(name, start)];
      const rests = mayOpen && this.rests.get(name.slice(start));
      if (rests) completions.push(...rests.filter(({ match }) => match === 'part' || start === 0));
    }
    return completions;
  }

  /** A word's verdict, given whether it is barred. */
  verdictOn(name: string, isBarred: boolean): number {
    let verdict = (name === '' ? Verdict.Initials : bitOf(name)) | (isBarred ? Verdict.Barred : 0);
    for (const { word } of this.completionsOf(name)) verdict |= bitOf(word) << Verdict.AwaitedShift;
    return verdict;
  }
}

/** A small number for the two letters from `at`, of which the second may be missing. */
function pairOf(text: string, at: number): number {
  const second = at + 1 < text.length ? text.charCodeAt(at + 1) : 0;
  return ((text.charCodeAt(at) * SECONDS) % PAIRS) + (second % SECONDS);
}

function bitOf(word: string): number {
  return 1 << (word.charCodeAt(0) % 15);
}

function copyOf(word: BarredWord): BarredWord {
  return typeof word === 'string' ? word : { ...word };
}

function isSame(one: BarredWord, other: BarredWord): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  const { word, match, builtIn, inUnknown } = other;
  return (
    one.word === word &&
    one.match === match &&
    one.builtIn === builtIn &&
    one.inUnknown === inUnknown
  );
}
