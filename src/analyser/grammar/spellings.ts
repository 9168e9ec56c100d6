import type { Analyser } from '../analyser.js';
import type { Token } from '../token.js';
import { fromFurigana, mayHaveFurigana, type Ruby, rubyUnits } from './furigana.js';
import { kindOf } from './tag-sets.js';
import { LETTER } from './words.js';

/** Writes a text anew from its tokens. */
export type Respell = (text: string, tokens: readonly Token[], analyser: Analyser) => string;

const HTML_ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Whether a token is read aloud. A symbol is only after a number, as in 50% and 1〜3. */
export function isSpoken(token: Token, before: Token | undefined): boolean {
  if (token.reading === '') return false;
  if (kindOf(token) !== 'symbol' && (token.known || LETTER.test(token.surface))) return true;
  return (
    token.reading !== token.surface &&
    before !== undefined &&
    /^(number|counter)$/.test(kindOf(before))
  );
}

/**
 * Spells tokens anew. Those that `spell` leaves alone, and the white space between tokens, go through
 * `copy` in one piece. White space around the text is left out.
 */
export function respell(
  text: string,
  tokens: readonly Token[],
  spell: (token: Token, before: Token | undefined) => string | undefined,
  copy = (piece: string): string => piece,
): string {
  let written = '';
  let copied = tokens[0]?.start ?? 0;
  let before: Token | undefined;
  for (const token of tokens) {
    const spelling = spell(token, before);
    before = token;
    if (spelling === undefined) continue;
    if (token.start > copied) written += copy(text.slice(copied, token.start));
    written += spelling;
    copied = token.end;
  }
  return written + copy(text.slice(copied, before?.end ?? 0));
}

/** In katakana. Symbols and unread words stay as written. */
export const yomiOf: Respell = (text, tokens) =>
  respell(text, tokens, (token, before) => (isSpoken(token, before) ? token.reading : undefined));

/** 食（た）べ物（もの）. */
export const furiganaInBrackets = annotating(({ text, reading }) =>
  reading ? `${text}（${reading}）` : text,
);

/** HTML, in which the text stays text. */
export const furiganaInHtml = annotating(({ text, reading }) =>
  reading ? `<ruby>${escaped(text)}<rt>${escaped(reading)}</rt></ruby>` : escaped(text),
);

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => HTML_ESCAPES[sign]);
}

function annotating(write: (ruby: Ruby) => string): Respell {
  const spellerFor = fromFurigana((rubies) => rubies.map(write).join(''));
  const copy = (text: string): string => write({ text });
  return (text, tokens, analyser) => {
    const annotated = spellerFor(analyser);
    const spell = (token: Token) => (mayHaveFurigana(token) ? annotated(token) : undefined);
    return respell(text, rubyUnits(tokens), spell, copy);
  };
}
