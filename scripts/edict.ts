import { toKatakana } from '../src/analyser/kana.js';
import { readText } from '../src/support/files/text.js';

export interface EdictEntry {
  readonly word: string;
  readonly reading: string;
  readonly isCommon: boolean;
  /** Its tags and definitions. */
  readonly senses: string;
}

/** Every entry of a list from Debian's package of that name. */
export function readEntries(list: 'edict' | 'enamdict'): EdictEntry[] {
  const text = readText(`/usr/share/edict/${list}`, 'euc-jp');
  return Array.from(text.matchAll(/^(\S+) (?:\[(\S+)\] )?(\/.*)$/gm), ([, word, kana, senses]) => ({
    word,
    reading: toKatakana(kana ?? word),
    isCommon: senses.includes('/(P)/'),
    senses,
  }));
}

/** EDICT's entries that have a reading beside their spelling. */
export function readEdict(): EdictEntry[] {
  return readEntries('edict').filter(({ word, reading }) => toKatakana(word) !== reading);
}

/** Whether its spelling or reading is no longer used. */
export const isOutdated = ({ senses }: EdictEntry): boolean =>
  /^\/(\([^)]*\) )*\((ok|ik|oK|iK|arch|obs|obsc)\)/.test(senses);

/** The codes in brackets before an entry's first sense, such as `n`, `vs` and `uk`. */
export function codesOf({ senses }: EdictEntry): string[] {
  return /^\/(\([^)]*\) )*/.exec(senses)?.[0].match(/[a-zA-Z][\w-]*/g) ?? [];
}
