import type { Corpus } from '../corpus.js';
import type { Unit } from './units.js';

/** A kept n-gram's slot in the table, with room to grow, its symbols and its row. */
const BYTES_PER_NGRAM = 48;
/** In chat, the share of windows that a count keeps rises by this much with each symbol, up to a limit. */
const KEPT_PER_SYMBOL = { char: 0.02, word: 0.06, lemma: 0.06, reading: 0.06, pos: 0.005 };
const MAX_KEPT = 0.2;

/** Roughly the most memory that a count in chat takes, to be reserved beforehand. */
export function countingBytes({ stream }: Corpus, { n, unit }: { n: number; unit: Unit }): number {
  const windows = unit === 'char' ? stream.characterCount : stream.tokenCount;
  return windows * Math.min(MAX_KEPT, n * KEPT_PER_SYMBOL[unit]) * BYTES_PER_NGRAM;
}
