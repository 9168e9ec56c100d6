import { Memo, oncePer } from '../../support/memo.js';
import type { Analyser } from '../analyser.js';
import type { Token } from '../token.js';
import { furiganaOf, type Ruby, rubyUnits } from './furigana.js';
import { kindOf } from './tag-sets.js';
import { LETTER } from './words.js';

/** Writes a text anew from its tokens. */
export type Respell = (text: string, tokens: readonly Token[], analyser: Analyser) => string;

const MAX_REMEMBERED = 50_000;
const [FIRST_KANA, LAST_KANA] = [0x3041, 0x30ff];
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

/** How a word is written when it has this reading, and when it has any other that has been met. */
interface Annotated {
  readonly reading: string;
  readonly spelling: string;
  readonly other: Annotated | undefined;
}

function annotating(write: (ruby: Ruby) => string): Respell {
  const memoOf = oncePer<Analyser, Memo<Annotated>>(() => new Memo(MAX_REMEMBERED));
  const copy = (text: string): string => write({ text });
  return (text, tokens, analyser) => {
    const bySurface = memoOf(analyser.base ?? analyser);
    const spell = (token: Token): string | undefined => {
      if (token.reading === '' || isAllKana(text, token)) return undefined;
      const { surface, reading } = token;
      const other = bySurface.get(surface);
      for (let known = other; known; known = known.other) {
        if (known.reading === reading) return known.spelling;
      }
      const spelling = furiganaOf(token, analyser).map(write).join('');
      return bySurface.set(surface, { reading, spelling, other }).spelling;
    };
    return respell(text, rubyUnits(tokens), spell, copy);
  };
}

function isAllKana(text: string, { start, end }: Token): boolean {
  for (let at = start; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (unit < FIRST_KANA || unit > LAST_KANA) return false;
  }
  return true;
}
