import type { Analyser } from '../analyser.js';
import { toHiragana } from '../kana.js';
import type { Analysis, Token } from '../token.js';
import { fromFurigana, isReadAsOne, mayHaveFurigana, type Ruby } from './furigana.js';
import { phrasesOf } from './phrases.js';
import { schoolPhrases } from './school/index.js';

export interface ReadToken extends Token {
  readonly furigana: readonly Ruby[];
  /** In katakana: the readings that lost, where the choice was close. */
  readonly otherReadings: readonly string[];
}

const rubiesFor = fromFurigana((rubies) => rubies);

export function withFurigana(tokens: readonly Token[], analyser: Analyser): ReadToken[] {
  const rubiesOf = rubiesFor(analyser);
  const furiganaAt = (at: number): Ruby[] => {
    const token = tokens[at];
    // Digits have no furigana, except where the counter's would be nonsense without it.
    if (isReadAsOne(token, tokens.at(at + 1)))
      return [{ text: token.surface, reading: toHiragana(token.reading) }];
    return mayHaveFurigana(token)
      ? rubiesOf(token).map((ruby) => ({ ...ruby }))
      : [{ text: token.surface }];
  };
  // Node 20 takes several times as long to add fields to a spread.
  return tokens.map((token, at) =>
    Object.assign({}, token, {
      furigana: furiganaAt(at),
      otherReadings: token.otherReadings ?? [],
    }),
  );
}

/** What each view adds to the JSON of an analysis. */
export const VIEW_DATA = {
  reading: ({ tokens }, analyser) => ({ tokens: withFurigana(tokens, analyser) }),
  phrases: ({ text, tokens }) => ({ phrases: phrasesOf(text, tokens) }),
  school({ text, tokens }) {
    const phrases = schoolPhrases(text, tokens);
    return {
      words: phrases.flat(),
      bunsetsu: phrases.map((words) => words.map(({ surface }) => surface).join('')),
    };
  },
} satisfies Record<string, (analysis: Analysis, analyser: Analyser) => object>;
