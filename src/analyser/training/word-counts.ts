import { FileError } from '../../support/errors.js';
import type { Wording } from '../../support/wording.js';
import type { Analyser } from '../analyser.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { IPADIC_LAYOUT, parseFeature } from '../dictionary/features.js';
import { chanceOf, type Frequency } from '../dictionary/renumber.js';
import { END, START } from '../hmm/parameters.js';
import { spellingsOf } from '../hmm/spellings.js';
import { escapeField, tagName, unescapeField } from '../hmm/state-name.js';
import { largestFirst, rowOf, type Table } from '../hmm/table.js';
import { countTagged } from './count.js';
import type { TaggedWord } from './tagged-sentence.js';

/** The counts behind the built-in model. They name words and tags, so they outlast a dictionary. */
export interface WordCounts {
  readonly transitions: Table;
  /** By state. A kind of unknown word is counted as a whole, under the name that `spellingsOf` gives it. */
  readonly words: Table;
}

const SIGNATURE = 'wakachi-hmm-counts 1';

/** Has a dictionary's analyser tag the texts, and counts its words as `hmm train` does. */
export function countAsTagged(
  analyser: Analyser,
  dictionary: Dictionary,
  texts: readonly string[],
): WordCounts {
  const spellings = spellingsOf(dictionary);
  const words: TaggedWord[] = [];
  const wordOf = (entry: number): TaggedWord => {
    words[entry] ??= { ...analyser.model.morpheme(entry), surface: spellings[entry] };
    return words[entry];
  };
  return countTagged(function* () {
    for (const text of texts) {
      const { length, entries } = analyser.scan(text);
      if (length > 0) yield Array.from(entries.subarray(0, length), wordOf);
    }
  });
}

/**
 * The states come first, a line each, and are then referred to by their number from 0. The other
 * lines are `word, state, spelling, count` and `next, state, next state, count`.
 */
export function formatCounts({ transitions, words }: WordCounts, notice: string): string {
  const states = [START, END, ...[...words.keys()].sort()];
  const ids = new Map(states.map((state, id) => [state, id]));
  const lines = (what: string, table: Table, write: (outcome: string) => unknown): string[] =>
    states.flatMap((state, id) =>
      largestFirst(table.get(state) ?? new Map()).map(([outcome, count]) =>
        [what, id, write(outcome), count].join('\t'),
      ),
    );
  return [
    SIGNATURE,
    notice.replace(/^/gm, '# '),
    ...states.map((state, id) => `state\t${id}\t${state}`),
    ...lines('word', words, escapeField),
    ...lines('next', transitions, (next) => ids.get(next)),
    '',
  ].join('\n');
}

export function parseCounts(text: string, file: string): WordCounts {
  const counts: WordCounts = { transitions: new Map(), words: new Map() };
  const states = new Map<string, string>();
  for (const [n, line] of text.split(/\r?\n/).entries()) {
    const fail = (problem: Wording): never => {
      throw new FileError(file, n + 1, problem);
    };
    const stateOf = (id: string): string =>
      states.get(id) ?? fail({ ja: `状態 ${id} はありません`, en: `there is no state ${id}` });
    if (n === 0 && line !== SIGNATURE)
      fail({ ja: `1 行目は「${SIGNATURE}」のはずです`, en: `expected "${SIGNATURE}"` });
    if (n === 0 || line === '' || line.startsWith('#')) continue;
    const [what, id, outcome, count] = line.split('\t');
    if (what === 'state') states.set(id, outcome);
    else if (!(Number(count) > 0)) fail({ ja: '回数がありません', en: 'expected a count' });
    else if (what === 'word')
      rowOf(counts.words, stateOf(id)).set(unescapeField(outcome), Number(count));
    else rowOf(counts.transitions, stateOf(id)).set(stateOf(outcome), Number(count));
  }
  return counts;
}

/** A word is in a lattice where it is right, and about this often where its letters only happen to stand. */
const SHARE_OF_CHANCE = 0.03;

/** How often each word with IPADIC's tags is found in the counted texts. */
export function frequencyIn({ words }: WordCounts): Frequency {
  const bySurface: Table = new Map();
  let total = 0;
  for (const [state, row] of words) {
    for (const [surface, count] of row) {
      rowOf(bySurface, surface).set(state.split('/')[0], count);
      total += count;
    }
  }
  return (word) => {
    const byTag = bySurface.get(word.surface);
    const count = byTag?.get(tagName(parseFeature(word.feature, IPADIC_LAYOUT, true))) ?? 0;
    return count / total + SHARE_OF_CHANCE * chanceOf(word);
  };
}
