import { Batch, Break } from './batch.js';
import type { Pattern } from './pattern.js';
import type { Sieve } from './sieve.js';

/** What a window must pass to be listed. */
export interface Sifting {
  /** It must begin in the window. */
  readonly pattern?: Pattern;
  readonly sieve?: Sieve;
}

const enum Hash {
  Base = 0x2c1b3c6b,
}

/**
 * The windows of n symbols in one batch after another. Each step is a short loop of its own over the
 * whole batch, with sums in place of tests, since the processor cannot foresee where a message ends.
 */
export class Windows {
  batch = new Batch();
  /** Where those that are listed start, in order. */
  starts = new Int32Array();
  length = 0;
  /** In all batches so far: how many there were, and how many of them had the pattern. */
  total = 0;
  matching = 0;

  /** By where it starts: an odd hash of each window, or 0 where there is none. */
  private hashes = new Int32Array();
  /** The weight that a symbol has in the rolling hash when it leaves the window. */
  private readonly leaving: number = 1;

  constructor(
    private readonly n: number,
    private readonly sifting: Sifting = {},
  ) {
    for (let power = 0; power < n; power++) this.leaving = Math.imul(this.leaving, Hash.Base);
  }

  of(batch: Batch): this {
    const { pattern, sieve } = this.sifting;
    if (this.starts.length < batch.length) {
      this.starts = new Int32Array(batch.symbols.length);
      this.hashes = new Int32Array(batch.symbols.length);
    }
    this.batch = batch;
    const size = Math.max(0, batch.length - this.n);
    const found = this.hash(size);
    this.total += found;
    this.matching += pattern ? this.keepMatching(pattern, size) : found;
    this.length = sieve ? sieve.sift(this.hashes, size, this.starts) : this.listAll(size);
    return this;
  }

  /** Gives how many windows there are. */
  private hash(size: number): number {
    const { n, hashes, leaving } = this;
    const { symbols } = this.batch;
    let hash = 0;
    /** How many symbols have come since the last break. */
    let run = 0;
    let found = 0;
    for (let at = 0; at < n - 1 && size > 0; at++) {
      hash = Math.imul(hash + symbols[at], Hash.Base);
      run = symbols[at] > Break.End ? run + 1 : 0;
    }
    for (let start = 0, at = n - 1; start < size; start++, at++) {
      const symbol = symbols[at];
      hash = Math.imul(hash + symbol, Hash.Base);
      run = (run + 1) & ((Break.End - symbol) >> 31);
      const isWhole = (n - 1 - run) >> 31;
      hashes[start] = (hash | 1) & isWhole;
      found = (found - isWhole) | 0;
      hash = (hash - Math.imul(symbols[start], leaving)) | 0;
    }
    return found;
  }

  /** Gives how many are left. */
  private keepMatching(pattern: Pattern, size: number): number {
    const { n, hashes } = this;
    let [next, kept] = [0, 0];
    pattern.eachMatch(this.batch, (at) => {
      const first = Math.max(next, at - n + 1);
      hashes.fill(0, next, first);
      next = Math.min(at + 1, size);
      for (let start = first; start < next; start++) kept += hashes[start] & 1;
    });
    hashes.fill(0, next, size);
    return kept;
  }

  private listAll(size: number): number {
    const { hashes, starts } = this;
    let length = 0;
    for (let start = 0; start < size; start++) {
      starts[length] = start;
      length += hashes[start] & 1;
    }
    return length;
  }
}
