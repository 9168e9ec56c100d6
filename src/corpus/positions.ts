import { free } from '../support/heap.js';
import { sharedPiece } from './piece.js';

const slots = sharedPiece;

/** A fixed number of positions in a stream, in as few bytes each as its length allows: two to four. */
export class Positions {
  private readonly view: DataView;
  private readonly width: number;
  private readonly mask: number;

  constructor(
    readonly length: number,
    streamLength: number,
  ) {
    this.width = streamLength <= 2 ** 16 ? 2 : streamLength <= 2 ** 24 ? 3 : 4;
    this.mask = (-1 >>> (32 - 8 * this.width)) | 0;
    // `get` reads four bytes, so the last position needs up to two spare ones after it.
    this.view = new DataView(new ArrayBuffer(this.width * length + 2));
  }

  get(slot: number): number {
    return this.view.getInt32(slot * this.width, true) & this.mask;
  }

  /** Puts each position in the slot that the shared piece names for it. */
  setEach(positions: Int32Array, count: number): void {
    const { view, width } = this;
    const rest = width - 2;
    for (let at = 0; at < count; at++) {
      const position = positions[at];
      // Its first two bytes and its last two, which may overlap.
      view.setUint16(slots[at] * width, position, true);
      view.setUint16(slots[at] * width + rest, position >>> (8 * rest), true);
    }
  }

  /** Copies from a slot on, as many as fit and at most up to `to`. Gives the part that it filled. */
  read(from: number, to: number, into: Int32Array): Int32Array {
    const count = Math.min(to - from, into.length);
    for (let at = 0; at < count; at++) into[at] = this.get(from + at);
    return into.subarray(0, count);
  }

  get bytes(): number {
    return this.view.byteLength;
  }

  free(): void {
    free(this.view);
  }
}
