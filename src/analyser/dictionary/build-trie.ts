import TinyQueue from 'tinyqueue';
import { enlarged } from '../../support/arrays.js';
import { AddedTrie } from './added-trie.js';
import { Absent, At, Cell, MAX_HOMOGRAPHS, type Trie } from './trie.js';

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/**
 * The order of entries. A stable sort by it keeps homographs together and as they were given, and
 * puts the short words, which every text is full of, near each other in memory.
 */
export function bySurface(a: { surface: string }, b: { surface: string }): number {
  return a.surface.length - b.surface.length || compare(a.surface, b.surface);
}

/** The surfaces from `low` up to `high` share their first `depth` units, which lead to `slot`. */
interface Branch {
  readonly slot: number;
  readonly low: number;
  readonly high: number;
  readonly depth: number;
  /** The first entry that is spelt with any of them. */
  readonly earliest: number;
}

/** Takes the surface of each entry, from entry `firstEntry` on, with homographs together. */
export function buildTrie(byEntry: readonly string[], firstEntry: number, isAdded: boolean): Trie {
  const order = [...byEntry.keys()].sort((a, b) => compare(byEntry[a], byEntry[b]));
  const surfaces = order.map((entry) => byEntry[entry]);
  const alphabet = unitsByFrequency(surfaces);
  const codes = new Map(Array.from(alphabet, (unit, n) => [unit, n + 1]));
  const slots = new Slots();
  let cells = new Int32Array(Cell.Size);

  // Cells are placed in the order of the entries that they lead to, so the same ones are near.
  const root = { slot: 0, low: 0, high: surfaces.length, depth: 0, earliest: 0 };
  const pending = new TinyQueue<Branch>([root], (a, b) => a.earliest - b.earliest);
  for (let branch = pending.pop(); branch; branch = pending.pop()) {
    const { low, high, depth } = branch;
    const cell = branch.slot * Cell.Size;
    let at = low;
    while (at < high && surfaces[at].length === depth) at++;
    cells[cell + Cell.FirstEntry] = at > low ? firstEntry + order[low] : 0;
    const count = Math.min(MAX_HOMOGRAPHS, at - low);

    const children: { code: number; low: number; high: number; earliest: number }[] = [];
    while (at < high) {
      const first = at;
      const unit = surfaces[at].charCodeAt(depth);
      let earliest = order[at];
      for (; at < high && surfaces[at].charCodeAt(depth) === unit; at++) {
        earliest = Math.min(earliest, order[at]);
      }
      children.push({ code: codes.get(unit) ?? 0, low: first, high: at, earliest });
    }
    const present = children.reduce((bits, { code }) => bits | (1 << (code & Absent.ClassMask)), 0);
    cells[cell + Cell.Summary] = (~present << Absent.Shift) | count;
    if (children.length === 0) continue;

    const base = slots.claim(children.map(({ code }) => code));
    if (slots.end * Cell.Size > cells.length) cells = enlarged(cells, slots.end * Cell.Size);
    cells[cell + Cell.Base] = base * Cell.Size;
    for (const { code, low, high, earliest } of children) {
      cells[(base + code) * Cell.Size + Cell.Check] = cell;
      pending.push({ slot: base + code, low, high, depth: depth + 1, earliest });
    }
  }

  // Room past the last slot lets a step go without a bounds test of its own.
  const slotCount = slots.end + alphabet.length;
  const padded = new Int32Array(slotCount * Cell.Size);
  padded.set(cells.subarray(0, padded.length));
  for (let slot = 0; slot < slotCount; slot++) {
    if (!slots.isTaken(slot)) padded[slot * Cell.Size + Cell.Check] = At.Nowhere;
  }
  if (isAdded) return new AddedTrie(alphabet, padded);
  const table = new Uint16Array(0x10000);
  for (const [unit, code] of codes) table[unit] = code;
  return { codes: table, cells: padded };
}

function unitsByFrequency(surfaces: readonly string[]): Uint16Array {
  const counts = new Map<number, number>();
  for (const surface of surfaces) {
    for (let at = 0; at < surface.length; at++) {
      const unit = surface.charCodeAt(at);
      counts.set(unit, (counts.get(unit) ?? 0) + 1);
    }
  }
  // A word list is mostly kanji and katakana, but these are what a text has most.
  const isUsual = (unit: number): number =>
    Number(/[ぁ-ゖ、。！？]/.test(String.fromCharCode(unit)));
  const ranked = [...counts].sort(([a, m], [b, n]) => isUsual(b) - isUsual(a) || n - m);
  return Uint16Array.from(ranked, ([unit]) => unit);
}

/** Finds room for a cell's children. Slot 0 is the root's, and is nobody's child. */
class Slots {
  end = 1;
  private taken = new Int32Array(1024);
  /** Where the search resumes, for families of about each size: earlier gaps did not fit them. */
  private readonly resumeAt = new Int32Array(33);

  isTaken(slot: number): boolean {
    return slot < this.end && this.taken[slot] === 1;
  }

  /** Takes the slot at base + code for each code, and returns the base. */
  claim(codes: number[]): number {
    codes.sort((a, b) => a - b);
    const size = Math.clz32(codes.length);
    let base = Math.max(0, this.resumeAt[size] - codes[0]);
    while (codes.some((code) => this.isTaken(base + code))) base++;
    this.resumeAt[size] = base + codes[0];
    this.end = Math.max(this.end, base + codes[codes.length - 1] + 1);
    if (this.end > this.taken.length) this.taken = enlarged(this.taken, this.end);
    for (const code of codes) this.taken[base + code] = 1;
    return base;
  }
}
