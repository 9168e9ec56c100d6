import { Batch } from './batch.js';
import type { Pattern } from './pattern.js';
import type { Sieve } from './sieve.js';

/** What a window must pass to be listed. */
export interface Sifting {
  /** It must begin in the window. */
  readonly pattern?: Pattern;
  readonly sieve?: Sieve;
}

/** The windows of n symbols in one batch after another. */
export class Windows {
  batch = new Batch();
  /** Where those that are listed start, in order. */
  starts = new Int32Array();
  length = 0;
  /** In all batches so far: how many there were, and how many of them had the pattern. */
  total = 0;
  matching = 0;

  constructor(
    private readonly n: number,
    private readonly sifting: Sifting = {},
  ) {}

  of(batch: Batch): this {
    const { n } = this;
    const { pattern } = this.sifting;
    const { ends } = batch;
    if (this.starts.length < batch.length) this.starts = new Int32Array(batch.symbols.length);
    this.batch = batch;
    this.length = 0;
    for (let stretch = 0, first = 0; stretch < batch.stretches; first = ends[stretch++]) {
      this.total += Math.max(0, ends[stretch] - n + 1 - first);
      if (!pattern) this.list(first, ends[stretch] - n);
    }
    let next = 0;
    pattern?.eachMatch(batch, (stretch, at) => {
      const first = Math.max(next, batch.startOf(stretch), at - n + 1);
      this.list(first, Math.min(at, ends[stretch] - n));
      next = at + 1;
    });
    return this;
  }

  private list(first: number, last: number): void {
    if (first > last) return;
    this.matching += last - first + 1;
    const { sieve } = this.sifting;
    if (sieve) sieve.sift(this, first, last);
    else for (let start = first; start <= last; start++) this.starts[this.length++] = start;
  }
}
