import type { SpellingModel } from '../hmm/spelling-model.js';
import { add, normalised, type Row, rowOf, scaled, type Table, total } from '../hmm/table.js';
import { sharedState } from './count.js';

/** Taken from each word's count: a word seen once is rarer than once in a corpus of that size. */
const DISCOUNT = 0.5;
/** How many sightings the evidence of its spelling is worth, and that of words with its tags. */
const SPELLING_WEIGHT = 0.2;
const KINDRED_WEIGHT = 1;
/** An unseen tag with less than this share of a word is left out. */
const LEAST_SHARE = 0.015;

const tagOfState = (state: string): string => state.split('/')[0];

/**
 * Smooths the counts of each word over its states, both by word. A noun that was seen twice may yet
 * be a verb: that is likely if its spelling says so, or if other such nouns were verbs too.
 */
export function estimateWords(
  words: Table,
  kinds: Table,
  spelling: SpellingModel,
  states: ReadonlySet<string>,
): Table {
  const kindred = kindredTags(words);
  const smoothed: Table = new Map();
  for (const [word, seen] of words) {
    const count = total(seen);
    const tags: Row = new Map();
    const spelt: Row = new Map();
    for (const [kind, share] of spelling.spell(word).shares) {
      for (const [state, amount] of kinds.get(kind) ?? []) {
        add(spelt, tagOfState(state), share * amount);
      }
    }
    for (const [tag, share] of normalised(spelt)) add(tags, tag, SPELLING_WEIGHT * share);
    for (const [state, amount] of seen) {
      for (const [tag, share] of kindred.get(tagOfState(state)) ?? []) {
        add(tags, tag, (KINDRED_WEIGHT * share * amount) / count);
      }
    }

    const row = new Map(seen);
    const seenStates = new Map([...seen.keys()].map((state) => [tagOfState(state), state]));
    for (const [tag, amount] of tags) {
      const state = seenStates.get(tag) ?? sharedState(tag, word);
      const isWorthListing = states.has(state) && amount >= LEAST_SHARE * count;
      if (seen.has(state) || isWorthListing) add(row, state, amount);
    }
    smoothed.set(word, scaled(row, (count - DISCOUNT) / total(row)));
  }
  return smoothed;
}

/** P(another sighting of a word has this tag | one has that), with each word counting alike. */
function kindredTags(words: Table): Table {
  const pairs: Table = new Map();
  for (const seen of words.values()) {
    const count = total(seen);
    if (count < 2) continue;
    for (const [one, first] of seen) {
      for (const [other, second] of seen) {
        const ways = first * (one === other ? second - 1 : second);
        if (ways === 0) continue;
        add(rowOf(pairs, tagOfState(one)), tagOfState(other), ways / (count * (count - 1)));
      }
    }
  }
  return new Map([...pairs].map(([tag, row]) => [tag, normalised(row)]));
}
