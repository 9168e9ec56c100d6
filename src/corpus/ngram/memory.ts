import type { Corpus } from '../corpus.js';
import type { Unit } from './units.js';

/** A different n-gram's slot in the table, with room to grow, its symbols and its row. */
const BYTES_PER_NGRAM = 48;
/** In chat, the share of windows that are different rises by this much with each symbol. */
const DISTINCT_PER_SYMBOL = { char: 0.07, word: 0.14, lemma: 0.14, reading: 0.14, pos: 0.02 };

/** Roughly the most memory that counting a corpus's n-grams takes, to be reserved beforehand. */
export function countingBytes({ stream }: Corpus, { n, unit }: { n: number; unit: Unit }): number {
  const windows = unit === 'char' ? stream.characterCount : stream.tokenCount;
  return windows * Math.min(0.6, n * DISTINCT_PER_SYMBOL[unit]) * BYTES_PER_NGRAM;
}
