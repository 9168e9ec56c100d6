import { free } from '../support/heap.js';
import { sharedPiece } from './piece.js';

const slots = sharedPiece;

/** A fixed number of positions in a stream, in as few bytes each as its length allows: two to four. */
export class Positions {
  private readonly lows: Uint16Array;
  /** Empty while every position fits in `lows`. */
  private readonly highs: Uint8Array | Uint16Array;
  private readonly hasHighs: boolean;

  constructor(
    readonly length: number,
    streamLength: number,
  ) {
    this.lows = new Uint16Array(length);
    this.hasHighs = streamLength > 2 ** 16;
    const Highs = streamLength <= 2 ** 24 ? Uint8Array : Uint16Array;
    this.highs = new Highs(this.hasHighs ? length : 0);
  }

  get(slot: number): number {
    return this.hasHighs ? (this.highs[slot] << 16) | this.lows[slot] : this.lows[slot];
  }

  /** Puts each position in the slot that the shared piece names for it. */
  setEach(positions: Int32Array, count: number): void {
    const { lows, highs } = this;
    for (let at = 0; at < count; at++) lows[slots[at]] = positions[at];
    if (!this.hasHighs) return;
    for (let at = 0; at < count; at++) highs[slots[at]] = positions[at] >>> 16;
  }

  /** Copies from a slot on, as many as fit and at most up to `to`. Gives the part that it filled. */
  read(from: number, to: number, into: Int32Array): Int32Array {
    const count = Math.min(to - from, into.length);
    for (let at = 0; at < count; at++) into[at] = this.get(from + at);
    return into.subarray(0, count);
  }

  get bytes(): number {
    return this.lows.byteLength + this.highs.byteLength;
  }

  free(): void {
    free(this.lows);
    free(this.highs);
  }
}
