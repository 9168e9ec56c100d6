import type { Dictionary } from '../dictionary/dictionary.js';
import { featureAt, parseFeature } from '../dictionary/features.js';
import type { Paradigms } from '../dictionary/paradigms.js';
import { Connection, Entry, measureLeads } from '../lattice/costs.js';
import { ownState } from '../training/count.js';
import { smoothTransitions } from '../training/smooth-transitions.js';
import type { WordCounts } from '../training/word-counts.js';
import { Chain, costOf } from './chain.js';
import { entryWeight } from './entry-weight.js';
import type { Prices } from './priced-dictionary.js';
import { spellingsOf } from './spellings.js';
import { tagName } from './state-name.js';
import { add, type Row } from './table.js';

/** IPADIC's own, so that the surcharges and margins of the rules for chat keep their meaning. */
const COST_PER_NAT = 800;
/** The least probability whose cost fits 16 bits. */
const LEAST_LOG = -(Connection.Forbidden - 1) / COST_PER_NAT;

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
export function priceDictionary(dictionary: Dictionary, counts: WordCounts): Prices {
  const spellings = spellingsOf(dictionary);
  const states = statesOfEntries(dictionary, spellings, counts);
  const tagOf = (feature: string): string =>
    tagName(parseFeature(feature, dictionary.features.layout, true));
  const formTags = Object.entries(dictionary.paradigms).flatMap(([paradigm, forms]) =>
    forms.map(({ name }) => tagOf(`${paradigm},${name}`)),
  );
  const names = [...new Set([...states, ...formTags])];
  const chain = new Chain(smoothTransitions(counts.transitions, names), names, new Map());
  const transitionLogs = chain.logs.map((log) => Math.max(LEAST_LOG, log));
  const connections = new Int16Array(transitionLogs.map((log) => costOf(log, COST_PER_NAT)));

  const wordLogs = estimateWordLogs(dictionary, spellings, states, counts);
  const entries = new Int16Array(dictionary.entries.length);
  wordLogs.forEach((log, entry) => {
    const id = chain.idOf(states[entry]);
    entries.set([id, id, costOf(log, COST_PER_NAT)], entry * Entry.Size);
  });

  const paradigms: Paradigms = Object.fromEntries(
    Object.entries(dictionary.paradigms).map(([paradigm, forms]) => [
      paradigm,
      forms.map((form) => {
        const id = chain.idOf(tagOf(`${paradigm},${form.name}`));
        return { ...form, leftId: id, rightId: id };
      }),
    ]),
  );
  const letterCosts = Int16Array.from(spellings.slice(dictionary.knownCount), (kind) =>
    costOf(-Math.log(ALPHABETS[kind] ?? USUAL_ALPHABET), COST_PER_NAT),
  );
  const rightIdCount = chain.states.length;
  const leads = measureLeads(connections, rightIdCount);
  const costs = { entries, connections, rightIdCount, leads, paradigms };
  return { ...costs, scale: COST_PER_NAT, wordLogs, letterCosts, transitionLogs };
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
    tags[head] ??= tagName(parseFeature(featureAt(features, entry), features.layout, true));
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
    return Math.max(LEAST_LOG, Math.log(probability));
  });
}
