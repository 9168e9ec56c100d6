import type { Analyser } from '../../analyser/analyser.js';
import { fold } from '../fold.js';
import { NumberCache } from '../number-cache.js';
import { graphemes } from './graphemes.js';
import type { SymbolReader } from './symbols.js';
import { symbolOf } from './units.js';

/** Finds a word or phrase among a reader's symbols, whatever its width or kana. */
export class Pattern {
  /** The ways to spell it: for a lemma, both 食べ and 食べる. */
  private readonly spellings: readonly (readonly string[])[];
  private readonly folded: NumberCache<string>;

  constructor(word: string, { unit, names }: SymbolReader, analyser: () => Analyser) {
    const text = word.trim();
    const spellings = unit === 'char' ? [graphemes(text)] : [[text], text.split(/\s+/)];
    if (unit !== 'char' && unit !== 'pos') {
      spellings.push(
        analyser()
          .tokenize(text)
          .map((token) => symbolOf(unit, token, token.surface)),
      );
    }
    this.spellings = spellings
      .filter(({ length }) => length > 0)
      .map((symbols) => symbols.map(fold));
    this.folded = new NumberCache((symbol) => fold(names[symbol]));
  }

  /** How many symbols the word takes up from `at`, ending by `end`; 0 if it is not there. */
  lengthAt(symbolAt: (index: number) => number, at: number, end: number): number {
    for (const spelling of this.spellings) {
      if (at + spelling.length > end) continue;
      let matched = 0;
      while (
        matched < spelling.length &&
        this.folded.get(symbolAt(at + matched)) === spelling[matched]
      ) {
        matched++;
      }
      if (matched === spelling.length) return matched;
    }
    return 0;
  }
}
