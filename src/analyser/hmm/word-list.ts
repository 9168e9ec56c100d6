import { type AddedWord, entriesOf } from '../dictionary/added-words.js';
import { buildTrie, bySurface } from '../dictionary/build-trie.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { parseFeature } from '../dictionary/features.js';
import type { Trie } from '../dictionary/trie.js';
import { splitKind } from './hints.js';
import type { Form, Parameters } from './parameters.js';
import { lineage, tagName, tagOf } from './state-name.js';
import { add, largestFirst, rowOf, type Table } from './table.js';
import type { Transitions } from './transitions.js';

/** That of a very common word, so that a user's word beats the pieces that it could be cut into. */
const ADDED_WORD_PROBABILITY = 0.05;

export interface Listed {
  readonly surface: string;
  readonly state: string;
  /** log P(word | state). */
  readonly log: number;
  readonly form: Form | undefined;
}

/** Words ready for look-up, as the entries from `first` up to `end`. */
export class WordList {
  readonly words: readonly Listed[];
  readonly trie: Trie;
  readonly end: number;

  constructor(
    words: readonly Listed[],
    readonly first: number,
    isAdded = false,
  ) {
    this.words = words.toSorted(bySurface);
    this.trie = buildTrie(
      this.words.map(({ surface }) => surface),
      first,
      isAdded,
    );
    this.end = first + words.length;
  }

  entries(transitions: Transitions, scale: number): Int16Array {
    return Int16Array.from(
      this.words.flatMap(({ state, log }) => transitions.entry(state, log, scale)),
    );
  }
}

/** Gives each form of a user's words the state that the model most expects of its class. */
export function listAddedWords(
  words: readonly AddedWord[],
  { unknown, counts }: Parameters,
  dictionary: Dictionary,
): Listed[] {
  const anyClass = '';
  const statesByClass: Table = new Map();
  for (const [state, row] of unknown) {
    for (const [kind, probability] of row) {
      const wordClass = splitKind(kind).wordClass ?? tagName(tagOf(state));
      for (const group of [anyClass, ...lineage(wordClass)]) {
        add(rowOf(statesByClass, group), state, probability * (counts.get(state) ?? 1));
      }
    }
  }
  return words
    .flatMap((word) => entriesOf(word, dictionary))
    .map(({ surface, feature }) => {
      const form = parseFeature(feature, dictionary.features.layout, true);
      const group = lineage(tagName(form)).findLast((name) => statesByClass.has(name));
      const [[state]] = largestFirst(rowOf(statesByClass, group ?? anyClass));
      return { surface, state, log: Math.log(ADDED_WORD_PROBABILITY), form };
    });
}
