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

/** Each token spelt anew, and the white space between them as it was. Any around them is left out. */
export function respell(
  text: string,
  tokens: readonly Token[],
  spell: (token: Token, before: Token | undefined) => string,
): string {
  let written = '';
  let before: Token | undefined;
  for (const token of tokens) {
    if (before && token.start > before.end) written += text.slice(before.end, token.start);
    written += spell(token, before);
    before = token;
  }
  return written;
}

/** In katakana. Symbols and unread words stay as written. */
export const yomiOf: Respell = (text, tokens) =>
  respell(text, tokens, (token, before) =>
    isSpoken(token, before) ? token.reading : token.surface,
  );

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

/** Only the words with kanji are written anew. The text between them is copied in one piece. */
function annotating(write: (ruby: Ruby) => string): Respell {
  const written = new WeakMap<Analyser, Map<string, Map<string, string>>>();
  const spell = (
    token: Token,
    analyser: Analyser,
    bySurface: Map<string, Map<string, string>>,
  ): string => {
    const { surface, reading } = token;
    const seen = bySurface.get(surface)?.get(reading);
    if (seen !== undefined) return seen;
    const spelling = furiganaOf(token, analyser).map(write).join('');
    if (bySurface.size === MAX_REMEMBERED) bySurface.clear();
    // A longer surface is a view into its text, and would keep all of that in memory.
    if (surface.length <= 12) {
      bySurface.set(surface, (bySurface.get(surface) ?? new Map()).set(reading, spelling));
    }
    return spelling;
  };
  return (text, tokens, analyser) => {
    const bySurface = written.get(analyser) ?? new Map();
    if (bySurface.size === 0) written.set(analyser, bySurface);
    let result = '';
    let copied = tokens[0]?.start ?? 0;
    for (const unit of rubyUnits(tokens)) {
      if (isAllKana(text, unit)) continue;
      if (unit.start > copied) result += write({ text: text.slice(copied, unit.start) });
      result += spell(unit, analyser, bySurface);
      copied = unit.end;
    }
    return result + write({ text: text.slice(copied, tokens.at(-1)?.end ?? 0) });
  };
}

function isAllKana(text: string, { start, end }: Token): boolean {
  for (let at = start; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (unit < FIRST_KANA || unit > LAST_KANA) return false;
  }
  return true;
}
