import { toKatakana } from '../src/analyser/kana.js';
import { readText } from '../src/support/files/text.js';

export interface EdictEntry {
  readonly word: string;
  readonly reading: string;
  readonly isCommon: boolean;
  /** Its tags and definitions. */
  readonly senses: string;
}

/** The entries that have a reading beside their spelling, from Debian's package `edict`. */
export function readEdict(): EdictEntry[] {
  const lines = readText('/usr/share/edict/edict', 'euc-jp').matchAll(/^(\S+) \[(\S+)\] (.*)$/gm);
  return Array.from(lines, ([, word, kana, senses]) => ({
    word,
    reading: toKatakana(kana),
    isCommon: senses.includes('/(P)/'),
    senses,
  }));
}
