import { enlarged } from '../../support/arrays.js';

/** Enough to spread the cost of a visit, and few enough to stay in the nearest cache. */
const FULL = 512;

/** Some stretches of text as numbered symbols, one after another. No n-gram spans two stretches. */
export class Batch {
  symbols = new Int32Array(2 * FULL);
  length = 0;
  stretches = 0;
  /** By stretch: where its symbols end, its message, and its first token's position in the stream. */
  readonly ends: number[] = [];
  readonly messages: number[] = [];
  readonly positions: number[] = [];

  get isFull(): boolean {
    return this.length >= FULL;
  }

  /** The symbols, with room for this many more. */
  reserve(count: number): Int32Array {
    const length = this.length + count;
    if (length > this.symbols.length) this.symbols = enlarged(this.symbols, length);
    return this.symbols;
  }

  push(symbol: number): void {
    this.reserve(1)[this.length++] = symbol;
  }

  startOf(stretch: number): number {
    return stretch === 0 ? 0 : this.ends[stretch - 1];
  }

  /** Makes a stretch of the symbols pushed since the last one, if there are any. */
  endStretch(message: number, position: number): void {
    if (this.length === this.startOf(this.stretches)) return;
    this.ends[this.stretches] = this.length;
    this.messages[this.stretches] = message;
    this.positions[this.stretches++] = position;
  }

  clear(): void {
    this.length = 0;
    this.stretches = 0;
  }
}
