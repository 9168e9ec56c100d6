import type { Dictionary } from '../dictionary/dictionary.js';
import { morphemeAt } from '../dictionary/features.js';
import { findEntries } from '../dictionary/trie.js';
import { kindOf } from '../grammar/tag-sets.js';
import { KINDS } from '../grammar/word-classes.js';
import type { Morpheme } from '../token.js';
import { entryWeight } from './entry-weight.js';

/**
 * The dictionary's reading of a word whose corpus gave none, as CoNLL-U does not: that of the
 * commonest entry among those most like it in grammar. Empty if the dictionary lacks the word.
 */
export function borrowedReading(
  surface: string,
  tag: Pick<Morpheme, 'pos' | 'lemma'>,
  dictionary: Dictionary,
): string {
  const { features, trie } = dictionary;
  const kind = kindOf(tag);
  const entries = findEntries(trie, surface).map((entry) => {
    const word = morphemeAt(features, entry, true);
    const matches = [
      word.lemma === tag.lemma,
      kindOf(word) === kind,
      KINDS[kindOf(word)] === KINDS[kind],
    ];
    const likeness = matches.filter(Boolean).length;
    return { reading: word.reading, likeness, weight: entryWeight(dictionary, entry) };
  });
  return entries.sort((a, b) => b.likeness - a.likeness || b.weight - a.weight)[0]?.reading ?? '';
}
