import { enlarged } from '../arrays.js';
import { Column } from '../corpus/column.js';
import { mix } from '../corpus/hash-chains.js';
import { UserError } from '../errors.js';
import type { Work } from '../work.js';
import { wording } from './wording.js';

/** About 700 MB of table. The character 10-grams of a million messages are a third of this. */
const MAX_DISTINCT = 30_000_000;

/** The table is cut into shards that grow apart, so that no one step rehashes millions of rows. */
const SHARD_BITS = 6;
const MAX_LOAD = 0.7;

/** A slot is a hash, a count (0 while it is free), and a place with the flag below. */
const SLOT = 3;
const COUNT = 1;
const PLACE = 2;
const IN_SEVERAL_MESSAGES = 1;

/** Counts the windows of n symbols exactly, in memory that grows with the distinct ones alone. */
export class WindowCounter {
  total = 0;
  distinct = 0;
  /** By symbol. */
  symbolCounts = new Int32Array(64);
  /**
   * The symbols of each window as first seen, at its *place*. Windows that were new one after
   * another overlap here as they did in the text, and places follow first appearance.
   */
  readonly text = new Column();

  private readonly shards = Array.from({ length: 1 << SHARD_BITS }, () => new Int32Array(4 * SLOT));
  private readonly loads = new Int32Array(1 << SHARD_BITS);
  private message = -1;
  /** Windows placed from here on were first seen in the current message. */
  private messagePlace = 0;

  constructor(readonly n: number) {}

  /** No window spans two calls. A message's stretches come one after another. */
  add(symbols: Int32Array, length: number, message: number): void {
    const { n, text } = this;
    if (message !== this.message) this.messagePlace = text.length;
    this.message = message;
    for (let at = 0; at < length; at++) {
      const symbol = symbols[at];
      if (symbol >= this.symbolCounts.length)
        this.symbolCounts = enlarged(this.symbolCounts, symbol + 1);
      this.symbolCounts[symbol]++;
    }
    let written = 0;
    for (let start = 0; start + n <= length; start++) {
      let hash = n;
      for (let at = start; at < start + n; at++) hash = mix(hash, symbols[at]);
      if (this.countAgain(hash, symbols, start)) continue;
      for (let at = Math.max(written, start); at < start + n; at++) text.push(symbols[at]);
      written = start + n;
      this.insert(hash, text.length - n);
    }
    this.total += Math.max(0, length - n + 1);
  }

  *eachWindow(
    visit: (place: number, count: number, inSeveralMessages: boolean) => void,
  ): Work<void> {
    const readSome = (slots: Int32Array): void => {
      for (let slot = 0; slot < slots.length; slot += SLOT) {
        const count = slots[slot + COUNT];
        const placed = slots[slot + PLACE];
        if (count > 0) visit(placed >>> 1, count, (placed & IN_SEVERAL_MESSAGES) !== 0);
      }
    };
    const stride = 4096 * SLOT;
    for (const slots of this.shards) {
      for (let from = 0; from < slots.length; from += stride) {
        readSome(slots.subarray(from, from + stride));
        yield;
      }
    }
  }

  /** False if the window is new. */
  private countAgain(hash: number, symbols: Int32Array, start: number): boolean {
    const slots = this.shards[hash >>> (32 - SHARD_BITS)];
    const mask = ((slots.length / SLOT) | 0) - 1;
    for (let probe = hash; ; probe++) {
      const slot = (probe & mask) * SLOT;
      if (slots[slot + COUNT] === 0) return false;
      if (slots[slot] !== hash) continue;
      const place = slots[slot + PLACE] >>> 1;
      if (!this.holds(place, symbols, start)) continue;
      slots[slot + COUNT]++;
      if (place < this.messagePlace) slots[slot + PLACE] |= IN_SEVERAL_MESSAGES;
      return true;
    }
  }

  private holds(place: number, symbols: Int32Array, start: number): boolean {
    for (let at = 0; at < this.n; at++) {
      if (this.text.get(place + at) !== symbols[start + at]) return false;
    }
    return true;
  }

  private insert(hash: number, place: number): void {
    if (++this.distinct > MAX_DISTINCT) throw new UserError(wording.tooMany(MAX_DISTINCT));
    const shard = hash >>> (32 - SHARD_BITS);
    const slots = this.shards[shard];
    put(slots, hash, 1, place << 1);
    if (++this.loads[shard] * SLOT <= MAX_LOAD * slots.length) return;
    const larger = new Int32Array(2 * slots.length);
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + COUNT] > 0)
        put(larger, slots[slot], slots[slot + COUNT], slots[slot + PLACE]);
    }
    this.shards[shard] = larger;
  }
}

function put(slots: Int32Array, hash: number, count: number, placed: number): void {
  const mask = slots.length / SLOT - 1;
  let probe = hash & mask;
  while (slots[probe * SLOT + COUNT] !== 0) probe = (probe + 1) & mask;
  slots[probe * SLOT] = hash;
  slots[probe * SLOT + COUNT] = count;
  slots[probe * SLOT + PLACE] = placed;
}
