import { groupBy } from '../../support/arrays.js';
import { FileError } from '../../support/errors.js';
import { Connection, Entry } from '../lattice/costs.js';
import { buildTrie, bySurface } from './build-trie.js';
import { type Characters, parseCharDef } from './char-def.js';
import { withoutDominated } from './dominance.js';
import { type Features, inferLayout, type Layout, packFeatures } from './features.js';
import type { Neighbours } from './neighbours.js';
import { extractParadigms, type Paradigms } from './paradigms.js';
import { chanceOf, type Frequency, type IdMaps, renumber } from './renumber.js';
import { type Matrix, parseMatrix, parseWords, type SourceFile, type Word } from './source.js';
import type { Trie } from './trie.js';

/** Words, ready for look-up. Homographs are neighbours, and guesses come after all known words. */
export interface Lexicon {
  readonly trie: Trie;
  readonly entries: Int16Array;
  readonly features: Features;
  /** The entries from this one on stand for unknown words. */
  readonly knownCount: number;
  /** By the name of a kind of unknown word: its first and last entry. */
  readonly guesses: Readonly<Record<string, readonly [first: number, last: number]>>;
}

/** A compiled dictionary: plain data that `pack` writes and `unpack` reads. */
export interface Dictionary<CharacterRules = unknown> extends Lexicon, Matrix {
  readonly allowsAll?: boolean;
  readonly gapCost?: number;
  readonly neighbours?: Neighbours;
  readonly ids: IdMaps;
  /** How each class of word is inflected and connected, so that words can be added later. */
  readonly paradigms: Paradigms;
  /** What its finder needs to know of each character. */
  readonly characters: CharacterRules;
}

export interface DictionarySource extends Matrix {
  readonly ids: IdMaps;
  readonly words: Word[];
  /** The surface of each is the name of its kind. */
  readonly guesses: Word[];
  readonly characters: Characters;
  readonly paradigms: Paradigms;
  readonly frequencyOf: Frequency;
}

export function parseSource(
  files: {
    words: readonly SourceFile[];
    matrix: SourceFile;
    charDef: SourceFile;
    unkDef: SourceFile;
  },
  frequencyOf: Frequency = chanceOf,
): DictionarySource {
  const matrix = parseMatrix(files.matrix);
  const characters = parseCharDef(files.charDef);
  const names = characters.categories.map(({ name }) => name);
  const guesses = parseWords(files.unkDef, matrix, names);
  const missing = names.find((name) => !guesses.some(({ surface }) => surface === name));
  if (missing) {
    throw new FileError(files.unkDef.name, undefined, {
      ja: `文字種 ${missing} の行がありません`,
      en: `has no line for the category ${missing}`,
    });
  }
  const words = files.words.flatMap((file) => parseWords(file, matrix));
  const source = renumber(words, guesses, matrix, frequencyOf);
  return { ...source, characters, frequencyOf, paradigms: extractParadigms(source.words) };
}

export function compileDictionary(source: DictionarySource): Dictionary<Characters> {
  const { words, guesses, connections, rightIdCount, ids, characters, paradigms } = source;
  return {
    ...compileLexicon(
      withoutDominated(words, source),
      withoutDominated(guesses, source),
      inferLayout(words),
      0,
      source.frequencyOf,
    ),
    connections,
    rightIdCount,
    allowsAll: !connections.includes(Connection.Forbidden),
    ids,
    paradigms,
    characters,
  };
}

/**
 * The trie numbers the entries from `firstEntry`; everything else, from 0. With `frequencyOf`, the
 * spellings that texts hold most come first, and so share the processor's cache.
 */
export function compileLexicon<Known extends Word>(
  words: readonly Known[],
  guesses: readonly Word[],
  layout: Layout,
  firstEntry: number,
  frequencyOf: (word: Known) => number = () => 0,
): Lexicon {
  const known = Array.from(
    groupBy(words, ({ surface }) => surface),
    ([surface, homographs]) => {
      const frequency = homographs.reduce((sum, word) => sum + frequencyOf(word), 0);
      return { surface, homographs, frequency };
    },
  )
    .sort((a, b) => b.frequency - a.frequency || bySurface(a, b))
    .flatMap(({ homographs }) => homographs);
  const all = [...known, ...guesses.toSorted(bySurface)];
  const entries = new Int16Array(all.length * Entry.Size);
  const ranges: Record<string, [number, number]> = {};
  all.forEach(({ surface, leftId, rightId, cost }, entry) => {
    entries.set([leftId, rightId, cost], entry * Entry.Size);
    if (entry >= known.length) ranges[surface] = [ranges[surface]?.[0] ?? entry, entry];
  });
  return {
    trie: buildTrie(
      known.map(({ surface }) => surface),
      firstEntry,
      firstEntry > 0,
    ),
    entries,
    features: packFeatures(
      all.map(({ feature }) => feature),
      layout,
    ),
    knownCount: known.length,
    guesses: ranges,
  };
}
