import type { Work } from '../../support/work.js';
import type { AddedWord } from '../dictionary/added-words.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { quote } from '../dictionary/features.js';
import { addPrefixes, findEntries } from '../dictionary/trie.js';
import { guessReading } from '../kana.js';
import type { Costs } from '../lattice/costs.js';
import type { Lattice } from '../lattice/lattice.js';
import type { Model, Probabilities } from '../model.js';
import { KANJI } from '../readings/kanji.js';
import type { Morpheme } from '../token.js';
import { borrowedReading } from './borrowed-reading.js';
import { type Guess, Guesser } from './guesser.js';
import { Hints } from './hints.js';
import { type Letter, lettersOf } from './letters.js';
import { formKey, type Parameters } from './parameters.js';
import { tagOf } from './state-name.js';
import {
  costOf,
  costScale,
  probabilitiesOf,
  type TransitionCosts,
  Transitions,
} from './transitions.js';
import { type Listed, listAddedWords, WordList } from './word-list.js';

const BLANKS = /[\p{White_Space}\p{Cc}]*/uy;

/** What a model and its copies with users' words have in common. */
interface Compiled {
  readonly transitions: Transitions;
  readonly guesser: Guesser;
  readonly list: WordList;
  readonly costs: Costs & TransitionCosts;
}

/**
 * Words and costs from a model file. Entry n stands for an unknown word of state n, whose cost its
 * arc carries. The listed words follow, and then a user's own.
 */
export class HmmModel implements Model {
  readonly costs: Costs;
  readonly transitions: Transitions;
  readonly guesser: Guesser;
  readonly probabilities: Probabilities;
  private readonly lists: WordList[];
  /** The nodes of one span are weighed one after another. */
  private latest: { word: string; guess: Guess } | undefined;

  /** `ipadic` is called only where the model or a user's words need the dictionary. */
  constructor(
    readonly parameters: Parameters,
    private readonly ipadic: () => Dictionary,
    private readonly compiled = compile(parameters, ipadic),
    added?: WordList,
  ) {
    const { transitions, guesser, list, costs } = compiled;
    this.transitions = transitions;
    this.guesser = guesser;
    this.lists = added ? [list, added] : [list];
    this.costs = added
      ? { ...costs, addedEntries: added.entries(transitions, costs.scale) }
      : costs;
    this.probabilities = probabilitiesOf(
      costs,
      (entry, surface) => this.listed(entry)?.log ?? this.guess(surface).get(entry) ?? -Infinity,
    );
  }

  fill(text: string, lattice: Lattice): void {
    const units = new Int32Array(text.length + 1);
    for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
    const letters = this.parameters.unknown.size > 0 ? lettersOf(text) : [];
    let letter = 0;
    for (let from = 0; from < text.length; from++) {
      if (!lattice.reaches(from)) continue;
      BLANKS.lastIndex = from;
      const start = BLANKS.test(text) ? BLANKS.lastIndex : from;
      if (start === text.length) {
        lattice.end = from;
        return;
      }
      if (letters.length > 0) {
        while (letters[letter]?.start < start) letter++;
        // A model that can guess has no need to cut a number, a Latin word or an emoji.
        if (letters[letter]?.start !== start) continue;
        this.addGuesses(text, letters, letter, lattice, from);
      }
      for (const { trie } of this.lists) addPrefixes(trie, units, lattice, from, start);
    }
  }

  morpheme(entry: number): Morpheme {
    const word = this.listed(entry);
    if (!word)
      return {
        ...tagOf(this.transitions.states[entry]),
        lemma: '',
        reading: '',
        pronunciation: '',
        known: false,
      };
    const { state, surface, form } = word;
    const tag = { ...tagOf(state), lemma: form?.lemma || surface };
    const own = form?.reading || guessReading(surface);
    const borrows = own === '' && this.parameters.dictionary && KANJI.test(surface);
    return {
      ...tag,
      reading: borrows ? borrowedReading(surface, tag, this.ipadic()) : own,
      pronunciation: own,
      known: true,
    };
  }

  /** In IPADIC's columns, so that `hmm train` reads `--format mecab` back. */
  feature(entry: number): string {
    const { pos, conjugation, lemma, reading } = this.morpheme(entry);
    const padded = (levels: readonly string[], count: number): string[] =>
      Array.from({ length: count }, (_, n) =>
        n < count - 1 ? levels[n] : levels.slice(n).join('-'),
      );
    const columns = [...padded(pos, 4), ...padded(conjugation, 2), lemma, reading];
    return columns.map((column) => quote(column || '*')).join();
  }

  /** A model that guesses no words has a closed vocabulary, and keeps it. */
  *withWords(words: readonly AddedWord[]): Work<HmmModel> {
    const { parameters, ipadic, compiled } = this;
    const isOpen = words.length > 0 && parameters.unknown.size > 0;
    const added = isOpen
      ? new WordList(listAddedWords(words, parameters, ipadic()), compiled.list.end, true)
      : undefined;
    yield;
    return new HmmModel(parameters, ipadic, compiled, added);
  }

  withParameters(parameters: Parameters): HmmModel {
    return new HmmModel(parameters, this.ipadic);
  }

  /** Undefined for an entry that stands for unknown words. */
  listed(entry: number): Listed | undefined {
    for (const { words, first, end } of this.lists) {
      if (entry >= first && entry < end) return words[entry - first];
    }
    return undefined;
  }

  private guess(word: string): Guess {
    if (this.latest?.word !== word) this.latest = { word, guess: this.guesser.guess(word) };
    return this.latest.guess;
  }

  private addGuesses(
    text: string,
    letters: Letter[],
    first: number,
    lattice: Lattice,
    from: number,
  ): void {
    const { guesser, list, costs } = this.compiled;
    const { start } = letters[first];
    for (const length of guesser.lengths(letters, first)) {
      const last = letters[first + length - 1];
      const end = last.start + last.text.length;
      const word = text.slice(start, end);
      if (findEntries(list.trie, word).length > 0) continue;
      for (const [state, log] of guesser.guess(word, letters.slice(first, first + length))) {
        lattice.add(from, start, end, state, state, costOf(log, costs.scale));
      }
    }
  }
}

function compile(parameters: Parameters, ipadic: () => Dictionary): Compiled {
  const { words, unknown, counts, forms, dictionary, phrases } = parameters;
  const transitions = new Transitions(
    parameters.transitions,
    new Set([...words.keys(), ...unknown.keys()]),
    counts,
  );
  const listed = [...words].flatMap(([state, row]) =>
    [...row]
      .filter(([, probability]) => probability > 0)
      .map(([surface, probability]) => ({
        surface,
        state,
        log: Math.log(probability),
        form: forms.get(formKey(state, surface)),
      })),
  );
  const list = new WordList(listed, transitions.states.length);
  const scale = costScale(
    transitions.logs,
    Float64Array.from(listed, ({ log }) => log),
  );
  const guessEntries = transitions.states.flatMap((_, id) => [id, id, 0]);
  const costs = {
    entries: Int16Array.from([...guessEntries, ...list.entries(transitions, scale)]),
    addedEntries: new Int16Array(),
    ...transitions.costs(scale),
  };
  const vocabulary = new Set(listed.map(({ surface }) => surface));
  const hints = dictionary.size > 0 ? new Hints(ipadic(), vocabulary, phrases) : undefined;
  const guesser = new Guesser(parameters, transitions, hints);
  return { transitions, guesser, list, costs };
}
