import type { Token } from '../analyser/token.js';
import { UserError } from '../support/errors.js';
import type { Wording } from '../support/wording.js';
import { BarredList, type BarredWord, Verdict } from './barred-list.js';
import { BarredSpans } from './barred-spans.js';
import { fold } from './fold.js';
import { Lexemes } from './lexemes.js';
import { IntegerCache } from './number-cache.js';
import type { Stream } from './stream.js';
import { BOUNDARY } from './vocabulary.js';

export { type BarredWord, ruleOf } from './barred-list.js';

const REFUSAL: Wording = {
  ja: 'このチャンネルで禁止されている言葉が含まれています。',
  en: 'That holds a word that is barred in this channel.',
};

/** Finds a channel's barred words in any spelling, inside a token or across several. */
export class BarredWords {
  readonly isEmpty: boolean;
  readonly spans: BarredSpans;
  /** By form. */
  readonly verdicts = new IntegerCache((form) => this.judge(form));

  /** What was worked out about the forms and the stream is kept for as long as the list stays the same. */
  static in(stream: Stream, words: readonly BarredWord[] = []): BarredWords {
    const { caches } = stream.vocabulary;
    const known = caches.get(BarredWords) as BarredWords | undefined;
    if (known?.list.is(words)) return known;
    const barred = new BarredWords(stream, BarredList.of(words));
    if (!barred.isEmpty) caches.set(BarredWords, barred);
    return barred;
  }

  private constructor(
    private readonly stream: Stream,
    readonly list: BarredList,
  ) {
    this.isEmpty = list.rules.length === 0;
    this.spans = new BarredSpans(stream, this);
  }

  inText(text: string): boolean {
    if (this.isEmpty) return false;
    const found = [...new Set(this.list.rulesIn(fold(text)))];
    if (found.length === 0) return false;
    if (found.some(({ match }) => match === 'part')) return true;
    const edges = new Set([0]);
    let joined = '';
    for (const { surface, known } of this.stream.vocabulary.analyser.tokenize(text)) {
      const name = fold(surface);
      if (this.list.bars(name, known)) return true;
      joined += name;
      edges.add(joined.length);
    }
    return found.some(({ word }) =>
      [...edges].some((edge) => joined.startsWith(word, edge) && edges.has(edge + word.length)),
    );
  }

  /** Also in another conjugation: barring 止める bars 止めた. */
  inAnyForm(text: string, given?: readonly Token[]): boolean {
    if (this.isEmpty) return false;
    const tokens = given ?? this.stream.vocabulary.analyser.tokenize(text);
    return this.inText(text) || tokens.some(({ lemma }) => this.inText(lemma));
  }

  /** Throws if a member asks about a barred word, since any answer would repeat it. */
  refuse(text: string, tokens?: readonly Token[]): void {
    if (this.inAnyForm(text, tokens)) throw new UserError(REFUSAL);
  }

  /** Whether a text is a piece of a barred word, which other pieces could complete. */
  hasPiece(text: string): boolean {
    if (this.isEmpty) return false;
    const folded = fold(text);
    // The built-in list is made of everyday syllables, and those must stay.
    return this.list.rules.some(({ word, builtIn }) => !builtIn && word.includes(folded));
  }

  /** By its surface or by its lemma, so that barring a verb bars its conjugations. */
  hasForm(form: number): boolean {
    return !this.isEmpty && (this.verdicts.get(form) & Verdict.Barred) !== 0;
  }

  get bytes(): number {
    return this.verdicts.bytes + this.spans.bytes;
  }

  private judge(form: number): number {
    if (form === BOUNDARY) return 0;
    const { list } = this;
    const { vocabulary } = this.stream;
    const lexemes = Lexemes.of(vocabulary);
    const lemma = lexemes.otherLemmaOf(form);
    const { known } = lexemes.tagOf(form);
    const folded = fold(vocabulary.surfaceOf(form));
    const isBarred =
      list.bars(folded, known) || (lemma !== undefined && list.bars(fold(lemma), known));
    return list.verdictOn(folded, isBarred);
  }
}
