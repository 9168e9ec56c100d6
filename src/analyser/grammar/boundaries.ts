import type { Morpheme } from '../token.js';
import { classOf, kindOf } from './tag-sets.js';
import { isIndependent, isUnfinished } from './traits.js';

export type Word = Morpheme & { readonly surface: string };

/** Whether a phrase (文節) surely begins at `right`, judging by two words alone. */
export function breaksBetween(left: Word, right: Word): boolean {
  const [before, after] = [classOf(left), classOf(right)];
  if (before === 'prefix' || !isIndependent(kindOf(right))) return false;
  const afterNoun = before === 'noun' || before === 'naAdjective';
  const beforeNoun = after === 'noun' || after === 'naAdjective';
  const compound = afterNoun && beforeNoun && kindOf(left) !== 'adverbialNoun';
  const verbalNoun = afterNoun && after === 'verb';
  const compoundVerb = before === 'verb' && isUnfinished(left, left.surface);
  const negation = /^(ない|無い)$/.test(right.lemma) && !/^[がはも]$/.test(left.lemma);
  const mimeticVerb = before === 'adverb' && /^(する|為る)$/.test(right.lemma);
  return !(compound || verbalNoun || compoundVerb || negation || mimeticVerb);
}

/** For each word of a text, whether a phrase begins there. */
export function phraseStarts(words: readonly Word[]): boolean[] {
  return words.map((word, at) => at === 0 || breaksBetween(words[at - 1], word));
}
