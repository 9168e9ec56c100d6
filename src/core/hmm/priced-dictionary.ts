import type { Model, Probabilities } from '../analyser/model.js';
import type { Morpheme } from '../analyser/token.js';
import type { AddedWord } from '../dictionary/added-words.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { DictionaryModel } from '../dictionary/dictionary-model.js';
import { type Costs, Entry } from '../lattice/costs.js';
import { Arc, type Lattice, List } from '../lattice/lattice.js';

/** Past this length an unknown word costs no more, so that its cost fits the search's integers. */
const MAX_SPELT_LENGTH = 10_000;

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
    const { scale, wordLogs, transitionLogs, rightIdCount } = prices;
    const { addedEntries } = words.costs;
    const addedLog = (n: number): number => -addedEntries[n * Entry.Size + Entry.Cost] / scale;
    this.costs = words.costs;
    this.probabilities = {
      word: (entry: number, _: string, surcharge = 0) =>
        (wordLogs[entry] ?? addedLog(entry - wordLogs.length)) - surcharge / scale,
      transition: (from, to) => transitionLogs[to * rightIdCount + from],
    };
  }

  fill(text: string, lattice: Lattice): void {
    this.words.fill(text, lattice);
    const { arcs, arcsFrom, end } = lattice;
    const { knownCount } = this.dictionary;
    const { letterCosts } = this.prices;
    for (let from = 0; from < end; from++) {
      for (let arc = arcsFrom[from]; arc !== List.End; arc = arcs[arc + Arc.Next]) {
        const guess = arcs[arc + Arc.FirstEntry] - knownCount;
        if (guess >>> 0 >= letterCosts.length) continue;
        const length = Math.min(MAX_SPELT_LENGTH, arcs[arc + Arc.End] - arcs[arc + Arc.Start]);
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

  withWords(added: readonly AddedWord[]): PricedDictionary {
    const words = this.words.withWords(added.map(withoutPrices));
    const { addedEntries } = words.costs;
    // However much a word must win, its probability stops at 1.
    for (let at: number = Entry.Cost; at < addedEntries.length; at += Entry.Size) {
      addedEntries[at] = Math.max(0, addedEntries[at]);
    }
    return new PricedDictionary(this.dictionary, this.prices, words);
  }
}

/** The ids and cost in a line of MeCab's CSV are IPADIC's, and mean nothing here. */
function withoutPrices(word: AddedWord): AddedWord {
  if (!('fields' in word)) return word;
  return { ...word, fields: [word.fields[0], '', '', '', word.fields[4]] };
}
