const UNSEEN = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const KATAKANA = /[ァ-ヶヽヾ]/g;
const KANA_DISTANCE = 0x60;

/** One spelling for a word whatever its width, kana, letter case or spacing: ﾊﾞ ｶ, バカ and ばか agree. */
export function fold(text: string): string {
  return text
    .replace(UNSEEN, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_DISTANCE));
}
