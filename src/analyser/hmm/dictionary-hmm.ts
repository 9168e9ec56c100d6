import type { Work } from '../../support/work.js';
import type { AddedWord } from '../dictionary/added-words.js';
import type { Dictionary, Lexicon } from '../dictionary/dictionary.js';
import { DictionaryModel } from '../dictionary/dictionary-model.js';
import type { Finder, SpellingCost } from '../dictionary/finder.js';
import { Entry, entryField, setWordCost } from '../lattice/costs.js';
import type { Probabilities } from '../model.js';
import { probabilitiesOf, type TransitionCosts } from './transitions.js';

/**
 * The search charges an unknown word for this many units at most, to stay in small integers. A
 * longer one is a link or the like, which has no rival. Its probability still counts every unit.
 */
const MAX_CHARGED_LENGTH = 32;

/** What turns a dictionary into an HMM: its words stay, and its connection ids become states. */
export interface HmmTables extends TransitionCosts, Pick<Dictionary, 'entries' | 'paradigms'> {
  /** By entry: log P(word | state). */
  readonly wordLogs: Float64Array;
  /** By guess, in the order of their entries: what each unit of its spelling costs. */
  readonly letterCosts: Int16Array;
}

/**
 * An HMM over a dictionary's words, which are found by that dictionary's own rules. As in a
 * trained model, an unknown word's arc carries the cost of its spelling.
 */
export class DictionaryHmm extends DictionaryModel {
  readonly probabilities: Probabilities;

  static of(
    dictionary: Dictionary,
    tables: HmmTables,
    finderWith: (spellingCost: SpellingCost) => Finder,
  ): DictionaryHmm {
    const finder = finderWith(
      (entry, length) =>
        Math.min(MAX_CHARGED_LENGTH, length) * tables.letterCosts[entry - dictionary.knownCount],
    );
    return new DictionaryHmm(
      { ...dictionary, ...tables, allowsAll: false, gapCost: undefined },
      finder,
    );
  }

  private constructor(
    override readonly dictionary: Dictionary & HmmTables,
    finder: Finder,
    added?: Lexicon,
  ) {
    super(dictionary, finder, added);
    const { scale, wordLogs, letterCosts, knownCount } = dictionary;
    this.probabilities = probabilitiesOf(dictionary, (entry, { length }, surcharge) => {
      const letterCost = letterCosts[entry - knownCount] ?? 0;
      const uncharged = Math.max(0, length - MAX_CHARGED_LENGTH) * letterCost;
      const log = wordLogs[entry] ?? -entryField(this.costs, entry, Entry.Cost) / scale;
      return log - (surcharge + uncharged) / scale;
    });
  }

  override *withWords(words: readonly AddedWord[]): Work<DictionaryModel> {
    const model = yield* super.withWords(words.map(withoutCosts));
    const { costs } = model;
    const count = (costs.entries.length + costs.addedEntries.length) / Entry.Size;
    // However much a word must win, its probability stops at 1.
    for (let entry = costs.entries.length / Entry.Size; entry < count; entry++) {
      setWordCost(costs, entry, Math.max(0, entryField(costs, entry, Entry.Cost)));
    }
    return model;
  }

  protected override withLexicon(added: Lexicon | undefined): DictionaryHmm {
    return new DictionaryHmm(this.dictionary, this.finder, added);
  }
}

/** The ids and cost in a line of MeCab's CSV are IPADIC's, and mean nothing here. */
function withoutCosts(word: AddedWord): AddedWord {
  if (!('fields' in word)) return word;
  return { ...word, fields: [word.fields[0], '', '', '', word.fields[4]] };
}
