import { toHiragana } from '../analyser/kana.js';
import { normalize } from './normalize.js';

const UNSEEN = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
/** Most words have only these, which no step but the last would change. */
const PLAIN = /^[ぁ-ゖァ-ヺー一-鿿、。!-@a-z]*$/;

/** One spelling for a word whatever its width, kana, letter case or spacing: ﾊﾞ ｶ, バカ and ばか agree. */
export function fold(text: string): string {
  return toHiragana(
    PLAIN.test(text) ? text : normalize(text.replace(UNSEEN, ''), 'NFKC').toLowerCase(),
  );
}
