import type { Label, Span } from './label.js';
import { COMPOUNDS, COUNTERPARTS, FORMS } from './unidic-tags.js';

/** A word as an analyser with UniDic's units and tags gives it. */
export interface UnidicWord {
  readonly surface: string;
  /** Six columns of class and conjugation. Empty for a word that the analyser does not know. */
  readonly tag: string;
  readonly lemma: string;
  /** The lemma in its standard spelling. */
  readonly standard: string;
  readonly reading: string;
}

/** How far a node is from their word, for each of its characters. */
export const Misfit = { none: 0, slight: 0.2, clear: 0.5, whole: 1 };

/**
 * Fits the nodes that say what these words do, in IPADIC's units. It says nothing of a word for
 * whose span `isIgnored` holds.
 */
export function unidicLabel(
  words: readonly UnidicWord[],
  isIgnored: (start: number, end: number) => boolean,
): Label {
  const starts = [0];
  const wordAt: number[] = [];
  /** By position: how many of the characters before it are labelled. */
  const labelled = [0];
  words.forEach(({ surface, tag }, n) => {
    const end = starts[n] + surface.length;
    const count = tag === '' || isIgnored(starts[n], end) ? 0 : 1;
    starts.push(end);
    for (let at = starts[n]; at < end; at++) {
      wordAt.push(n);
      labelled.push(labelled[at] + count);
    }
  });
  const counterparts = words.map((_, n) => counterpartOf(words, n));
  const misfit = ({ start, end, word }: Span): number => {
    const [first, last] = [wordAt[start], wordAt[end - 1]];
    if (word.lemma === '' && /^[ぁ-ゖ]/.test(words[first].surface)) return Misfit.whole;
    if (starts[first] !== start || starts[last + 1] !== end) {
      const isPart =
        first === last && isPartOf(words[first], start - starts[first], end - start, word);
      return isPart ? Misfit.none : Misfit.whole;
    }
    if (first === last) return compare(words[first], counterparts[first], word);
    return isCompoundOf(words.slice(first, last + 1), word) ? Misfit.none : Misfit.whole;
  };
  return (span) => {
    const count = labelled[span.end] - labelled[span.start];
    return count > 0 ? count * misfit(span) : 0;
  };
}

type Counterpart = (typeof COUNTERPARTS)[number] | undefined;

const knownCounterparts = new Map<string, Counterpart>();

function counterpartOf(words: readonly UnidicWord[], n: number): Counterpart {
  // IPADIC calls ある and ない auxiliaries in である, じゃない and 高くない.
  const before = `${words[n - 2]?.surface}${words[n - 1]?.surface}`;
  const context = /(で[はも]?|じゃあ?|や|く[はも]?)$/.test(before) ? ' after copula' : '';
  const key = `${words[n].tag} ${words[n].lemma}${context}`;
  if (!knownCounterparts.has(key)) {
    knownCounterparts.set(
      key,
      COUNTERPARTS.find(([unidic]) => unidic.test(key)),
    );
  }
  return knownCounterparts.get(key);
}

function compare(theirs: UnidicWord, counterpart: Counterpart, ours: Span['word']): number {
  const [, usual, possible] = counterpart ?? [];
  if (usual?.test(ours.tag) === false && !isSure(ours, theirs.surface)) {
    if (possible?.test(ours.tag)) return Misfit.slight + compareSpellings(theirs, ours);
    return ours.tag.startsWith('名詞') && /^(名詞|接尾辞)/.test(theirs.tag)
      ? Misfit.clear
      : Misfit.whole;
  }
  if (!ours.tag.endsWith('*') && /^(動詞|形容詞)/.test(theirs.tag)) {
    const form = theirs.tag.split(',')[5].split('-')[0];
    const inflectsAlike =
      theirs.lemma.at(-1) === ours.lemma.at(-1) &&
      theirs.tag.includes('一段') === ours.tag.includes('一段');
    if (FORMS[form]?.test(ours.tag) === false) return Misfit.clear;
    if (!inflectsAlike && theirs.lemma !== ours.lemma && ours.origin !== 'listed')
      return Misfit.clear;
  }
  return compareSpellings(theirs, ours);
}

/** Compares the readings of kanji, and the kanji that kana stand for. */
function compareSpellings(theirs: UnidicWord, ours: Span['word']): number {
  if (ours.lemma === '') return /^[ァ-ー一-龠]/.test(theirs.surface) ? Misfit.slight : Misfit.none;
  const differs = hasKanji(theirs.surface)
    ? theirs.reading !== '' && unvoiced(ours.reading) !== unvoiced(theirs.reading)
    : hasKanji(ours.lemma[0]) &&
      hasKanji(theirs.standard[0]) &&
      ours.lemma[0] !== theirs.standard[0];
  return differs && ours.origin !== 'listed' ? Misfit.slight : Misfit.none;
}

/** IPADIC cuts 行こう, 食べれる and 二十, which UniDic keeps whole. */
function isPartOf(theirs: UnidicWord, offset: number, length: number, ours: Span['word']): boolean {
  const { surface, tag, lemma } = theirs;
  if (tag.startsWith('名詞,数詞')) return ours.tag.startsWith('名詞,数');
  const cut = tag.includes('意志推量形')
    ? surface.length - 1
    : lemma.endsWith('れる')
      ? lemma.length - 2
      : 0;
  if (cut === 0) return tag.includes('記号');
  if (offset === 0) return length === cut && /未然ウ|(一段|カ変|特殊).*未然/.test(ours.tag);
  return offset === cut && /^(う|れる)$/.test(ours.lemma) && /^助動詞|^動詞,接尾/.test(ours.tag);
}

function isCompoundOf(parts: readonly UnidicWord[], ours: Span['word']): boolean {
  const surface = parts.map((part) => part.surface).join('');
  const classes = parts.map(({ tag }) => `${tag.split(',', 1)} `).join('');
  // A guess at katakana is right where the parts are so short that they may be scraps.
  if (ours.lemma === '') {
    return (
      !/[ァ-ー一-龠]/.test(surface[0]) ||
      (!hasKanji(surface) && parts.some((part) => part.surface.length < 4))
    );
  }
  if (isSure(ours, surface) && surface.length > 2) return true;
  if (!hasKanji(surface) || !/^(名詞|動詞|形容詞)/.test(ours.tag)) {
    return COMPOUNDS.find(([ipadic]) => ipadic.test(ours.tag))?.[1].test(classes) ?? false;
  }
  // A word with kanji seldom fits by chance, unless it takes in the grammar at its edge.
  return (
    !/^助|助詞 $/.test(classes) && (!/助動詞 $/.test(classes) || ours.tag.startsWith('形容詞'))
  );
}

/** Our own lists know slang better than UniDic, but short words in hiragana turn up by chance. */
const isSure = (ours: Span['word'], surface: string): boolean =>
  ours.origin === 'listed' && !/^([ぁ-ゖ]{1,3}|.)$/.test(surface);
const hasKanji = (text: string): boolean => /[一-龠々]/.test(text);
const unvoiced = (kana: string): string => kana.normalize('NFD').replace(/\p{M}/gu, '');
