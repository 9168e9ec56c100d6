const KATAKANA_SHIFT = 0x60;
/** From ぁ to ゖ, and where ゝ and ゞ stand after them. */
const KANA_COUNT = 86;
const REPEAT_MARKS = [92, 93];

export const toKatakana = (text: string): string => shifted(text, 0x3041, KATAKANA_SHIFT);

export const toHiragana = (text: string): string => shifted(text, 0x30a1, -KATAKANA_SHIFT);

/** Moves each kana of the block that begins at `first`. A loop is far quicker than `replace` here. */
function shifted(text: string, first: number, by: number): string {
  let result = '';
  let copied = 0;
  for (let at = 0; at < text.length; at++) {
    const place = text.charCodeAt(at) - first;
    const isKana = place >= 0 && (place < KANA_COUNT || REPEAT_MARKS.includes(place));
    if (!isKana) continue;
    result += text.slice(copied, at) + String.fromCharCode(first + place + by);
    copied = at + 1;
  }
  return result + text.slice(copied);
}

/** Kana is its own reading. Of anything else nothing can be said, and the answer is empty. */
export function guessReading(surface: string): string {
  if (/^[ァ-ヺ][ァ-ヺー]*$/.test(surface)) return surface;
  const isKana = /^[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ][ぁ-ゖァ-ヺーｦ-ﾟ\u3099\u309a]*$/.test(surface);
  return isKana ? toKatakana(surface.normalize('NFKC')) : '';
}
