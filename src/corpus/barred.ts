import { UserError } from '../support/errors.js';
import type { Wording } from '../support/wording.js';
import { BarredList, type BarredWord, type Rule } from './barred-list.js';
import { fold } from './fold.js';
import { Lexemes } from './lexemes.js';
import { IntegerCache } from './number-cache.js';
import type { Stream } from './stream.js';
import { BOUNDARY } from './vocabulary.js';

export { type BarredWord, ruleOf } from './barred-list.js';

/** What is kept of each form, in one number. */
const enum Verdict {
  Barred = 1,
  /** It ends as a barred word begins. */
  Opens = 2,
  /** Times its first letter, folded; 0 if it has none. */
  Initial = 4,
}

const enum Searched {
  NotYet,
  Clean,
  Barred,
}

const REFUSAL: Wording = {
  ja: 'このチャンネルで禁止されている言葉が含まれています。',
  en: 'That holds a word that is barred in this channel.',
};

const latest = new WeakMap<Stream, BarredWords>();

/** Finds a channel's barred words in any spelling, inside a token or across several. */
export class BarredWords {
  readonly isEmpty: boolean;
  private readonly verdicts = new IntegerCache((form) => this.judge(form));
  /** Of the forms that open. */
  private readonly completions = new Map<number, readonly Rule[]>();
  /** By message. */
  private searched = new Uint8Array();

  /** What was worked out about each form and message is kept for as long as the list stays the same. */
  static in(stream: Stream, words: readonly BarredWord[] = []): BarredWords {
    const list = BarredList.of(words);
    const known = latest.get(stream);
    if (known?.list.key === list.key) return known;
    const barred = new BarredWords(stream, list);
    latest.set(stream, barred);
    return barred;
  }

  private constructor(
    private readonly stream: Stream,
    private readonly list: BarredList,
  ) {
    this.isEmpty = list.rules.length === 0;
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
    return this.list.rules.some(({ word, builtIn }) => !builtIn && word.includes(folded));
  }

  /** By its surface or by its lemma, so that barring a verb bars its conjugations. */
  hasForm(form: number): boolean {
    return !this.isEmpty && (this.verdicts.get(form) & Verdict.Barred) !== 0;
  }

  /** Whether a barred word is anywhere in a message. */
  inMessage(message: number): boolean {
    if (this.isEmpty) return false;
    if (message >= this.searched.length) {
      const searched = new Uint8Array(2 * this.stream.now().messages);
      searched.set(this.searched);
      this.searched = searched;
    }
    this.searched[message] ||= this.search(message);
    return this.searched[message] === Searched.Barred;
  }

  /** How many tokens are taken up by a barred word that begins in the token at `position`; else 0. */
  spanAt(position: number): number {
    const { stream, verdicts } = this;
    const form = stream.formAt(position);
    const verdict = verdicts.get(form);
    let span = verdict & Verdict.Barred ? 1 : 0;
    if (!(verdict & Verdict.Opens)) return span;
    const next = verdicts.get(stream.formAt(position + 1)) & -Verdict.Initial;
    for (const rest of this.completions.get(form) ?? []) {
      if (next !== 0 && next !== rest.word.charCodeAt(0) * Verdict.Initial) continue;
      const more = this.tokensSpelling(rest, position + 1);
      if (more > 0) span = Math.max(span, more + 1);
    }
    return span;
  }

  private search(message: number): Searched {
    const end = this.stream.endOf(message);
    for (let at = this.stream.startOf(message) + 1; at < end; at++) {
      if (this.spanAt(at) > 0) return Searched.Barred;
    }
    return Searched.Clean;
  }

  /** How many tokens from `position` it takes to spell a word; 0 if they spell something else. */
  private tokensSpelling({ word, match }: Rule, position: number): number {
    const { stream } = this;
    let matched = 0;
    for (let at = position; stream.formAt(at) !== BOUNDARY; at++) {
      const folded = fold(stream.vocabulary.surfaceOf(stream.formAt(at)));
      for (let letter = 0; letter < folded.length; letter++) {
        if (folded.charCodeAt(letter) !== word.charCodeAt(matched)) return 0;
        if (++matched < word.length) continue;
        return match === 'part' || letter === folded.length - 1 ? at - position + 1 : 0;
      }
    }
    return 0;
  }

  private judge(form: number): number {
    // No word begins with this letter, so nothing is completed across the end of a message.
    if (form === BOUNDARY) return 0x0a * Verdict.Initial;
    const { vocabulary } = this.stream;
    const lexemes = Lexemes.of(vocabulary);
    const [surface, lemma] = [vocabulary.surfaceOf(form), lexemes.lemmaOf(form)];
    const { known } = lexemes.tagOf(form);
    const folded = fold(surface);
    let verdict = (folded.charCodeAt(0) || 0) * Verdict.Initial;
    if (
      this.list.bars(folded, known) ||
      (lemma !== surface && this.list.bars(fold(lemma), known))
    ) {
      verdict |= Verdict.Barred;
    }
    const completions = this.list.completionsOf(folded);
    if (completions.length === 0) return verdict;
    this.completions.set(form, completions);
    return verdict | Verdict.Opens;
  }
}
