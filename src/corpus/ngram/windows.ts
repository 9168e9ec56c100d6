import { inPieces, STRIDE, sharedPiece } from '../piece.js';
import { Batch, Break } from './batch.js';
import type { Pattern } from './pattern.js';
import type { Sieve } from './sieve.js';
import { MAX_N } from './units.js';

/** What a window must pass to be listed. */
export interface Sifting {
  /** A match must begin in the window. */
  readonly pattern?: Pattern;
  readonly sieve?: Sieve;
}

const enum Hash {
  Base = 0x2c1b3c6b,
}

/** The symbols of the windows in hand. */
export const windowSymbols = new Int32Array(STRIDE + MAX_N);
const symbols = windowSymbols;
/** By start: the window's hash, made odd, or an even number if a break cuts it. Listing overwrites these. */
const hashes = sharedPiece;

/**
 * The windows of n symbols in one batch after another. Each step is a short loop of its own over a
 * piece of the batch. They use arithmetic in place of branches, which would be mispredicted at the end
 * of every message.
 */
export class Windows {
  batch = new Batch();
  /** Where in the batch `windowSymbols` begins. */
  from = 0;
  /** How many are listed. The shared piece says where each starts in `windowSymbols`, in order. */
  length = 0;
  /** In all batches so far: how many there were, and how many of them had the pattern. */
  total = 0;
  matching = 0;

  /** The weight that a symbol has in the rolling hash when it leaves the window. */
  private readonly leaving: number = 1;

  constructor(
    private readonly n: number,
    private readonly sifting: Sifting = {},
  ) {
    for (let power = 0; power < n; power++) this.leaving = Math.imul(this.leaving, Hash.Base);
  }

  /** Lists a batch's windows some at a time, and visits each list. */
  of(batch: Batch, visit?: (windows: Windows) => void): void {
    this.batch = batch;
    inPieces(0, batch.length - this.n, (from, to) => {
      this.from = from;
      this.list(from, to - from);
      visit?.(this);
    });
  }

  private list(from: number, size: number): void {
    const { n, batch } = this;
    const { pattern, sieve } = this.sifting;
    symbols.set(batch.symbols.subarray(from, from + size + n - 1));
    const found = hashAll(size, n, this.leaving);
    this.total += found;
    this.matching += pattern ? this.keepMatching(pattern, from, size) : found;
    this.length = sieve ? sieve.sift(size) : listAll(size);
  }

  /** Gives how many windows are left. */
  private keepMatching(pattern: Pattern, from: number, size: number): number {
    const { n } = this;
    let [next, kept] = [0, 0];
    pattern.eachMatch(
      this.batch,
      (at) => {
        const first = Math.max(next, at - from - n + 1);
        hashes.fill(0, next, first);
        next = Math.min(at - from + 1, size);
        for (let start = first; start < next; start++) kept += hashes[start] & 1;
      },
      from,
      from + size + n - 1,
    );
    hashes.fill(0, next, size);
    return kept;
  }
}

/** Gives how many windows there are. */
function hashAll(size: number, n: number, leaving: number): number {
  let hash = 0;
  /** How many symbols have come since the last break. */
  let run = 0;
  let found = 0;
  for (let at = 0; at < n - 1; at++) {
    hash = Math.imul(hash + symbols[at], Hash.Base);
    run = symbols[at] > Break.End ? run + 1 : 0;
  }
  for (let start = 0, at = n - 1; start < size; start++, at++) {
    const symbol = symbols[at];
    hash = Math.imul(hash + symbol, Hash.Base);
    run = (run + 1) & ((Break.End - symbol) >> 31);
    const isWhole = (n - 1 - run) >>> 31;
    hashes[start] = (hash & ~1) | isWhole;
    found = (found + isWhole) | 0;
    hash = (hash - Math.imul(symbols[start], leaving)) | 0;
  }
  return found;
}

function listAll(size: number): number {
  let length = 0;
  for (let start = 0; start < size; start++) {
    const isWindow = hashes[start] & 1;
    hashes[length] = start;
    length += isWindow;
  }
  return length;
}
