import { hash } from 'node:crypto';
import { firstWhere } from '../support/arrays.js';

/** A file may give a date alone, or a time in another zone. */
const TIME_TOLERANCE_MS = 36 * 3_600_000;

/** As many digits as a double holds exactly. White space differs from one exporter to the next. */
export const hashOf = (text: string): number =>
  Number.parseInt(hash('sha1', text.replace(/\s+/g, '')).slice(0, 13), 16);

/** Imported lines side by side. A line without a time has 0. */
export interface Lines {
  readonly hashes: number[];
  readonly times: number[];
  readonly revisions: number[];
}

/** Finds imported lines by their text and time, each line once. It holds no text. */
export class LineIndex {
  /** The lines' numbers, by hash and then by time. */
  private readonly order: Uint32Array;
  /** By place in `order`: how many places from this one on are known to be taken. */
  private readonly taken: Uint32Array;

  /** A message written after `importedAt` is the original of no undated line. */
  constructor(
    private readonly lines: Lines,
    private readonly importedAt: number,
  ) {
    const { hashes, times } = lines;
    this.order = Uint32Array.from(hashes.keys()).sort(
      (a, b) => hashes[a] - hashes[b] || times[a] - times[b] || a - b,
    );
    this.taken = new Uint32Array(hashes.length);
  }

  /** The revision of a line that may be a copy of a message, if one is left. */
  take(text: string, time: number): number | undefined {
    const wanted = hashOf(text);
    return (
      this.takeBetween(wanted, Math.max(1, time - TIME_TOLERANCE_MS), time + TIME_TOLERANCE_MS) ??
      (time <= this.importedAt ? this.takeBetween(wanted, 0, 0) : undefined)
    );
  }

  private takeBetween(wanted: number, earliest: number, latest: number): number | undefined {
    const { order, taken } = this;
    const { hashes, times, revisions } = this.lines;
    const first = firstWhere(
      0,
      order.length,
      (at) => (hashes[order[at]] - wanted || times[order[at]] - earliest) >= 0,
    );
    let at = first;
    while (taken[at] > 0) at += taken[at];
    if (hashes[order[at]] !== wanted || times[order[at]] > latest) return undefined;
    taken[at] = 1;
    taken[first] = at + 1 - first;
    return revisions[order[at]];
  }
}
