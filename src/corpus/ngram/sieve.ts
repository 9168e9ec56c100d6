import { free } from '../../support/heap.js';
import type { Work } from '../../support/work.js';
import { sharedPiece } from '../piece.js';

const hashes = sharedPiece;

/** A cell holds a count, or one of these. */
const enum Cell {
  /** It has stopped counting. */
  Full = 0xfffe,
  Open = 0xffff,
}

const CELLS_PER_PAUSE = 1 << 16;

/**
 * Counts windows in a few cells, by hash, and lets through only those whose cell has been opened. No
 * n-gram is more frequent than its cell. So one that outnumbers every closed cell has been let through
 * each time, and only a small part of all windows need be counted exactly.
 */
export class Sieve {
  private readonly cells: Uint16Array;
  private readonly shift: number;

  /** It has 2 ** `bits` cells. */
  constructor(bits: number) {
    this.cells = new Uint16Array(1 << bits);
    this.shift = 32 - bits;
  }

  /**
   * Counts the windows whose hashes are in the shared piece; an even hash stands for no window. It
   * overwrites the hashes with the starts of the windows let through, and gives how many those are.
   */
  sift(size: number): number {
    const { cells, shift } = this;
    let length = 0;
    for (let at = 0; at < size; at++) {
      const hash = hashes[at];
      const cell = hash >>> shift;
      const count = cells[cell];
      // Adds the hash's lowest bit, unless the cell is full or open.
      cells[cell] = count + (((count - Cell.Full) >>> 31) & hash);
      if (count === Cell.Open && (hash & 1) === 1) hashes[length++] = at;
    }
    return length;
  }

  /** The lowest count that no more than `limit` closed cells reach; Infinity if more are full. */
  *floorFor(limit: number): Work<number> {
    const byCount = new Int32Array(Cell.Open + 1);
    yield* this.eachPart((cells) => {
      for (let at = 0; at < cells.length; at++) byCount[cells[at]]++;
    });
    let count = Cell.Full;
    for (let reached = byCount[count]; count > 0 && reached <= limit; ) reached += byCount[--count];
    return count === Cell.Full ? Infinity : count + 1;
  }

  /**
   * Opens the cells that have reached a count, and empties the rest. A full cell bounds nothing, so it
   * also opens those that are full, or may be with `stride` times as many windows.
   */
  open(floor: number, stride: number): Work<void> {
    const least =
      Math.min(floor, stride > 1 ? Math.ceil((0.8 * Cell.Full) / stride) : Cell.Full) | 0;
    return this.eachPart((cells) => {
      for (let at = 0; at < cells.length; at++) cells[at] = cells[at] >= least ? Cell.Open : 0;
    });
  }

  /** Gives its memory back. */
  close(): void {
    free(this.cells);
  }

  private *eachPart(visit: (cells: Uint16Array) => void): Work<void> {
    for (let from = 0; from < this.cells.length; from += CELLS_PER_PAUSE) {
      visit(this.cells.subarray(from, from + CELLS_PER_PAUSE));
      yield;
    }
  }
}
