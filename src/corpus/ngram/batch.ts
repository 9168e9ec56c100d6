import { enlarged } from '../../support/arrays.js';

/** Enough lookups to keep the memory busy, and few enough that the first are still cached at the last. */
const FULL = 192;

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

  push(symbol: number): void {
    if (this.length === this.symbols.length) this.symbols = enlarged(this.symbols, this.length + 1);
    this.symbols[this.length++] = symbol;
  }

  append(source: Int32Array, from: number, count: number): void {
    const { length } = this;
    if (length + count > this.symbols.length) this.symbols = enlarged(this.symbols, length + count);
    const { symbols } = this;
    for (let at = 0; at < count; at++) symbols[length + at] = source[from + at];
    this.length = length + count;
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
