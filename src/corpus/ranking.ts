import type { Work } from '../support/work.js';

/** Rows 0, 1, 2… in a heap, so that the top ten of millions cost no sort. */
export class Ranking {
  private readonly heap: Int32Array;

  static *of(size: number, precedes: (a: number, b: number) => boolean): Work<Ranking> {
    const ranking = new Ranking(size, precedes);
    for (let row = size - 1; row >= 0; row--) {
      ranking.sink(row, row);
      if (row % 2048 === 0) yield;
    }
    return ranking;
  }

  private constructor(
    public size: number,
    private readonly precedes: (a: number, b: number) => boolean,
  ) {
    this.heap = new Int32Array(size);
  }

  /** Takes out the first of the rows that are left. */
  take(): number {
    const first = this.heap[0];
    this.sink(0, this.heap[--this.size]);
    return first;
  }

  private sink(from: number, row: number): void {
    const { heap, size, precedes } = this;
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], row)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = row;
  }
}
