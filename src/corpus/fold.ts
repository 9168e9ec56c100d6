import { toHiragana } from '../analyser/kana.js';
import { normalize } from './normalize.js';

const UNSEEN = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/** One spelling for a word whatever its width, kana, letter case or spacing: ﾊﾞ ｶ, バカ and ばか agree. */
export function fold(text: string): string {
  return toHiragana(normalize(text.replace(UNSEEN, ''), 'NFKC').toLowerCase());
}
