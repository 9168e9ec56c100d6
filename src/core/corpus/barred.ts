import { UserError } from '../errors.js';
import type { Wording } from '../wording.js';
import { fold } from './fold.js';
import { FormCache } from './form-cache.js';
import type { Stream } from './stream.js';
import { BOUNDARY, type Vocabulary } from './vocabulary.js';

/** What a form is to the barred words: nothing, perhaps the start of one, or one in itself. */
type Standing = 'clear' | 'opens' | 'barred';

const REFUSAL: Wording = {
  ja: 'このチャンネルで禁止されている言葉が含まれています。',
  en: 'That holds a word that is barred in this channel.',
};

const latest = new WeakMap<Vocabulary, BarredWords>();

/** Finds a channel's barred words in any spelling, inside a token or across several. */
export class BarredWords {
  private readonly words: readonly string[];
  private readonly openings = new Set<string>();
  private readonly longest: number;
  private readonly standings = new FormCache((form) => this.judge(form));

  /** What was worked out about each form is kept for as long as the list stays the same. */
  static in(stream: Stream, list: readonly string[] = []): BarredWords {
    const known = latest.get(stream.vocabulary);
    const same = known?.list.length === list.length && known.list.every((w, at) => w === list[at]);
    if (same) return known;
    const barred = new BarredWords(stream, [...list]);
    latest.set(stream.vocabulary, barred);
    return barred;
  }

  private constructor(
    private readonly stream: Stream,
    private readonly list: readonly string[],
  ) {
    this.words = list.map(fold).filter(Boolean);
    this.longest = Math.max(0, ...this.words.map((word) => word.length));
    for (const word of this.words) {
      for (let end = 1; end < word.length; end++) this.openings.add(word.slice(0, end));
    }
  }

  get isEmpty(): boolean {
    return this.words.length === 0;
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
    return !this.isEmpty && this.words.some((word) => word.includes(fold(text)));
  }

  /** By its surface or by its lemma, so that barring a verb bars its conjugations. */
  hasForm(form: number): boolean {
    return !this.isEmpty && this.standings.get(form) === 'barred';
  }

  /** How many tokens are taken up by a barred word that begins in the token at `position`; else 0. */
  spanAt(position: number): number {
    if (this.isEmpty) return 0;
    const { stream } = this;
    const standing = this.standings.get(stream.formAt(position));
    if (standing !== 'opens') return standing === 'barred' ? 1 : 0;
    let text = this.foldedAt(position);
    const own = text.length;
    for (let span = 2; stream.formAt(position + span - 1) !== BOUNDARY; span++) {
      text += this.foldedAt(position + span - 1);
      const tails = Array.from({ length: own }, (_, start) => text.slice(start));
      if (tails.some((tail) => this.words.some((word) => tail.startsWith(word)))) return span;
      if (!tails.some((tail) => this.openings.has(tail))) break;
    }
    return 0;
  }

  private foldedAt(position: number): string {
    return fold(this.stream.vocabulary.surfaceOf(this.stream.formAt(position)));
  }

  private judge(form: number): Standing {
    if (form === BOUNDARY) return 'clear';
    const { vocabulary } = this.stream;
    const surface = vocabulary.surfaceOf(form);
    if (this.inText(surface) || this.inText(vocabulary.morphemeOf(form).lemma)) return 'barred';
    const ending = fold(surface).slice(-this.longest);
    for (let start = 0; start < ending.length; start++) {
      if (this.openings.has(ending.slice(start))) return 'opens';
    }
    return 'clear';
  }
}
