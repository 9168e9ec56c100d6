const KATAKANA_SHIFT = 0x60;

export function toKatakana(text: string): string {
  return text.replace(/[ぁ-ゖゝゞ]/g, (kana) => shift(kana, KATAKANA_SHIFT));
}

export function toHiragana(text: string): string {
  return text.replace(/[ァ-ヶヽヾ]/g, (kana) => shift(kana, -KATAKANA_SHIFT));
}

function shift(kana: string, by: number): string {
  return String.fromCharCode(kana.charCodeAt(0) + by);
}

/** Kana is its own reading. Of anything else nothing can be said, and the answer is empty. */
export function guessReading(surface: string): string {
  if (/^[ァ-ヺ][ァ-ヺー]*$/.test(surface)) return surface;
  const isKana = /^[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ][ぁ-ゖァ-ヺーｦ-ﾟ\u3099\u309a]*$/.test(surface);
  return isKana ? toKatakana(surface.normalize('NFKC')) : '';
}
