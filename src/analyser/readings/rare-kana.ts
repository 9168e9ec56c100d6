import { toKatakana } from '../kana.js';
import { voiced, vowelOf } from './sounds.js';

/** Kana that a dictionary's reading would lose. */

/** Whether a small vowel makes a new sound, as in ぐぇ, where in はぁ it only draws one out. */
export function hasForeignMora(surface: string): boolean {
  if (!/[ぁぃぅぇぉ]/.test(surface)) return false;
  for (const [, kana, small] of toKatakana(surface).matchAll(/(.)(?=([ァィゥェォ]))/g)) {
    if (vowelOf(kana) !== vowelOf(small)) return true;
  }
  return false;
}

export const HAS_ITERATION_MARK = /^(?=.*[ゝゞヽヾ])[ぁ-ヾ]+$/;

/** The reading of kana with iteration marks, as in こゝろ. The first may repeat what stands `before`. */
export function repeatKana(surface: string, before = ''): string {
  let reading = /[ァ-ヺ]$/.exec(before)?.[0] ?? '';
  const start = reading.length;
  for (const kana of toKatakana(surface)) {
    const last = reading.slice(-1);
    reading += kana === 'ヽ' ? last : kana === 'ヾ' ? voiced(last) : kana;
  }
  return reading.slice(start);
}
