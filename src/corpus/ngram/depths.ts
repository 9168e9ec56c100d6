import type { Stream } from '../stream.js';
import type { HistoryOptions, Settled } from './options.js';

/** How far down a table one round of counting goes. */
export interface Depth {
  /** Its sieve has 2 ** `bits` cells. */
  readonly bits: number;
  /** The n-grams of this many cells are counted exactly, which gives nearly as many rows. */
  readonly cells: number;
  /** They are chosen from a sample: one message in this many. A misleading one costs only time. */
  readonly stride: number;
}

const DEPTHS: readonly Depth[] = [
  { bits: 18, cells: 2 ** 8, stride: 31 },
  { bits: 21, cells: 2 ** 13, stride: 1 },
  { bits: 23, cells: 2 ** 18, stride: 1 },
];
/** It needs no sieve, and memory for every n-gram. */
const EVERYTHING: Depth = { bits: 0, cells: Infinity, stride: 1 };

/** This many windows are counted in a few milliseconds and megabytes, whatever they are. */
export const FEW_WINDOWS = 2 ** 17;
/** As many as a reply shows. */
const DEFAULT_ROWS = 60;
/** From this n on, even the commonest n-grams hardly stand out in the smallest sieve. */
const LONG = 7;
/** Up to this n they stand out even in a sieve that stays in the processor's cache. */
const SHORT = 3;
const SMALL_BITS = 16;
const MIN_CELLS = 32;
/** In windows. A smaller sample often misleads. */
const LEAST_SAMPLE = 300_000;
const BYTES_PER_DECODED_WORD = 450;

/** The rounds that a count may need. In chat they stop short of counting everything in a large history. */
export function depthsFor(stream: Stream, options: Settled<HistoryOptions>): Depth[] {
  const windows = windowsIn(stream, options);
  if (windows <= FEW_WINDOWS) return [EVERYTHING];
  const { n, unit, sort, word, author, period, sharedOnly, rows = DEFAULT_ROWS } = options;
  // The top of a trend, of one word's collocations or of long n-grams holds some that are not frequent.
  let least = sort === 'trend' || (n >= LONG && sort !== 'collocation') ? 1 : 0;
  if (sort === 'collocation' && word !== undefined) least = 2;
  const depths = [...DEPTHS, ...(sharedOnly ? [] : [EVERYTHING])].slice(least);
  const maxBits = Math.ceil(Math.log2(4 * windows));
  const hasSample = sort !== 'collocation' && (word ?? author ?? period) === undefined;
  return depths
    .filter(({ cells }, at) => cells >= 4 * rows || at === depths.length - 1)
    .map(({ bits, cells, stride }) => {
      const isSmall = stride > 1 && hasSample && n <= SHORT;
      return {
        bits: Math.min(isSmall ? SMALL_BITS : bits, maxBits),
        // The top characters and parts of speech are a large share of all windows.
        cells:
          isSmall && (unit === 'char' || unit === 'pos') ? Math.max(MIN_CELLS, 2 * rows) : cells,
        stride: hasSample ? Math.max(1, Math.min(stride, Math.floor(windows / LEAST_SAMPLE))) : 1,
      };
    });
}

/** Roughly the memory that a count's first round takes, to be reserved beforehand. */
export function countingBytes(stream: Stream, options: Settled<HistoryOptions>): number {
  const [{ bits, cells }] = depthsFor(stream, options);
  const windows = windowsIn(stream, options);
  // Rare n-grams come with the frequent ones whose cells they share.
  const ngrams = Math.min(windows / 2, cells * (1 + windows / 2 / 2 ** bits));
  const perWord = options.unit === 'reading' ? BYTES_PER_DECODED_WORD : 40;
  return 2 * 2 ** bits + ngrams * (48 + 4 * options.n) + perWord * stream.vocabulary.size;
}

function windowsIn(stream: Stream, { unit }: Settled<HistoryOptions>): number {
  return unit === 'char' ? stream.characterCount : stream.tokenCount;
}
