import type { WordClass } from '../../src/analyser/dictionary/user-word.js';
import { codesOf, type EdictEntry } from '../edict.js';
import { hasKanji, type Selection } from './selection.js';
import { sudachi } from './sudachi.js';

/** By ENAMDICT's code: a person's full name, a company, a product, a work and a character. */
const CLASSES: Partial<Record<string, WordClass>> = {
  h: 'person',
  c: 'organization',
  pr: 'name',
  wk: 'name',
  ch: 'name',
};

/** Words in brackets, or after them, say who a person is. Dates alone do not. */
const DESCRIPTION = /\([^)]*[a-z]{4}|\), /;

/**
 * A person is well known if ENAMDICT describes them, Sudachi reads their name rightly or the
 * corpora mention them. A name is taken whole only where its parts misread it.
 */
export function chooseNames(
  selection: Selection,
  enamdict: readonly EdictEntry[],
  texts: readonly string[],
): void {
  const names = enamdict.filter((entry) => CLASSES[codesOf(entry)[0]]);
  const mentioned = new Set(
    texts.flatMap((text) => Array.from(text.matchAll(/(?=([一-龠]{3}))/g), ([, run]) => run)),
  );
  let n = 0;
  for (const read of sudachi(names.map(({ word }) => word))) {
    const parts = read();
    const { word, reading, senses } = names[n];
    const wordClass = CLASSES[codesOf(names[n++])[0]] ?? 'name';
    const isConfirmed =
      parts.every(({ tag }) => tag) && parts.map((part) => part.reading).join('') === reading;
    const lacking = parts.filter(
      ({ surface, tag }) =>
        isConfirmed && tag.includes('固有名詞') && !selection.isInIpadic(surface),
    );
    for (const { surface, reading } of lacking) {
      if (surface.length > (hasKanji(surface) ? 1 : 3))
        selection.choose(surface, reading, wordClass);
    }
    const isWellKnown = isConfirmed || DESCRIPTION.test(senses) || mentioned.has(word);
    if (wordClass === 'person' && (lacking.length > 0 || !isWellKnown)) continue;
    if (word.length < 3 || !hasKanji(word) || selection.isInIpadic(word)) continue;
    if (selection.ipadicReads(word) !== reading) selection.choose(word, reading, wordClass);
  }
}
