import type { Dictionary } from '../dictionary/dictionary.js';
import { morphemeAt, parseFeature } from '../dictionary/features.js';
import type { Paradigms } from '../dictionary/paradigms.js';
import type { HmmTables } from '../hmm/dictionary-hmm.js';
import { entryWeight } from '../hmm/entry-weight.js';
import { spellingsOf } from '../hmm/spellings.js';
import { tagName } from '../hmm/state-name.js';
import { add, type Row } from '../hmm/table.js';
import { costOf, leastLog, Transitions } from '../hmm/transitions.js';
import { Entry } from '../lattice/costs.js';
import { ownState } from './count.js';
import { smoothTransitions } from './smooth-transitions.js';
import type { WordCounts } from './word-counts.js';

/** IPADIC's own, so that the surcharges and margins of the rules for chat keep their meaning. */
const COST_PER_NAT = 800;

/**
 * By kind of unknown word: one over the probability of each unit, as if drawn evenly from about
 * this many, with the word's end among them.
 */
const ALPHABETS: Readonly<Record<string, number>> = { '<KANJI>': 3000, '<NUMBER>': 16 };
const USUAL_ALPHABET = 90;

/**
 * Probabilities for a dictionary's words, from counts that may have been made with an older one.
 * Counted words that it lacks are passed over, and its uncounted words share what Witten-Bell
 * smoothing sets aside, as its own costs rank them.
 */
export function estimateDictionary(dictionary: Dictionary, counts: WordCounts): HmmTables {
  const spellings = spellingsOf(dictionary);
  const states = statesOfEntries(dictionary, spellings, counts);
  const tagOf = (feature: string): string =>
    tagName(parseFeature(feature, dictionary.features.layout, true));
  const formTags = Object.entries(dictionary.paradigms).flatMap(([paradigm, forms]) =>
    forms.map(({ name }) => tagOf(`${paradigm},${name}`)),
  );
  const names = [...new Set([...states, ...formTags])];
  const smoothed = smoothTransitions(counts.transitions, names);
  const transitions = new Transitions(smoothed, names, new Map());

  const wordLogs = estimateWordLogs(dictionary, spellings, states, counts);
  const entries = new Int16Array(dictionary.entries.length);
  wordLogs.forEach((log, entry) => {
    entries.set(transitions.entry(states[entry], log, COST_PER_NAT), entry * Entry.Size);
  });

  const paradigms: Paradigms = Object.fromEntries(
    Object.entries(dictionary.paradigms).map(([paradigm, forms]) => [
      paradigm,
      forms.map((form) => {
        const id = transitions.idOf(tagOf(`${paradigm},${form.name}`));
        return { ...form, leftId: id, rightId: id };
      }),
    ]),
  );
  const letterCosts = Int16Array.from(spellings.slice(dictionary.knownCount), (kind) =>
    costOf(-Math.log(ALPHABETS[kind] ?? USUAL_ALPHABET), COST_PER_NAT),
  );
  const costs = transitions.costs(COST_PER_NAT);
  return { ...costs, entries, paradigms, wordLogs, letterCosts };
}

function statesOfEntries(
  { features }: Dictionary,
  spellings: string[],
  { words }: WordCounts,
): string[] {
  const counted = new Set([...words.values()].flatMap((row) => [...row.keys()]));
  const tags: string[] = [];
  return spellings.map((spelling, entry) => {
    const head = features.headOf[entry];
    tags[head] ??= tagName(morphemeAt(features, entry, true));
    const own = counted.has(spelling) && ownState(tags[head], spelling);
    return own && words.has(own) ? own : tags[head];
  });
}

function estimateWordLogs(
  dictionary: Dictionary,
  spellings: string[],
  states: string[],
  { words }: WordCounts,
): Float64Array {
  const weights = states.map((_, entry) => entryWeight(dictionary, entry));
  const countOf = (entry: number): number => words.get(states[entry])?.get(spellings[entry]) ?? 0;
  const wordOf = (entry: number): string => `${states[entry]} ${spellings[entry]}`;
  const stateWeights: Row = new Map();
  /** Entries that differ only in reading or lemma share one count. */
  const wordWeights: Row = new Map();
  const tokens: Row = new Map();
  const types: Row = new Map();
  states.forEach((state, entry) => {
    add(stateWeights, state, weights[entry]);
    if (countOf(entry) === 0) return;
    if (!wordWeights.has(wordOf(entry))) {
      add(tokens, state, countOf(entry));
      add(types, state, 1);
    }
    add(wordWeights, wordOf(entry), weights[entry]);
  });
  return Float64Array.from(states, (state, entry) => {
    const weight = weights[entry];
    const count =
      countOf(entry) && (countOf(entry) * weight) / (wordWeights.get(wordOf(entry)) ?? weight);
    const spare = types.get(state) ?? 1;
    const smoothed = count + (spare * weight) / (stateWeights.get(state) ?? weight);
    const probability = Math.min(1, smoothed / ((tokens.get(state) ?? 0) + spare));
    return Math.max(leastLog(COST_PER_NAT), Math.log(probability));
  });
}
