import { join } from 'node:path';
import type { WordClass } from '../../src/analyser/dictionary/user-word.js';
import { toKatakana } from '../../src/analyser/kana.js';
import { readText } from '../../src/support/files/text.js';

export interface EdictWord {
  readonly word: string;
  /** In katakana. */
  readonly reading: string;
  /** Undefined for a phrase, and for a class that is closed or irregular. */
  readonly class: WordClass | undefined;
  /** The codes in brackets before its first sense, and `P` if it is common. */
  readonly codes: readonly string[];
}

/** The first that matches a word's codes is its class. */
const CLASSES: Record<string, [RegExp, WordClass | undefined][]> = {
  edict: [
    [/\bexp\b|^(suf|pref|ctr|num|n-suf|n-pref|aux)/, undefined],
    [/^v1,/, 'ichidan'],
    [/^v5[ukgstnbmr],/, 'godan'],
    [/^adj-i,/, 'adjective'],
    [/^(adv|adv-to|adj-t),/, 'adverb'],
    [/^int,/, 'interjection'],
    [/^conj,/, 'conjunction'],
    [/^pn,/, 'pronoun'],
    [/^adj-pn,/, 'adnominal'],
    [/\bvs,/, 'suru'],
    [/\badj-na,/, 'na'],
    [/\b(n-adv|n-t|adv),/, 'time'],
    [/\b(n|adj-no),/, 'noun'],
  ],
  enamdict: [
    [/\b[hsgmf],/, 'person'],
    [/\b(p|st),/, 'place'],
    [/\b[co],/, 'organization'],
    [/./, 'name'],
  ],
};

const LINE = /^(\S+) (?:\[(\S+)\] )?\/((?:\([^)]*\) )+).*?(\(P\)\/)?$/gm;

export function readEdict(folder: string, name: 'edict' | 'enamdict'): EdictWord[] {
  const text = readText(join(folder, name), 'euc-jp');
  return Array.from(text.matchAll(LINE), ([, word, reading, brackets, common]) => {
    const codes: string[] = brackets.match(/[a-zA-Z][\w-]*/g) ?? [];
    const grammar = `${codes.filter((code) => !/^([io][kKo]|ateji|gikun)$/.test(code))},`;
    return {
      word,
      reading: toKatakana(reading ?? word),
      class: CLASSES[name].find(([pattern]) => pattern.test(grammar))?.[1],
      codes: common ? [...codes, 'P'] : codes,
    };
  });
}
