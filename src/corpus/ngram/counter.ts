import { enlarged } from '../../support/arrays.js';
import { UserError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { Column } from '../column.js';
import { mix } from '../mix.js';
import { wording } from './wording.js';

/** About half a gigabyte of table. The character 10-grams of a million messages are half of this. */
const MAX_DISTINCT = 22_000_000;
/** Shards fill evenly, so each doubles at a load of its own, or all would do so in one slice of work. */
const MAX_LOAD = { first: 0.6, last: 0.8 };

/** The table is cut into shards that grow apart, so that no one step rehashes millions of rows. */
const enum Shard {
  Count = 64,
  Shift = 26,
}

/** A window's key in two halves, its count (0 while the slot is free), and twice its place. */
const enum Slot {
  Low,
  High,
  Count,
  Place,
  Size,
}

/** The spare bit of a slot's place. */
const IN_SEVERAL_MESSAGES = 1;

/** A key holds three symbols of 21 bits exactly. Beyond that it is a hash, and is checked. */
const enum Key {
  Symbols = 3,
  Bits = 21,
}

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

  private readonly shards = Array.from(
    { length: Shard.Count },
    () => new Int32Array(4 * Slot.Size),
  );
  private readonly loads = new Int32Array(Shard.Count);
  /** For each window of the text being added: the halves of its key, and their hash. */
  private keys = new Int32Array(3 * 64);
  private message = -1;
  /** Windows placed from here on were first seen in the current message. */
  private messagePlace = 0;

  constructor(readonly n: number) {}

  /** No window spans two calls. A message's stretches come one after another. */
  add(symbols: Int32Array, length: number, message: number): void {
    const { n, text } = this;
    if (message !== this.message) this.messagePlace = text.length;
    this.message = message;
    this.countSymbols(symbols, length);
    const windows = Math.max(0, length - n + 1);
    this.makeKeys(symbols, windows);
    const { keys, messagePlace } = this;
    const exact = n <= Key.Symbols && this.symbolCounts.length <= 1 << Key.Bits;
    let written = 0;
    for (let start = 0; start < windows; start++) {
      const low = keys[3 * start];
      const high = keys[3 * start + 1];
      const hash = keys[3 * start + 2];
      const slots = this.shards[hash >>> Shard.Shift];
      let slot = homeOf(slots, hash);
      for (; slots[slot + Slot.Count] !== 0; slot = after(slots, slot)) {
        if (slots[slot + Slot.Low] !== low || slots[slot + Slot.High] !== high) continue;
        if (exact || this.holds(slots[slot + Slot.Place] >>> 1, symbols, start)) break;
      }
      if (slots[slot + Slot.Count]++ > 0) {
        if (slots[slot + Slot.Place] >>> 1 < messagePlace)
          slots[slot + Slot.Place] |= IN_SEVERAL_MESSAGES;
        continue;
      }
      for (let at = Math.max(written, start); at < start + n; at++) text.push(symbols[at]);
      written = start + n;
      slots[slot + Slot.Low] = low;
      slots[slot + Slot.High] = high;
      slots[slot + Slot.Place] = (text.length - n) << 1;
      this.grow(hash >>> Shard.Shift);
    }
    this.total += windows;
  }

  *eachWindow(
    visit: (place: number, count: number, inSeveralMessages: boolean) => void,
  ): Work<void> {
    const readSome = (slots: Int32Array): void => {
      for (let slot = 0; slot < slots.length; slot += Slot.Size) {
        const count = slots[slot + Slot.Count];
        const placed = slots[slot + Slot.Place];
        if (count > 0) visit(placed >>> 1, count, (placed & IN_SEVERAL_MESSAGES) !== 0);
      }
    };
    const stride = 4096 * Slot.Size;
    for (const slots of this.shards) {
      for (let from = 0; from < slots.length; from += stride) {
        readSome(slots.subarray(from, from + stride));
        yield;
      }
    }
  }

  private countSymbols(symbols: Int32Array, length: number): void {
    for (let at = 0; at < length; at++) {
      const symbol = symbols[at];
      if (symbol >= this.symbolCounts.length)
        this.symbolCounts = enlarged(this.symbolCounts, symbol + 1);
      this.symbolCounts[symbol]++;
    }
  }

  /**
   * Also reads each window's slot, for nothing but to have it in the cache: reads that do not wait
   * on one another are fetched from memory together, which halves the time of a large count.
   */
  private makeKeys(symbols: Int32Array, windows: number): void {
    if (this.keys.length <= 3 * windows) this.keys = new Int32Array(6 * windows);
    const { n, keys, shards } = this;
    for (let start = 0; start < windows; start++) {
      const second = n > 1 ? symbols[start + 1] : 0;
      const third = n > 2 ? symbols[start + 2] : 0;
      const low = symbols[start] ^ (second << Key.Bits);
      let high = (second >>> (32 - Key.Bits)) ^ (third << (2 * Key.Bits - 32));
      for (let at = start + Key.Symbols; at < start + n; at++) high = mix(high, symbols[at]);
      keys[3 * start] = low;
      keys[3 * start + 1] = high;
      keys[3 * start + 2] = hashOf(low, high);
    }
    let fetched = 0;
    for (let start = 0; start < windows; start++) {
      const hash = keys[3 * start + 2];
      const slots = shards[hash >>> Shard.Shift];
      fetched ^= slots[homeOf(slots, hash)];
    }
    keys[3 * windows] = fetched;
  }

  private holds(place: number, symbols: Int32Array, start: number): boolean {
    for (let at = 0; at < this.n; at++) {
      if (this.text.get(place + at) !== symbols[start + at]) return false;
    }
    return true;
  }

  /** Notes one more window in a shard, and doubles the shard if that crowds it. */
  private grow(shard: number): void {
    if (++this.distinct > MAX_DISTINCT) throw new UserError(wording.tooMany(MAX_DISTINCT));
    const old = this.shards[shard];
    const maxLoad = MAX_LOAD.first + ((MAX_LOAD.last - MAX_LOAD.first) * shard) / Shard.Count;
    if (++this.loads[shard] * Slot.Size <= maxLoad * old.length) return;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += Slot.Size) {
      if (old[from + Slot.Count] === 0) continue;
      let slot = homeOf(slots, hashOf(old[from + Slot.Low], old[from + Slot.High]));
      while (slots[slot + Slot.Count] !== 0) slot = after(slots, slot);
      for (let field = 0; field < Slot.Size; field++) slots[slot + field] = old[from + field];
    }
    this.shards[shard] = slots;
  }
}

function hashOf(low: number, high: number): number {
  return mix(mix(0, low), high);
}

function homeOf(slots: Int32Array, hash: number): number {
  return Math.imul(hash, Slot.Size) & (slots.length - 1);
}

function after(slots: Int32Array, slot: number): number {
  return (slot + Slot.Size) & (slots.length - 1);
}
