import type { Work } from '../../support/work.js';
import type { AddedWord } from '../dictionary/added-words.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { DictionaryModel } from '../dictionary/dictionary-model.js';
import { type Costs, Entry, entryField } from '../lattice/costs.js';
import { Arc, arcStore, type Lattice, List } from '../lattice/lattice.js';
import { setWordCost } from '../lattice/tables.js';
import type { Model, Probabilities } from '../model.js';
import type { Morpheme } from '../token.js';

/**
 * The search charges an unknown word for this many units at most, to stay in small integers. A
 * longer one is a link or the like, which has no rival. Its probability still counts every unit.
 */
const MAX_CHARGED_LENGTH = 32;

/** What turns a dictionary into an HMM: its words stay, and its ids become states. */
export interface Prices
  extends Pick<Dictionary, 'entries' | 'connections' | 'rightIdCount' | 'leads' | 'paradigms'> {
  /** The cost of a factor of e. */
  readonly scale: number;
  /** By entry: log P(word | state). */
  readonly wordLogs: Float64Array;
  /** By guess, in the order of their entries: what each unit of its spelling costs. */
  readonly letterCosts: Int16Array;
  /** As `connections` is laid out. */
  readonly transitionLogs: Float64Array;
}

/** A dictionary's words, found by its own rules, with probabilities in place of its costs. */
export class PricedDictionary implements Model {
  readonly costs: Costs;
  readonly probabilities: Probabilities;

  constructor(
    private readonly dictionary: Dictionary,
    private readonly prices: Prices,
    private readonly words = new DictionaryModel({ ...dictionary, ...prices }),
  ) {
    const { scale, wordLogs, letterCosts, transitionLogs, rightIdCount } = prices;
    this.costs = words.costs;
    this.probabilities = {
      word: (entry, { length }, surcharge) => {
        const letterCost = letterCosts[entry - dictionary.knownCount] ?? 0;
        const uncharged = Math.max(0, length - MAX_CHARGED_LENGTH) * letterCost;
        const log = wordLogs[entry] ?? -entryField(this.costs, entry, Entry.Cost) / scale;
        return log - (surcharge + uncharged) / scale;
      },
      transition: (from, to) => transitionLogs[to * rightIdCount + from],
    };
  }

  /** An unknown word pays for its spelling, which a dictionary's costs leave out. */
  fill(text: string, lattice: Lattice): void {
    this.words.fill(text, lattice);
    const { arcs, arcsEnding } = arcStore;
    const { knownCount } = this.dictionary;
    const { letterCosts } = this.prices;
    for (let end = 1; end <= lattice.end; end++) {
      for (let arc = arcsEnding[end]; arc !== List.End; arc = arcs[arc + Arc.Next]) {
        const guess = arcs[arc + Arc.FirstEntry] - knownCount;
        if (guess >>> 0 >= letterCosts.length) continue;
        const length = Math.min(MAX_CHARGED_LENGTH, end - arcs[arc + Arc.Start]);
        arcs[arc + Arc.Surcharge] += length * letterCosts[guess];
      }
    }
  }

  morpheme(entry: number): Morpheme {
    return this.words.morpheme(entry);
  }

  feature(entry: number): string {
    return this.words.feature(entry);
  }

  *withWords(added: readonly AddedWord[]): Work<PricedDictionary> {
    const words = yield* this.words.withWords(added.map(withoutPrices));
    const { costs } = words;
    const count = (costs.entries.length + costs.addedEntries.length) / Entry.Size;
    // However much a word must win, its probability stops at 1.
    for (let entry = costs.entries.length / Entry.Size; entry < count; entry++) {
      setWordCost(costs, entry, Math.max(0, entryField(costs, entry, Entry.Cost)));
    }
    return new PricedDictionary(this.dictionary, this.prices, words);
  }
}

/** The ids and cost in a line of MeCab's CSV are IPADIC's, and mean nothing here. */
function withoutPrices(word: AddedWord): AddedWord {
  if (!('fields' in word)) return word;
  return { ...word, fields: [word.fields[0], '', '', '', word.fields[4]] };
}
