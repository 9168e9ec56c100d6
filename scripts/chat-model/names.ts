import type { WordClass } from '../../src/analyser/dictionary/user-word.js';
import { groupBy } from '../../src/support/arrays.js';
import { codesOf, type EdictEntry } from '../edict.js';
import { hasKanji, type ListedClass, type Selection } from './selection.js';
import { sudachi } from './sudachi.js';

/** By ENAMDICT's code: a person's full name, a company, a product, a work and a character. */
const CLASSES: Partial<Record<string, WordClass>> = {
  h: 'person',
  c: 'organization',
  pr: 'name',
  wk: 'name',
  ch: 'name',
};

const LEAST_BEARERS = 2;

/** Words in brackets, or after them, say who a person is. Dates alone do not. */
const DESCRIPTION = /\([^)]*[a-z]{4}|\), /;

/** The surnames and given names in ENAMDICT's full names, each read as most of those read it. */
export function choosePartsOfNames(selection: Selection, enamdict: readonly EdictEntry[]): void {
  const known = (code: RegExp): Set<string> =>
    new Set(
      enamdict
        .filter((entry) => codesOf(entry).some((each) => code.test(each)))
        .map(({ word, reading }) => `${word} ${reading} `),
    );
  const [surnames, givenNames] = [known(/^s$/), known(/^[gmfu]$/)];
  const parts = enamdict
    .filter((entry) => codesOf(entry)[0] === 'h')
    .flatMap(({ word, reading }) =>
      cutsOf(word).flatMap(([surname, given]) =>
        cutsOf(reading)
          .map(([first, last]) => [`${surname} ${first} `, `${given} ${last} `])
          .filter(([first, last]) => surnames.has(first) && givenNames.has(last))
          .flatMap(([first, last]) => [`${first}surname`, `${last}given`]),
      ),
    );
  const ranked = [...groupBy(parts, (part) => part)].sort(([, a], [, b]) => b.length - a.length);
  const seen = new Set<string>();
  for (const [part, { length }] of ranked) {
    const [word, reading, wordClass] = part.split(' ');
    if (seen.has(word) || word.length < 2 || !hasKanji(word)) continue;
    seen.add(word);
    // A spelling that IPADIC has needs more bearers, or a rare name would displace a common word.
    const isLacking = length >= LEAST_BEARERS && !selection.isPersonInIpadic(word, reading);
    if (isLacking || !selection.isInIpadic(word))
      selection.choose(word, reading, wordClass as ListedClass);
  }
}

const cutsOf = (text: string): string[][] =>
  Array.from({ length: text.length - 1 }, (_, n) => [text.slice(0, n + 1), text.slice(n + 1)]);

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
