import type { Analyser } from '../analyser/analyser.js';
import { type Phrase, phrasesOf } from '../analyser/grammar/phrases.js';
import { romajiOf } from '../analyser/grammar/romaji.js';
import { type SchoolWord, schoolPhrases } from '../analyser/grammar/school/index.js';
import { furiganaInBrackets, furiganaInHtml, yomiOf } from '../analyser/grammar/spellings.js';
import { checkKnows, type Knowledge } from '../analyser/grammar/support.js';
import { type ReadToken, withFurigana } from '../analyser/grammar/views.js';
import type { Token } from '../analyser/token.js';
import { loadAnalyser } from '../models/load.js';

export type { Ruby } from '../analyser/grammar/furigana.js';
export type { Form } from '../analyser/grammar/meanings.js';
export type { Phrase, ReadToken, SchoolWord };

export interface TagOptions {
  /** From `loadAnalyser`; the `chat` model by default. */
  readonly analyser?: Analyser;
}

/** Splits text into morphemes by the `chat` model. `loadAnalyser` gives other models and more. */
export function tag(text: string): Token[] {
  return loadAnalyser().tokenize(text);
}

/** The phrases (文節), each with its dictionary word and what its endings say. */
export const phrases = view('conjugations', phrasesOf);

/** The words as Japanese schools parse them (品詞分解). */
export const school = view('conjugations', (text, tokens) => schoolPhrases(text, tokens).flat());

/** The tokens, each with its furigana and its other likely readings. */
export const readings = view('readings', (_, tokens, analyser) => withFurigana(tokens, analyser));

/** In katakana. Symbols and unread words stay as written. */
export const yomi = view('readings', yomiOf);

/** With kana after the kanji alone: 食（た）べ物（もの）. */
export const furigana = view('readings', furiganaInBrackets);

/** As HTML with `<ruby>`. The text is escaped. */
export const ruby = view('readings', furiganaInHtml);

/** In Hepburn, with a space between words. */
export const romaji = view('readings', romajiOf);

function view<Result>(
  needs: Knowledge,
  make: (text: string, tokens: readonly Token[], analyser: Analyser) => Result,
): (text: string, options?: TagOptions) => Result {
  return (text, options) => {
    const analyser = options?.analyser ?? loadAnalyser();
    checkKnows(analyser.model, needs);
    return make(text, analyser.tokenize(text), analyser);
  };
}
