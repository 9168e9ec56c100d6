import { mix } from '../mix.js';
import type { Batch } from './batch.js';

/** A key holds three symbols of 21 bits exactly. Beyond that it is a hash, and must be checked. */
export const enum Key {
  Symbols = 3,
  Bits = 21,
}

/** What is kept of each window. */
export const enum Field {
  Low,
  High,
  Hash,
  /** Of its first symbol in the batch. */
  Start,
  Message,
  Size,
}

const BASE = 0x01000193;

export function hashOf(low: number, high: number): number {
  return mix(mix(0, low), high);
}

/** The windows of n symbols in one batch, each with its key. */
export class Windows {
  fields = new Int32Array();
  symbols: Int32Array = new Int32Array();
  /** Of the fields in use. */
  length = 0;
  /** The weight that the rolling hash has given a symbol by the time it leaves the window. */
  private readonly leaving: number = 1;

  constructor(readonly n: number) {
    for (let power = 1; power < n; power++) this.leaving = Math.imul(this.leaving, BASE);
  }

  of(batch: Batch): this {
    if (this.fields.length < batch.length * Field.Size) {
      this.fields = new Int32Array(batch.symbols.length * Field.Size);
    }
    const { n, fields, leaving } = this;
    const { symbols } = batch;
    let next = 0;
    for (let stretch = 0; stretch < batch.stretches; stretch++) {
      const first = batch.startOf(stretch);
      const last = batch.ends[stretch] - n;
      const message = batch.messages[stretch];
      let rolling = 0;
      if (n > Key.Symbols && first <= last) {
        for (let at = first; at < first + n - 1; at++)
          rolling = Math.imul(rolling + symbols[at], BASE);
      }
      for (let start = first; start <= last; start++, next += Field.Size) {
        const second = n > 1 ? symbols[start + 1] : 0;
        const low = symbols[start] ^ (second << Key.Bits);
        let high = second >>> (32 - Key.Bits);
        if (n === Key.Symbols) high ^= symbols[start + 2] << (2 * Key.Bits - 32);
        else if (n > Key.Symbols) {
          high = (rolling + symbols[start + n - 1]) | 0;
          rolling = Math.imul(high - Math.imul(symbols[start], leaving), BASE);
        }
        fields[next + Field.Low] = low;
        fields[next + Field.High] = high;
        fields[next + Field.Hash] = hashOf(low, high);
        fields[next + Field.Start] = start;
        fields[next + Field.Message] = message;
      }
    }
    this.symbols = symbols;
    this.length = next;
    return this;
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
      const hash = fields[at + Field.Hash];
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
      const hash = fields[at + Field.Hash];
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
