import { UserError } from '../../support/errors.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { findEntries } from '../dictionary/trie.js';
import { Hints } from '../hmm/hints.js';
import { MAX_STATES, OTHERS, type Parameters, START } from '../hmm/parameters.js';
import { SpellingModel } from '../hmm/spelling-model.js';
import { type Row, rowOf, scaled, type Table, total, transposed } from '../hmm/table.js';
import { countTagged } from './count.js';
import { estimateUnknown } from './estimate-unknown.js';
import { estimateWords } from './estimate-words.js';
import { smoothTransitions } from './smooth-transitions.js';
import type { TaggedSentence } from './tagged-sentence.js';

/** An unseen transition that is less likely than this is left to its row's `*`. */
const LEAST_NAMED = 0.01;
/** Few of the dictionary's words are cut into more pieces than this. */
const MAX_PHRASE_WORDS = 5;

/**
 * Estimates a model from a tagged corpus, with smoothing and a model of unknown words. The constants
 * of each step were chosen on a seventh of UD Japanese GSD's training set, held out from the rest.
 */
export function train(sentences: readonly TaggedSentence[], ipadic: Dictionary): Parameters {
  const seen = countTagged(() => sentences.map(({ words }) => words));
  const states = [...seen.words.keys()];
  if (states.length > MAX_STATES) {
    throw new UserError({
      ja: `このコーパスには状態が ${states.length} 個必要ですが、上限は ${MAX_STATES} 個です。品詞の欄に単語や読みが入っていませんか。`,
      en: `The corpus needs ${states.length} states, and a model has at most ${MAX_STATES}. Do its tags hold words or readings?`,
    });
  }
  const byWord = transposed(seen.words);
  const phrases = phrasesOf(sentences, ipadic, byWord);
  const hints = new Hints(ipadic, new Set(byWord.keys()), phrases);
  const { kinds, letters, dictionary } = estimateUnknown(byWord, hints);
  const spelling = new SpellingModel({ letters, dictionary }, hints);
  const words = transposed(estimateWords(byWord, kinds, spelling, new Set(states)));
  const unknown = transposed(kinds);
  for (const state of states) {
    const sum = total(words.get(state)) + total(unknown.get(state));
    for (const table of [words, unknown]) {
      if (table.has(state)) table.set(state, scaled(rowOf(table, state), 1 / sum));
    }
  }
  const counts: Row = new Map(
    [START, ...states].map((state) => [state, total(seen.transitions.get(state))]),
  );
  const transitions = abridged(smoothTransitions(seen.transitions, states), seen.transitions);
  return { transitions, words, unknown, letters, dictionary, phrases, counts, forms: seen.forms };
}

/** The dictionary's words that the corpus only ever writes as several. */
function phrasesOf(
  sentences: readonly TaggedSentence[],
  { trie }: Dictionary,
  listed: Table,
): Set<string> {
  const phrases = new Set<string>();
  for (const { words } of sentences) {
    for (let first = 0; first < words.length; first++) {
      let phrase = words[first].surface;
      for (const { surface } of words.slice(first + 1, first + MAX_PHRASE_WORDS)) {
        phrase += surface;
        if (findEntries(trie, phrase).length > 0 && !listed.has(phrase)) phrases.add(phrase);
      }
    }
  }
  return phrases;
}

function abridged(transitions: Table, seen: Table): Table {
  for (const [from, row] of transitions) {
    let others = 0;
    for (const [to, probability] of row) {
      if (probability >= LEAST_NAMED || seen.get(from)?.has(to)) continue;
      others += probability;
      row.delete(to);
    }
    if (others > 0) row.set(OTHERS, others);
  }
  return transitions;
}
