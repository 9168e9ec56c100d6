import type { Analyser } from '../../analyser/analyser.js';
import { fold } from '../fold.js';
import { IntegerCache } from '../number-cache.js';
import { Alphabet } from './alphabet.js';
import { type Batch, Break } from './batch.js';
import { TextReader } from './text-reader.js';

/** Finds a word or phrase among an alphabet's symbols, whatever its width or kana. */
export class Pattern {
  /** The ways to spell it, in numbered pieces: for a lemma, both 食べ and 食べる. */
  private readonly spellings: readonly (readonly number[])[];
  /** By symbol: the piece that it is, or -1. */
  private readonly pieces: IntegerCache;

  constructor(word: string, { unit, names }: Alphabet, analyser: () => Analyser) {
    const text = word.trim();
    const spellings = unit === 'char' ? [] : [[text], text.split(/\s+/)];
    if (unit !== 'pos') {
      const alphabet = new Alphabet(unit);
      const reader = new TextReader(alphabet, analyser);
      reader.read(text, 0);
      const { symbols, length } = reader.batch;
      spellings.push(
        Array.from(symbols.subarray(0, length - 1), (symbol) => alphabet.names.get(symbol)),
      );
    }
    const folded = spellings.filter(({ length }) => length > 0).map((names) => names.map(fold));
    const numbers = new Map(folded.flat().map((piece, number) => [piece, number]));
    const numberOf = (piece: string): number => numbers.get(piece) ?? -1;
    this.spellings = folded.map((pieces) => pieces.map(numberOf));
    this.pieces = new IntegerCache((symbol) =>
      symbol > Break.End ? numberOf(fold(names.get(symbol))) : -1,
    );
  }

  /** How many symbols the word takes up from `at`, ending by `end`; 0 if it is not there. */
  lengthAt(symbols: Int32Array, at: number, end: number): number {
    const { pieces } = this;
    for (const spelling of this.spellings) {
      if (at + spelling.length > end) continue;
      let matched = 0;
      while (matched < spelling.length && pieces.get(symbols[at + matched]) === spelling[matched]) {
        matched++;
      }
      if (matched === spelling.length) return matched;
    }
    return 0;
  }

  /** Visits those that begin from `from` up to `to`. */
  eachMatch(
    { symbols, length: end }: Batch,
    visit: (at: number, length: number) => void,
    from = 0,
    to = end,
  ): void {
    const { pieces } = this;
    for (let at = from; at < to; at++) {
      if (pieces.get(symbols[at]) < 0) continue;
      const length = this.lengthAt(symbols, at, end);
      if (length > 0) visit(at, length);
    }
  }
}
