import { enlarged } from '../../support/arrays.js';
import { mix } from '../mix.js';
import type { Batch } from './batch.js';

/** What is kept of each window. */
export const enum Field {
  /**
   * The halves of its key, a 64-bit hash. Even among five million different windows, the chance that
   * any two share a key is about one in a million.
   */
  Low,
  High,
  /** Of its first symbol in the batch. */
  Start,
  Message,
  Size,
}

/** The bases of the two rolling hashes. */
const enum Base {
  Low = 0x2c1b3c6b,
  High = 0x297a2d33,
}

/** The windows of n symbols in one batch, each with its key. */
export class Windows {
  fields = new Int32Array();
  symbols: Int32Array = new Int32Array();
  /** Of the fields in use. */
  length = 0;
  /** By symbol, in pairs: what it adds to each hash. */
  private values = new Int32Array();
  /** The weights that a symbol has in the hashes by the time it leaves the window. */
  private readonly leavingLow: number = 1;
  private readonly leavingHigh: number = 1;

  /** `names` lists the symbols, and may grow. */
  constructor(
    private readonly n: number,
    private readonly names: readonly string[],
  ) {
    for (let power = 1; power < n; power++) {
      this.leavingLow = Math.imul(this.leavingLow, Base.Low);
      this.leavingHigh = Math.imul(this.leavingHigh, Base.High);
    }
  }

  of(batch: Batch): this {
    this.makeRoom(batch);
    const { n, fields, values, leavingLow, leavingHigh } = this;
    const { symbols, ends, messages } = batch;
    let next = 0;
    for (let stretch = 0, first = 0; stretch < batch.stretches; first = ends[stretch++]) {
      const end = ends[stretch];
      if (end - first < n) continue;
      const message = messages[stretch];
      let low = 0;
      let high = 0;
      for (let at = first; at < end; at++) {
        low = (Math.imul(low, Base.Low) + values[2 * symbols[at]]) | 0;
        high = (Math.imul(high, Base.High) + values[2 * symbols[at] + 1]) | 0;
        const start = at - n + 1;
        if (start < first) continue;
        fields[next + Field.Low] = low;
        fields[next + Field.High] = high;
        fields[next + Field.Start] = start;
        fields[next + Field.Message] = message;
        next += Field.Size;
        low = (low - Math.imul(values[2 * symbols[start]], leavingLow)) | 0;
        high = (high - Math.imul(values[2 * symbols[start] + 1], leavingHigh)) | 0;
      }
    }
    this.symbols = symbols;
    this.length = next;
    return this;
  }

  private makeRoom(batch: Batch): void {
    if (this.fields.length < batch.length * Field.Size) {
      this.fields = new Int32Array(batch.symbols.length * Field.Size);
    }
    if (this.values.length >= 2 * this.names.length) return;
    const known = this.values.length;
    this.values = enlarged(this.values, 2 * this.names.length);
    for (let at = known; at < this.values.length; at++)
      this.values[at] = mix(mix(mix(1, at), 2), 3);
  }
}

/**
 * Tells most windows that occur only once from the rest, in two bits for each of many hashes. Most
 * long n-grams are of that kind, so a count that will not list them need not keep them.
 */
export class RepeatFilter {
  private readonly cells: Int32Array;

  constructor(windows: number) {
    // Eight hashes or more for each window let at most one in eight through by mistake.
    this.cells = new Int32Array(2 ** Math.ceil(Math.log2(Math.min(windows / 2 + 1, 2 ** 24))));
  }

  note({ fields, length }: Windows): void {
    const { cells } = this;
    for (let at = 0; at < length; at += Field.Size) {
      const hash = fields[at + Field.High];
      const cell = (hash >>> 4) & (cells.length - 1);
      const once = 1 << (2 * (hash & 15));
      cells[cell] |= once | ((cells[cell] & once) << 1);
    }
  }

  /** Takes out the windows that were surely noted only once, and gives their number. */
  dropSingles(windows: Windows): number {
    const { cells } = this;
    const { fields, length } = windows;
    // The lookups have a loop of their own, in which none waits for another.
    for (let at = 0; at < length; at += Field.Size) {
      const hash = fields[at + Field.High];
      const twice = (cells[(hash >>> 4) & (cells.length - 1)] >>> (2 * (hash & 15) + 1)) & 1;
      fields[at + Field.Start] |= twice - 1;
    }
    let kept = 0;
    for (let at = 0; at < length; at += Field.Size) {
      if (fields[at + Field.Start] < 0) continue;
      for (let field = 0; field < Field.Size; field++) fields[kept++] = fields[at + field];
    }
    windows.length = kept;
    return (length - kept) / Field.Size;
  }
}
