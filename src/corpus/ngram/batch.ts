import { grown } from '../column.js';

/** The symbols that stand for no text. No n-gram holds one. */
export const enum Break {
  /** Within a message: at a barred word, or the end of a sentence. */
  Cut,
  /** After each message. */
  End,
}

/** Enough to spread the cost of a visit, and few enough to stay in the nearest cache. */
const FULL = 512;

/** Some whole messages as numbered symbols, one after another. */
export class Batch {
  symbols: Int32Array = new Int32Array(2 * FULL);
  length = 0;
  /** The number of each message. */
  private readonly messages: number[] = [];
  private count = 0;
  /** The message that `messageAt` last found: its place in `messages`, and where it starts and ends. */
  private found = -1;
  start = 0;
  private end = -1;

  get isFull(): boolean {
    return this.length >= FULL;
  }

  /** The symbols, with room for this many more. */
  reserve(count: number): Int32Array {
    const length = this.length + count;
    if (length > this.symbols.length) this.symbols = grown(this.symbols, length);
    return this.symbols;
  }

  push(symbol: number): void {
    this.reserve(1)[this.length++] = symbol;
  }

  append(symbols: Int32Array, count: number): void {
    this.reserve(count).set(symbols.subarray(0, count), this.length);
    this.length += count;
  }

  /** Names the next messages: those from `first` up to `end`. */
  note(first: number, end: number): void {
    for (let message = first; message < end; message++) this.messages[this.count++] = message;
  }

  /** The message that holds a symbol. Symbols must be asked about in order. */
  messageAt(at: number): number {
    const { symbols } = this;
    for (; this.end < at; this.found++) {
      let end = this.end + 1;
      this.start = end;
      while (symbols[end] !== Break.End) end++;
      this.end = end;
    }
    return this.messages[this.found];
  }

  clear(): void {
    this.length = this.count = 0;
    this.found = this.end = -1;
  }
}
