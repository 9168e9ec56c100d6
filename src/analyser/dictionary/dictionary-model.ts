import type { Work } from '../../support/work.js';
import { type Costs, Entry } from '../lattice/costs.js';
import type { Lattice } from '../lattice/lattice.js';
import type { Model } from '../model.js';
import type { Morpheme } from '../token.js';
import { type AddedEntry, type AddedWord, entriesOf } from './added-words.js';
import { bySurface } from './build-trie.js';
import { makeWin } from './calibrate.js';
import { compileLexicon, type Dictionary, type Lexicon } from './dictionary.js';
import { featureAt, morphemeAt } from './features.js';
import type { Finder } from './finder.js';
import { MecabFinder } from './mecab-finder.js';

/** How far a user's word leads its rivals in the sentences that it is tried in. */
const USER_WORD_MARGIN = 3000;

/** Words and costs from a compiled dictionary, and from a user's own words beside it. */
export class DictionaryModel implements Model {
  readonly costs: Costs;
  protected readonly finder: Finder;
  private readonly sharedCount: number;

  constructor(
    readonly dictionary: Dictionary,
    finder: Finder,
    private readonly added?: Lexicon,
  ) {
    const { entries, rightIdCount, connections, allowsAll, gapCost } = dictionary;
    const addedEntries = added?.entries ?? new Int16Array();
    this.costs = { entries, addedEntries, rightIdCount, connections, allowsAll, gapCost };
    this.sharedCount = entries.length / Entry.Size;
    this.finder = finder.withWords(added?.trie);
  }

  fill(text: string, lattice: Lattice): void {
    this.finder.fill(text, lattice);
  }

  mayUseAddedWords(text: string, lattice: Lattice): boolean {
    return this.finder.mayUseAddedWords?.(text, lattice) ?? true;
  }

  morpheme(entry: number): Morpheme {
    const { dictionary, added, sharedCount } = this;
    return added && entry >= sharedCount
      ? morphemeAt(added.features, entry - sharedCount, true)
      : morphemeAt(dictionary.features, entry, entry < dictionary.knownCount);
  }

  feature(entry: number): string {
    const { dictionary, added, sharedCount } = this;
    return added && entry >= sharedCount
      ? featureAt(added.features, entry - sharedCount)
      : featureAt(dictionary.features, entry);
  }

  *withWords(words: readonly AddedWord[]): Work<DictionaryModel> {
    const { dictionary, sharedCount, finder } = this;
    if (words.length === 0) return this.withLexicon(undefined);
    const entries: (AddedEntry & { written: string })[] = [];
    for (const word of words) {
      for (const entry of entriesOf(word, dictionary, finder instanceof MecabFinder)) {
        entries.push({ ...entry, written: entry.surface, surface: finder.key(entry.surface) });
      }
      yield;
    }
    entries.sort(bySurface);
    const lexicon = compileLexicon(entries, [], dictionary.features.layout, sharedCount);
    const model = this.withLexicon(lexicon);
    const isAdded = (entry: number): boolean => entry >= sharedCount;
    // Short words come first, so a longer one is priced against them as they end up.
    for (const [n, { mustWin, written }] of entries.entries()) {
      if (mustWin) makeWin(model, sharedCount + n, written, USER_WORD_MARGIN, isAdded);
      yield;
    }
    return model;
  }

  protected withLexicon(added: Lexicon | undefined): DictionaryModel {
    return new DictionaryModel(this.dictionary, this.finder, added);
  }
}
