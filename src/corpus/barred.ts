import { UserError } from '../support/errors.js';
import type { Wording } from '../support/wording.js';
import { fold } from './fold.js';
import { NumberCache } from './number-cache.js';
import type { Stream } from './stream.js';
import { BOUNDARY } from './vocabulary.js';

/** What a form is to the barred words. */
interface Standing {
  readonly folded: string;
  readonly barred: boolean;
  /** What would have to follow it to complete one: やろう after ばか. */
  readonly completions: readonly string[];
}

const REFUSAL: Wording = {
  ja: 'このチャンネルで禁止されている言葉が含まれています。',
  en: 'That holds a word that is barred in this channel.',
};

const latest = new WeakMap<Stream, BarredWords>();

/** Finds a channel's barred words in any spelling, inside a token or across several. */
export class BarredWords {
  readonly isEmpty: boolean;
  private readonly words: readonly string[];
  /** For each beginning of a barred word, the rest of it. */
  private readonly completions = new Map<string, string[]>();
  private readonly longest: number;
  private readonly standings = new NumberCache((form) => this.judge(form));

  /** What was worked out about each form is kept for as long as the list stays the same. */
  static in(stream: Stream, list: readonly string[] = []): BarredWords {
    const known = latest.get(stream);
    const same = known?.list.length === list.length && known.list.every((w, at) => w === list[at]);
    if (same) return known;
    const barred = new BarredWords(stream, [...list]);
    latest.set(stream, barred);
    return barred;
  }

  private constructor(
    private readonly stream: Stream,
    private readonly list: readonly string[],
  ) {
    this.words = list.map(fold).filter(Boolean);
    this.isEmpty = this.words.length === 0;
    this.longest = Math.max(0, ...this.words.map((word) => word.length));
    for (const word of this.words) {
      for (let cut = 1; cut < word.length; cut++) {
        const beginning = word.slice(0, cut);
        this.completions.set(beginning, [
          ...(this.completions.get(beginning) ?? []),
          word.slice(cut),
        ]);
      }
    }
  }

  inText(text: string): boolean {
    if (this.isEmpty) return false;
    const folded = fold(text);
    return this.words.some((word) => folded.includes(word));
  }

  /** Throws if a member asks about a barred word, since any answer would repeat it. */
  refuse(texts: readonly string[]): void {
    if (texts.some((text) => this.inText(text))) throw new UserError(REFUSAL);
  }

  /** Whether a text is a piece of a barred word, which other pieces could complete. */
  hasPiece(text: string): boolean {
    if (this.isEmpty) return false;
    const folded = fold(text);
    return this.words.some((word) => word.includes(folded));
  }

  /** By its surface or by its lemma, so that barring a verb bars its conjugations. */
  hasForm(form: number): boolean {
    return !this.isEmpty && this.standings.get(form).barred;
  }

  /** How many tokens are taken up by a barred word that begins in the token at `position`; else 0. */
  spanAt(position: number): number {
    const { barred, completions } = this.standings.get(this.stream.formAt(position));
    let span = barred ? 1 : 0;
    for (let at = 0; at < completions.length; at++) {
      const more = this.tokensSpelling(completions[at], position + 1);
      if (more > 0) span = Math.max(span, more + 1);
    }
    return span;
  }

  /** How many tokens from `position` it takes to spell `text`; 0 if they spell something else. */
  private tokensSpelling(text: string, position: number): number {
    let matched = 0;
    for (let at = position; this.stream.formAt(at) !== BOUNDARY; at++) {
      const { folded } = this.standings.get(this.stream.formAt(at));
      for (let letter = 0; letter < folded.length; letter++) {
        if (folded.charCodeAt(letter) !== text.charCodeAt(matched)) return 0;
        if (++matched === text.length) return at - position + 1;
      }
    }
    return 0;
  }

  private judge(form: number): Standing {
    if (form === BOUNDARY) return { folded: '', barred: false, completions: [] };
    const { vocabulary } = this.stream;
    const surface = vocabulary.surfaceOf(form);
    const { lemma } = vocabulary.morphemeOf(form);
    const folded = fold(surface);
    const completions: string[] = [];
    for (let start = Math.max(0, folded.length - this.longest); start < folded.length; start++) {
      completions.push(...(this.completions.get(folded.slice(start)) ?? []));
    }
    return {
      folded,
      barred: this.inText(surface) || (lemma !== surface && this.inText(lemma)),
      completions,
    };
  }
}
