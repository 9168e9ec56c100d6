import { firstWhere } from '../support/arrays.js';
import type { Work } from '../support/work.js';
import type { Positions } from './positions.js';
import type { Stream } from './stream.js';

/** The windows of a stretch of messages, sorted by their words and then by position. Immutable. */
export interface Run {
  /** The messages that it covers: from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  readonly positions: Positions;
  /** The words that begin a window, ascending, and the slot in `positions` where each starts. */
  readonly heads: Uint16Array | Int32Array;
  readonly headSlots: Int32Array;
  /** The tail of every `MARK_SPACING`-th window, so that a search seldom has to read the stream. */
  readonly marks: Float64Array;
  /** The slots, ascending, of messages removed since the sort. */
  readonly holes: Int32Array;
}

/** The slots of a run that hold one phrase, and the holes among them. */
export interface Range {
  readonly run: Run;
  readonly from: number;
  readonly to: number;
  readonly firstHole: number;
  readonly holeCount: number;
}

export const MARK_SPACING = 16;
/** A window's tail, its words after the first, is one number in this base. Two digits are exact. */
const BASE = 2 ** 26;

/** A window may include either boundary of its message, but a lone boundary is always the opening one. */
function lastWindow(end: number, width: number): number {
  return end - Math.max(width - 1, 1);
}

/** `phrase` is as long as the run's windows are wide. */
export function findRange(stream: Stream, run: Run, phrase: readonly number[]): Range {
  const { heads, headSlots, holes } = run;
  const head = firstWhere(0, heads.length, (at) => heads[at] >= phrase[0]);
  let from = headSlots[head];
  let to = head < heads.length && heads[head] === phrase[0] ? headSlots[head + 1] : from;
  if (phrase.length > 1) {
    const tail = phrase.length > 2 ? phrase[1] * BASE + phrase[2] : phrase[1];
    from = firstWithTail(stream, run, phrase.length, from, to, tail);
    to = firstWithTail(stream, run, phrase.length, from, to, tail + 1);
  }
  const firstHole = firstWhere(0, holes.length, (at) => holes[at] >= from);
  const holeCount = firstWhere(firstHole, holes.length, (at) => holes[at] >= to) - firstHole;
  return { run, from, to, firstHole, holeCount };
}

/** Among slots with one first word, the first whose tail is `tail` or more. */
function firstWithTail(
  stream: Stream,
  { positions, marks }: Run,
  width: number,
  from: number,
  to: number,
  tail: number,
): number {
  const [firstMark, endMark] = [Math.ceil(from / MARK_SPACING), Math.ceil(to / MARK_SPACING)];
  const marked = MARK_SPACING * firstWhere(firstMark, endMark, (mark) => marks[mark] >= tail);
  return firstWhere(
    Math.max(from, marked - MARK_SPACING + 1),
    Math.min(to, marked),
    (slot) => tailAt(stream, positions.get(slot), width) >= tail,
  );
}

export function tailAt(stream: Stream, position: number, width: number): number {
  const second = stream.wordAt(position + 1);
  return width > 2 ? second * BASE + stream.wordAt(position + 2) : second;
}

/** The position in a range's `rank`-th slot that is no hole. */
export function positionIn({ run, from, firstHole, holeCount }: Range, rank: number): number {
  if (holeCount === 0) return run.positions.get(from + rank);
  const skipped = firstWhere(
    0,
    holeCount,
    (hole) => run.holes[firstHole + hole] - hole > from + rank,
  );
  return run.positions.get(from + rank + skipped);
}

/** The same run with holes where these messages' windows are. */
export function* punchHoles(
  stream: Stream,
  run: Run,
  messages: readonly number[],
  width: number,
): Work<Run> {
  const added: number[] = [];
  for (const message of messages) {
    const last = lastWindow(stream.endOf(message), width);
    for (let at = stream.startOf(message); at <= last; at++) {
      const phrase = Array.from({ length: width }, (_, digit) => stream.wordAt(at + digit));
      const { from, to } = findRange(stream, run, phrase);
      added.push(firstWhere(from, to, (slot) => run.positions.get(slot) >= at));
    }
    yield;
  }
  const holes = new Int32Array(run.holes.length + added.length);
  holes.set(run.holes);
  holes.set(added, run.holes.length);
  return { ...run, holes: holes.sort() };
}
