import { free } from '../support/heap.js';
import type { Work } from '../support/work.js';
import { countPiece, inPieces, STRIDE, sharedPiece } from './piece.js';
import { Positions } from './positions.js';
import { MARK_SPACING, type Run, tailAt } from './run.js';
import { eachSpan, isAll, type Selection } from './selection.js';
import type { Stream } from './stream.js';
import { BOUNDARY } from './vocabulary.js';

const NO_HOLES = new Int32Array();
const NO_MARKS = new Float64Array();
/** Some windows: where each starts, and its word at the digit being sorted by. */
const starts = new Int32Array(STRIDE);
const digits = sharedPiece;

/** A radix sort with a word for a digit, from the window's last word to its first. */
export function* sortWindows(stream: Stream, selection: Selection, width: number): Work<Run> {
  let positions = new Positions(0, 0);
  let spare: Positions | undefined;
  /** By word: how many windows have it at the digit, and then the slot for the next of them. */
  const next = new Int32Array(stream.vocabulary.surfaces.size);
  for (let digit = width - 1; digit >= 0; digit--) {
    yield* countDigits(stream, selection, width, digit, next);
    const total = accumulate(next);
    const sorted = spare ?? new Positions(total, stream.length);
    if (digit === width - 1) {
      yield* eachWindows(stream, selection, width, digit, (count) =>
        distribute(count, next, sorted),
      );
    } else {
      for (let from = 0; from < total; from += STRIDE) {
        distribute(fetch(stream, positions, from, digit), next, sorted);
        yield;
      }
      spare = positions;
    }
    positions = sorted;
  }
  spare?.free();
  const heads = listHeads(next);
  free(next);
  const marks = width > 1 ? new Float64Array(Math.ceil(positions.length / MARK_SPACING)) : NO_MARKS;
  for (let mark = 0; mark < marks.length; mark++) {
    marks[mark] = tailAt(stream, positions.get(mark * MARK_SPACING), width);
    if (mark % STRIDE === STRIDE - 1) yield;
  }
  const { first = 0, messages: end } = selection;
  return { first, end, positions, ...heads, marks, holes: NO_HOLES };
}

function* countDigits(
  stream: Stream,
  selection: Selection,
  width: number,
  digit: number,
  counts: Int32Array,
): Work<void> {
  const { vocabulary } = stream;
  if (width === 1 && isAll(stream, selection)) return vocabulary.countWords(counts);
  counts.fill(0);
  yield* eachWindows(stream, selection, width, digit, (count) => countPiece(count, counts));
}

/** Turns each count into the sum of those before it, and gives the total. */
function accumulate(counts: Int32Array): number {
  let sum = 0;
  for (let word = 0; word < counts.length; word++) {
    const count = counts[word];
    counts[word] = sum;
    sum += count;
  }
  return sum;
}

/** Lists a selection's windows in `starts` and `digits`, some at a time. */
function eachWindows(
  stream: Stream,
  selection: Selection,
  width: number,
  digit: number,
  visit: (count: number) => void,
): Work<void> {
  return eachSpan(stream, selection, (first, end) => {
    const last = stream.startOf(end) - Math.max(0, width - 2);
    inPieces(stream.startOf(first), last, (from, to) =>
      visit(listWindows(stream, from, to, width, digit)),
    );
  });
}

function listWindows(
  stream: Stream,
  from: number,
  to: number,
  width: number,
  digit: number,
): number {
  stream.read(from, to + width - 1);
  let count = 0;
  for (let at = 0; at < to - from; at++) {
    // No window runs from one message into the next.
    if (width > 2 && digits[at + 1] === BOUNDARY) continue;
    starts[count] = from + at;
    digits[count++] = digits[at + digit];
  }
  stream.vocabulary.toWords(count);
  return count;
}

/** Lists the windows from a slot on. Scattered reads overlap if their loop does nothing else. */
function fetch(stream: Stream, positions: Positions, from: number, digit: number): number {
  const { length } = positions.read(from, positions.length, starts);
  for (let at = 0; at < length; at++) digits[at] = stream.formAt(starts[at] + digit);
  stream.vocabulary.toWords(length);
  return length;
}

function distribute(count: number, next: Int32Array, sorted: Positions): void {
  for (let at = 0; at < count; at++) digits[at] = next[digits[at]]++;
  sorted.setEach(starts, count);
}

/** From where each word's slots end. It leaves out the words with none, which in a short run are nearly all. */
function listHeads(ends: Int32Array): Pick<Run, 'heads' | 'headSlots'> {
  let count = 0;
  for (let word = 0, end = 0; word < ends.length; end = ends[word++]) if (ends[word] > end) count++;
  const heads = ends.length <= 2 ** 16 ? new Uint16Array(count) : new Int32Array(count);
  const headSlots = new Int32Array(count + 1);
  for (let word = 0, head = 0; head < count; word++) {
    if (ends[word] === headSlots[head]) continue;
    heads[head++] = word;
    headSlots[head] = ends[word];
  }
  return { heads, headSlots };
}
