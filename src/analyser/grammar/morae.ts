import { toKatakana } from '../kana.js';

const KANA = /^[ァ-ヺー]+$/;
const NO_MORA_OF_ITS_OWN = /[ァィゥェォャュョヮ]/g;

/** The beats (拍) of some kana: キョー has two. Undefined for anything but kana. */
export function countMorae(text: string): number | undefined {
  const kana = toKatakana(text.normalize('NFKC'));
  return (KANA.test(kana) && kana.replace(NO_MORA_OF_ITS_OWN, '').length) || undefined;
}

/** The beats of a word, or undefined where they are not certain. */
export function moraeOf(reading: string, surface: string): number | undefined {
  const [read, written] = [countMorae(reading), countMorae(surface)];
  // ねむーい is read as ねむい by the dictionary, and as four beats by everyone else.
  return read && written && read !== written ? undefined : (read ?? written);
}
