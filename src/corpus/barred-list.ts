import { groupBy } from '../support/arrays.js';
import { Memo } from '../support/memo.js';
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

const MAX_RECENT = 32;
/** Most channels have the same list, and share it. A key is a whole list, so it may be any length. */
const recent = new Memo<BarredList>(MAX_RECENT, Infinity);

/** Barred words, folded and indexed. Its methods take folded words. */
export class BarredList {
  readonly rules: readonly Rule[];
  private readonly byInitial: Map<string, Rule[]>;
  /** For each beginning of a barred word, the rest of it. */
  private readonly rests = new Map<string, Rule[]>();
  private readonly longest: number;

  static of(words: readonly BarredWord[]): BarredList {
    const key = JSON.stringify(words);
    return recent.get(key) ?? recent.set(key, new BarredList(key, words));
  }

  private constructor(
    /** The same for equal lists. */
    readonly key: string,
    words: readonly BarredWord[],
  ) {
    this.rules = words
      .map(ruleOf)
      .map((rule) => ({ ...rule, word: fold(rule.word) }))
      .filter(({ word }) => word !== '');
    this.byInitial = groupBy(this.rules, ({ word }) => word[0]);
    this.longest = Math.max(0, ...this.rules.map(({ word }) => word.length));
    for (const { word, match } of this.rules) {
      for (let cut = 1; cut < word.length; cut++) {
        const rests = this.rests.get(word.slice(0, cut)) ?? [];
        rests.push({ word: word.slice(cut), match });
        this.rests.set(word.slice(0, cut), rests);
      }
    }
  }

  /** Those whose word is somewhere in a text, as a whole word or not. */
  rulesIn(text: string): Rule[] {
    const found: Rule[] = [];
    for (let at = 0; at < text.length; at++) {
      for (const rule of this.byInitial.get(text[at]) ?? []) {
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
      const rests = this.byInitial.has(name[start]) && this.rests.get(name.slice(start));
      if (rests) completions.push(...rests.filter(({ match }) => match === 'part' || start === 0));
    }
    return completions;
  }
}
