import type { Work } from '../work.js';
import { firstNearWhere, firstWhere } from './column.js';
import { type Selection, STRIDE, type Stream } from './stream.js';

/** The windows of a stretch of messages, sorted by their words and then by position. Immutable. */
export interface Run {
  /** The messages that it covers: from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  readonly positions: Int32Array;
  /** The words that begin a window, ascending, and the slot in `positions` where each starts. */
  readonly heads: Int32Array;
  readonly headSlots: Int32Array;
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

const NO_HOLES = new Int32Array();
const fetched = new Int32Array(STRIDE);

/** A window may include either boundary of its message, but a lone boundary is always the opening one. */
function lastWindow(end: number, width: number): number {
  return end - Math.max(width - 1, 1);
}

/** A radix sort with a word for a digit, from the window's last word to its first. */
export function* sortWindows(stream: Stream, selection: Selection, width: number): Work<Run> {
  const words = stream.vocabulary.surfaces.length;
  let positions = new Int32Array();
  let spare: Int32Array<ArrayBuffer> | undefined;
  let slots = new Int32Array();
  for (let digit = width - 1; digit >= 0; digit--) {
    const next = new Int32Array(words + 1);
    yield* stream.eachMessage(selection, (start, end) => {
      const last = lastWindow(end, width);
      for (let at = start; at <= last; at++) next[stream.wordAt(at + digit) + 1]++;
    });
    for (let word = 0; word < words; word++) next[word + 1] += next[word];
    slots = next.slice();
    const sorted = spare ?? new Int32Array(next[words]);
    if (digit === width - 1) {
      yield* stream.eachMessage(selection, (start, end) => {
        const last = lastWindow(end, width);
        for (let at = start; at <= last; at++) sorted[next[stream.wordAt(at + digit)]++] = at;
      });
    } else {
      for (let from = 0; from < positions.length; from += STRIDE) {
        distribute(stream, positions.subarray(from, from + STRIDE), digit, next, sorted);
        yield;
      }
      spare = positions;
    }
    positions = sorted;
  }
  const first = selection.first ?? 0;
  return { first, end: selection.messages, positions, ...listHeads(slots), holes: NO_HOLES };
}

function distribute(
  stream: Stream,
  positions: Int32Array,
  digit: number,
  next: Int32Array,
  sorted: Int32Array,
): void {
  // Reads from all over the stream go faster in a loop where nothing waits for them.
  for (let slot = 0; slot < positions.length; slot++)
    fetched[slot] = stream.formAt(positions[slot] + digit);
  for (let slot = 0; slot < positions.length; slot++) {
    sorted[next[stream.vocabulary.wordOf(fetched[slot])]++] = positions[slot];
  }
}

/** Leaves out the words that begin no window, which in a short run are nearly all. */
function listHeads(slots: Int32Array): Pick<Run, 'heads' | 'headSlots'> {
  const heads: number[] = [];
  const words = slots.length - 1;
  for (let word = 0; word < words; word++) if (slots[word + 1] > slots[word]) heads.push(word);
  return {
    heads: new Int32Array(heads),
    headSlots: new Int32Array([...heads, words].map((word) => slots[word])),
  };
}

/** `phrase` is as long as the run's windows are wide. */
export function findRange(stream: Stream, run: Run, phrase: readonly number[]): Range {
  const { heads, headSlots, positions, holes } = run;
  const head = firstWhere(0, heads.length, (at) => heads[at] >= phrase[0]);
  let from = headSlots[head];
  let to = head < heads.length && heads[head] === phrase[0] ? headSlots[head + 1] : from;
  if (phrase.length > 1) {
    from = firstWhere(from, to, (slot) => compareTail(stream, positions[slot], phrase) >= 0);
    to = firstNearWhere(from, to, (slot) => compareTail(stream, positions[slot], phrase) > 0);
  }
  const firstHole = firstWhere(0, holes.length, (at) => holes[at] >= from);
  const holeCount = firstWhere(firstHole, holes.length, (at) => holes[at] >= to) - firstHole;
  return { run, from, to, firstHole, holeCount };
}

/** Orders the window at a position against a phrase with the same first word. */
function compareTail(stream: Stream, position: number, phrase: readonly number[]): number {
  let difference = 0;
  for (let digit = 1; difference === 0 && digit < phrase.length; digit++) {
    difference = stream.wordAt(position + digit) - phrase[digit];
  }
  return difference;
}

/** The position in a range's `rank`-th slot that is no hole. */
export function positionIn({ run, from, firstHole, holeCount }: Range, rank: number): number {
  if (holeCount === 0) return run.positions[from + rank];
  const skipped = firstWhere(
    0,
    holeCount,
    (hole) => run.holes[firstHole + hole] - hole > from + rank,
  );
  return run.positions[from + rank + skipped];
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
      added.push(firstWhere(from, to, (slot) => run.positions[slot] >= at));
    }
    yield;
  }
  const holes = new Int32Array(run.holes.length + added.length);
  holes.set(run.holes);
  holes.set(added, run.holes.length);
  return { ...run, holes: holes.sort() };
}
