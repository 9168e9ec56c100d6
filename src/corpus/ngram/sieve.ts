import { free } from '../../support/heap.js';
import type { Work } from '../../support/work.js';
import type { Windows } from './windows.js';

const enum Hash {
  Base = 0x2c1b3c6b,
}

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
  /** The weight that a symbol has in the rolling hash when it leaves the window. */
  private readonly leaving: number = 1;

  /** It has 2 ** `bits` cells. */
  constructor(
    private readonly n: number,
    bits: number,
  ) {
    this.cells = new Uint16Array(1 << bits);
    this.shift = 32 - bits;
    for (let power = 0; power < n; power++) this.leaving = Math.imul(this.leaving, Hash.Base);
  }

  /** Counts or lists each window that starts from `first` to `last`. */
  sift(windows: Windows, first: number, last: number): void {
    const { cells, n, leaving, shift } = this;
    const { symbols } = windows.batch;
    let hash = 0;
    for (let at = first; at < first + n - 1; at++) hash = Math.imul(hash + symbols[at], Hash.Base);
    for (let start = first; start <= last; start++) {
      hash = Math.imul(hash + symbols[start + n - 1], Hash.Base);
      const cell = hash >>> shift;
      const count = cells[cell];
      if (count < Cell.Full) cells[cell] = count + 1;
      else if (count === Cell.Open) windows.starts[windows.length++] = start;
      hash = (hash - Math.imul(symbols[start], leaving)) | 0;
    }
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

  /** Opens the cells that have reached a count, or are full, and empties the rest. */
  open(floor: number): Work<void> {
    const least = Math.min(floor, Cell.Full) | 0;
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
