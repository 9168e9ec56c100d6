import type { WordClass } from '../../src/analyser/dictionary/user-word.js';
import { toHiragana } from '../../src/analyser/kana.js';
import type { UnidicWord } from '../../src/analyser/training/costs/unidic-label.js';
import { groupBy } from '../../src/support/arrays.js';
import { codesOf, type EdictEntry } from '../edict.js';
import { classOf, hasKanji, inflects, type Selection } from './selection.js';
import { sudachi } from './sudachi.js';

/** By EDICT's codes. The first that matches counts. Phrases and closed classes have none. */
const CLASSES: [RegExp, WordClass | undefined][] = [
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
];
const SPELLING_CODE = /^([io][kKo]|ateji|gikun)$/;
const PHRASE = /助詞|助動詞|連体詞|代名詞|^名詞,数詞\S* \S*$/;

/** A single word is taken if IPADIC lacks it, and a compound only if its parts misread it. */
export function chooseGeneralWords(selection: Selection, edict: readonly EdictEntry[]): void {
  const usuallyInKana = edict
    .filter((entry) => codesOf(entry).includes('uk') && hasKanji(entry.word))
    .map((entry) => ({ ...entry, word: toHiragana(entry.reading) }));
  const groups = [...groupBy([...edict, ...usuallyInKana], ({ word }) => word).values()];
  let n = 0;
  for (const read of sudachi(groups.map(([{ word }]) => word))) {
    consider(selection, groups[n++], read());
  }
}

/** `entries` are those of one spelling, and `parts` are Sudachi's words for it. */
function consider(selection: Selection, entries: EdictEntry[], parts: UnidicWord[]): void {
  const sudachiReads = parts.map(({ reading }) => reading).join('');
  const rank = ({ reading, isCommon }: EdictEntry): number =>
    (isCommon ? 2 : 0) + (reading === sudachiReads ? 1 : 0);
  const [usual] = entries.toSorted((a, b) => rank(b) - rank(a));
  const { word, reading, isCommon } = usual;
  const codes = codesOf(usual);
  const grammar = `${codes.filter((code) => !SPELLING_CODE.test(code))},`;
  const wordClass = CLASSES.find(([pattern]) => pattern.test(grammar))?.[1];
  if (!wordClass) return;

  const use = selection.useOf(word, reading);
  const isConfirmed = reading === sudachiReads;
  const isSingle = parts.length === 1 && parts[0].tag !== '';
  // EDICT calls a name a noun.
  const isProper = isSingle && isConfirmed && parts[0].tag.includes('固有名詞');
  const known = selection.readingsInIpadic(word, isProper);

  const isWanted = (): boolean => {
    if (known.length > 0) {
      const usualOnes = entries.filter((entry) => entry.isCommon === isCommon);
      return isSingle && isConfirmed && !usualOnes.some((entry) => known.includes(entry.reading));
    }
    // The shorter a word is, the more often it turns up by chance, and the more evidence it needs.
    if (!hasKanji(word)) {
      const evidence = use + (isCommon ? 2 : 0) + 2 * word.length + (/[ァ-ヺ]/.test(word) ? 1 : 0);
      return isSingle && word.length > 1 && evidence >= 8;
    }
    if (isSingle) {
      const isShort = word.length === 1 || (/^.[ぁ-ゖ]$/.test(word) && !inflects(wordClass));
      return !isShort || !selection.isInIpadic(word[0]) || isCommon || use > 2;
    }
    if (PHRASE.test(parts.map(({ tag }) => tag).join(' '))) return false;
    if (codes.some((code) => /^(arch|obsc?|oK|iK)$/.test(code))) return false;
    const ipadicReads = selection.ipadicReads(word);
    if (entries.some((entry) => entry.reading === ipadicReads)) return false;
    return word.length > 2 || isCommon || isConfirmed || !ipadicReads || selection.isInIpadic(word);
  };
  if (isWanted()) selection.choose(word, reading, (isProper && classOf(parts[0].tag)) || wordClass);
}
