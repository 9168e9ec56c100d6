import { free } from '../support/heap.js';

/** A fixed number of positions in a stream, in three bytes each while the stream is short enough. */
export class Positions {
  private readonly lows: Uint16Array;
  private readonly highs: Uint8Array | Uint16Array;

  constructor(
    readonly length: number,
    streamLength: number,
  ) {
    this.lows = new Uint16Array(length);
    this.highs = streamLength <= 2 ** 24 ? new Uint8Array(length) : new Uint16Array(length);
  }

  get(slot: number): number {
    return (this.highs[slot] << 16) | this.lows[slot];
  }

  set(slot: number, position: number): void {
    this.lows[slot] = position;
    this.highs[slot] = position >>> 16;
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
