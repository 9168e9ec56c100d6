import type { Work } from '../support/work.js';
import { STRIDE } from './piece.js';
import { findRange, positionIn, punchHoles, type Range, type Run } from './run.js';
import { sortWindows } from './sort-windows.js';
import type { Moment, Stream } from './stream.js';

/** A new run takes in the one before it unless that is this many times longer, so runs stay few. */
const RUN_RATIO = 6;
/** Past this many holes, sorting a run again is cheaper than stepping around them. */
const MAX_HOLES = 32_768;

/** The objects of a run. */
const RUN_BYTES = 1000;

const block = new Int32Array(STRIDE);

/**
 * Where a phrase stands, in the order of the stream. That order depends on the surviving messages
 * alone, and so does whatever a seed draws from it.
 */
export class Occurrences {
  count = 0;
  private readonly ranges: Range[] = [];

  constructor(stream: Stream, runs: readonly Run[], phrase: readonly number[]) {
    for (const run of runs) {
      const range = findRange(stream, run, phrase);
      if (sizeOf(range) === 0) continue;
      this.ranges.push(range);
      this.count += sizeOf(range);
    }
  }

  /** The position of the first word of an occurrence. */
  at(rank: number): number {
    let rest = rank;
    let index = 0;
    while (rest >= sizeOf(this.ranges[index])) rest -= sizeOf(this.ranges[index++]);
    return positionIn(this.ranges[index], rest);
  }

  /** Every position, in short blocks. Each must be read before any pause, as the next overwrites it. */
  *blocks(): Generator<Int32Array> {
    for (const { run, from, to, firstHole, holeCount } of this.ranges) {
      let start = from;
      for (let hole = 0; hole <= holeCount; hole++) {
        const end = hole < holeCount ? run.holes[firstHole + hole] : to;
        for (; start < end; start += STRIDE) yield run.positions.read(start, end, block);
        start = end + 1;
      }
    }
  }
}

function sizeOf(range: Range): number {
  return range.to - range.from - range.holeCount;
}

/**
 * Every phrase of one length, in everyone's messages or in one member's. It catches up with the
 * stream only when asked: new messages become a short run, and removed ones become holes.
 */
export class PhraseIndex {
  private runs: readonly Run[] = [];
  private moment: Moment = { messages: 0, removals: 0 };
  private update: Work<void> | undefined;

  constructor(
    private readonly stream: Stream,
    private readonly width: number,
    private readonly author: string | undefined,
  ) {}

  /** The runs as of this call, or later. Readers that arrive during an update share its work. */
  *current(): Work<readonly Run[]> {
    const { messages, removals } = this.stream.now();
    while (this.moment.messages < messages || this.moment.removals < removals) {
      this.update ??= this.catchUp();
      if (this.update.next().done) this.update = undefined;
      else yield;
    }
    return this.runs;
  }

  get bytes(): number {
    return this.runs.reduce(
      (sum, { positions, heads, headSlots, marks, holes }) =>
        [heads, headSlots, marks, holes].reduce(
          (bytes, { byteLength }) => bytes + byteLength,
          sum + RUN_BYTES + positions.bytes,
        ),
      0,
    );
  }

  private *catchUp(): Work<void> {
    const { stream, width, author } = this;
    const now = stream.now();
    const runs: Run[] = [];
    for (const run of this.runs) {
      const removed = this.removedFrom(run, now);
      if (!removed) break;
      runs.push(removed.length > 0 ? yield* punchHoles(stream, run, removed, width) : run);
    }
    let first = runs.at(-1)?.end ?? 0;
    for (let last = runs.at(-1); last; last = runs.at(-1)) {
      if (last.end - last.first > RUN_RATIO * (now.messages - first)) break;
      first = last.first;
      runs.pop();
    }
    if (first < now.messages) {
      runs.push(yield* sortWindows(stream, { ...now, first, author }, width));
    }
    this.runs = runs;
    this.moment = now;
  }

  /** The messages that a run has lost since the last update; undefined if it should be sorted again. */
  private removedFrom(run: Run, now: Moment): number[] | undefined {
    const { stream, author } = this;
    if (now.removals - this.moment.removals > MAX_HOLES) return undefined;
    const removed: number[] = [];
    let holes = run.holes.length;
    for (let removal = this.moment.removals; removal < now.removals; removal++) {
      const message = stream.removed.get(removal);
      if (message < run.first || message >= run.end) continue;
      if (author !== undefined && stream.authorOf(message) !== author) continue;
      removed.push(message);
      holes += stream.endOf(message) - stream.startOf(message);
    }
    return holes > MAX_HOLES ? undefined : removed;
  }
}
