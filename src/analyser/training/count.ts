import { END, type Form, formKey, START } from '../hmm/parameters.js';
import { refined, tagName } from '../hmm/state-name.js';
import { add, largestFirst, type Row, rowOf, type Table } from '../hmm/table.js';
import type { TaggedWord } from './tagged-sentence.js';

/** A word with one tag gets a state of its own from this count on: は and が differ in what follows. */
const OWN_STATE_COUNT = 15;
const MAX_OWN_STATES = 400;

/** What a tagged corpus holds, by state. */
export interface Counts {
  readonly transitions: Table;
  readonly words: Table;
  /** By `formKey`: the lemma and reading that a word first had. */
  readonly forms: Map<string, Form>;
}

/** The state that a word shares with others of its tag. */
export function sharedState(tag: string, surface: string): string {
  // CoNLL-U has no conjugation, but the last kana tells much of it: 書い needs た, and 書か needs ない.
  const ending = /^(VERB|ADJ|AUX)\b/.test(tag) && /[ぁ-ゖ]$/.exec(surface);
  return ending ? refined(tag, `-${ending[0]}`) : tag;
}

export function ownState(tag: string, surface: string): string {
  return refined(sharedState(tag, surface), surface);
}

/** `sentences` is called twice: first to choose the states, then to count. */
export function countTagged(sentences: () => Iterable<readonly TaggedWord[]>): Counts {
  const tagOf = tagNamer();
  const byTag: Table = new Map();
  for (const words of sentences()) {
    for (const word of words) add(rowOf(byTag, tagOf(word)), word.surface, 1);
  }
  const stateOf = chooseStates(byTag);

  const counts: Counts = { transitions: new Map(), words: new Map(), forms: new Map() };
  for (const words of sentences()) {
    let previous = START;
    for (const word of words) {
      const { surface, lemma, reading } = word;
      const state = stateOf(tagOf(word), surface);
      const row = rowOf(counts.words, state);
      if (!row.has(surface)) {
        counts.forms.set(formKey(state, surface), {
          lemma: lemma === surface ? '' : lemma,
          reading,
        });
      }
      add(row, surface, 1);
      add(rowOf(counts.transitions, previous), state, 1);
      previous = state;
    }
    add(rowOf(counts.transitions, previous), END, 1);
  }
  return counts;
}

function chooseStates(byTag: Table): (tag: string, surface: string) => string {
  const frequent: Row = new Map();
  for (const [tag, row] of byTag) {
    for (const [surface, count] of row) {
      if (count >= OWN_STATE_COUNT) frequent.set(ownState(tag, surface), count);
    }
  }
  const own = new Map(largestFirst(frequent).slice(0, MAX_OWN_STATES));
  const states = new Map<string, Map<string, string>>();
  for (const [tag, row] of byTag) {
    const bySurface = new Map<string, string>();
    for (const [surface, count] of row) {
      const isOwn = count >= OWN_STATE_COUNT && own.has(ownState(tag, surface));
      bySurface.set(surface, (isOwn ? ownState : sharedState)(tag, surface));
    }
    states.set(tag, bySurface);
  }
  return (tag, surface) => states.get(tag)?.get(surface) ?? tag;
}

/** Words share their lists of levels, so each tag's name is made once. */
function tagNamer(): (word: TaggedWord) => string {
  const names = new Map<readonly string[], Map<readonly string[], string>>();
  return (word) => {
    const byConjugation = names.get(word.pos) ?? new Map<readonly string[], string>();
    const name = byConjugation.get(word.conjugation) ?? tagName(word);
    names.set(word.pos, byConjugation.set(word.conjugation, name));
    return name;
  };
}
