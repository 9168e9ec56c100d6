import { KANJI, type Kanji } from './kanji.js';
import { lengthened, mayLengthen } from './sounds.js';

/**
 * How a reading sounds, spelt as IPADIC spells it: ー for a long o or u, and ジ and ズ for ヂ and ヅ.
 * A vowel is long only within one kanji, and neither in a verb's ending nor in katakana.
 */
export function pronounce(surface: string, reading: string, isVerb: boolean, kanji: Kanji): string {
  if (/^[ァ-ーｦ-ﾟ]+$/.test(surface)) return reading;
  let sound = reading;
  if (mayLengthen(reading)) {
    const pieces = kanji.split(surface, reading) ?? [{ text: '', reading }];
    sound = pieces
      .map(({ text, reading }) => (keepsU(text) ? reading : lengthened(reading)))
      .join('');
    if (isVerb && reading.endsWith('ウ')) sound = `${sound.slice(0, -1)}ウ`;
  }
  return sound.replaceAll('ヂ', 'ジ').replaceAll('ヅ', 'ズ');
}

const keepsU = (text: string): boolean => /[ァ-ヺ]/.test(text) && !KANJI.test(text);
