import { UserError } from '../support/errors.js';
import type { Wording } from '../support/wording.js';
import { fold } from './fold.js';
import { NumberCache } from './number-cache.js';
import type { Stream } from './stream.js';
import { BOUNDARY } from './vocabulary.js';

/**
 * `part`, which a plain string stands for, matches anywhere in a text. `word` matches only where it
 * begins and ends with the analyser's words, so that barring カス leaves なんかすごい alone.
 */
export type BarredWord = string | Rule;

interface Rule {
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

interface Verdict {
  readonly folded: string;
  readonly barred: boolean;
  /** What would have to follow the form to complete a barred word: やろう after ばか. */
  readonly completions: readonly Rule[];
}

const REFUSAL: Wording = {
  ja: 'このチャンネルで禁止されている言葉が含まれています。',
  en: 'That holds a word that is barred in this channel.',
};

const latest = new WeakMap<Stream, { key: string; barred: BarredWords }>();

/** Finds a channel's barred words in any spelling, inside a token or across several. */
export class BarredWords {
  readonly isEmpty: boolean;
  private readonly rules: readonly Rule[];
  /** For each beginning of a barred word, the rest of it. */
  private readonly completions = new Map<string, Rule[]>();
  private readonly longest: number;
  private readonly verdicts = new NumberCache((form) => this.judge(form));

  /** What was worked out about each form is kept for as long as the list stays the same. */
  static in(stream: Stream, list: readonly BarredWord[] = []): BarredWords {
    const key = JSON.stringify(list);
    const known = latest.get(stream);
    if (known?.key === key) return known.barred;
    const barred = new BarredWords(stream, list);
    latest.set(stream, { key, barred });
    return barred;
  }

  private constructor(
    private readonly stream: Stream,
    list: readonly BarredWord[],
  ) {
    this.rules = list
      .map(ruleOf)
      .map((rule) => ({ ...rule, word: fold(rule.word) }))
      .filter(({ word }) => word !== '');
    this.isEmpty = this.rules.length === 0;
    this.longest = Math.max(0, ...this.rules.map(({ word }) => word.length));
    for (const { word, match } of this.rules) {
      for (let cut = 1; cut < word.length; cut++) {
        const rests = this.completions.get(word.slice(0, cut)) ?? [];
        rests.push({ word: word.slice(cut), match });
        this.completions.set(word.slice(0, cut), rests);
      }
    }
  }

  inText(text: string): boolean {
    if (this.isEmpty) return false;
    const folded = fold(text);
    const found = this.rules.filter(({ word }) => folded.includes(word));
    if (found.length === 0) return false;
    if (found.some(({ match }) => match === 'part')) return true;
    const edges = new Set([0]);
    let joined = '';
    for (const { surface, known } of this.stream.vocabulary.analyser.tokenize(text)) {
      const name = fold(surface);
      if (found.some((rule) => matches(rule, name, known))) return true;
      joined += name;
      edges.add(joined.length);
    }
    return found.some(({ word }) =>
      [...edges].some((edge) => joined.startsWith(word, edge) && edges.has(edge + word.length)),
    );
  }

  /** Also in another conjugation: barring 止める bars 止めた. */
  inAnyForm(text: string): boolean {
    if (this.isEmpty) return false;
    const tokens = this.stream.vocabulary.analyser.tokenize(text);
    return this.inText(text) || tokens.some(({ lemma }) => this.inText(lemma));
  }

  /** Throws if a member asks about a barred word, since any answer would repeat it. */
  refuse(text: string): void {
    if (this.inAnyForm(text)) throw new UserError(REFUSAL);
  }

  /** Whether a text is a piece of a barred word, which other pieces could complete. */
  hasPiece(text: string): boolean {
    if (this.isEmpty) return false;
    const folded = fold(text);
    // The built-in list is made of everyday syllables, and those must stay.
    return this.rules.some(({ word, builtIn }) => !builtIn && word.includes(folded));
  }

  /** By its surface or by its lemma, so that barring a verb bars its conjugations. */
  hasForm(form: number): boolean {
    return !this.isEmpty && this.verdicts.get(form).barred;
  }

  /** Whether `spanAt` can be above 0 where this form stands. */
  mayBeginIn(form: number): boolean {
    return this.hasForm(form) || (!this.isEmpty && this.verdicts.get(form).completions.length > 0);
  }

  /** How many tokens are taken up by a barred word that begins in the token at `position`; else 0. */
  spanAt(position: number): number {
    const { barred, completions } = this.verdicts.get(this.stream.formAt(position));
    let span = barred ? 1 : 0;
    for (let at = 0; at < completions.length; at++) {
      const more = this.tokensSpelling(completions[at], position + 1);
      if (more > 0) span = Math.max(span, more + 1);
    }
    return span;
  }

  /** How many tokens from `position` it takes to spell a word; 0 if they spell something else. */
  private tokensSpelling({ word, match }: Rule, position: number): number {
    let matched = 0;
    for (let at = position; this.stream.formAt(at) !== BOUNDARY; at++) {
      const { folded } = this.verdicts.get(this.stream.formAt(at));
      for (let letter = 0; letter < folded.length; letter++) {
        if (folded.charCodeAt(letter) !== word.charCodeAt(matched)) return 0;
        if (++matched < word.length) continue;
        return match === 'part' || letter === folded.length - 1 ? at - position + 1 : 0;
      }
    }
    return 0;
  }

  private judge(form: number): Verdict {
    if (form === BOUNDARY) return { folded: '', barred: false, completions: [] };
    const { vocabulary } = this.stream;
    const folded = fold(vocabulary.surfaceOf(form));
    const { lemma, known } = vocabulary.morphemeOf(form);
    const names = [...new Set([folded, fold(lemma)])];
    const completions: Rule[] = [];
    for (let start = Math.max(0, folded.length - this.longest); start < folded.length; start++) {
      const rests = this.completions.get(folded.slice(start)) ?? [];
      completions.push(...rests.filter(({ match }) => match === 'part' || start === 0));
    }
    const barred = names.some((name) => this.rules.some((rule) => matches(rule, name, known)));
    return { folded, barred, completions };
  }
}

/** Whether one word, folded, is barred by a rule. */
function matches({ word, match, inUnknown }: Rule, name: string, isKnown: boolean): boolean {
  return match === 'part' || (inUnknown && !isKnown) ? name.includes(word) : name === word;
}
