import { UserError } from '../../support/errors.js';
import { free } from '../../support/heap.js';
import type { Work } from '../../support/work.js';
import { Column } from '../column.js';
import { mix } from '../mix.js';
import { STRIDE, sharedPiece } from '../piece.js';
import { type Windows, windowSymbols } from './windows.js';
import type { Witnesses } from './witnesses.js';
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

/**
 * An n-gram's key in two halves, its count (0 while the slot is free), and its row above its flags.
 * The key is a 64-bit hash. Even among five million n-grams, the chance that any two share one is about
 * one in a million.
 */
const enum Slot {
  Low,
  High,
  Count,
  Row,
  Size,
}

export const enum Seen {
  InSeveralMessages = 1,
  BySeveralAuthors = 2,
}

const SEEN_BITS = 2;
/** A table with fewer rows stays in the processor's cache. */
const CACHED_ROWS = 8192;

const symbols = windowSymbols;
const starts = sharedPiece;
/** The halves of the key of each window in hand. */
const keys = new Int32Array(2 * STRIDE);

/** Counts n-grams exactly, and numbers them as *rows* in the order in which they first appear. */
export class WindowCounter {
  /** The symbols of each row. Rows that were new one after another overlap as they did in the text. */
  private readonly text = new Column();
  /** By row: where it is in `text`. */
  private readonly places = new Column();
  private readonly shards = Array.from(
    { length: Shard.Count },
    () => new Int32Array(4 * Slot.Size),
  );
  private readonly loads = new Int32Array(Shard.Count);
  private message = -1;
  /** The rows from here on were first seen in the current message. */
  private messageRow = 0;
  /** How far into the batch `text` has been filled. */
  private written = 0;
  /** Keeps the compiler from dropping the reads that only fill the cache. */
  private readonly fetched = new Int32Array(1);
  private readonly gram: Int32Array;
  /** A row with these flags has no more to learn from its messages. */
  private readonly enough: number;

  constructor(
    readonly n: number,
    private readonly witnesses?: Witnesses,
  ) {
    this.gram = new Int32Array(n);
    this.enough = Seen.InSeveralMessages | (witnesses ? Seen.BySeveralAuthors : 0);
  }

  get distinct(): number {
    return this.places.length;
  }

  /** A message's windows come one after another. */
  add(windows: Windows): void {
    const { shards, enough } = this;
    const { length, batch } = windows;
    if (windows.from === 0) this.written = 0;
    this.findKeys(windows);
    for (let at = 0; at < length; at++) {
      const slots = shards[keys[2 * at] >>> Shard.Shift];
      const slot = find(slots, keys[2 * at], keys[2 * at + 1]);
      const isNew = slots[slot + Slot.Count]++ === 0;
      if ((slots[slot + Slot.Row] & enough) === enough) continue;
      const message = batch.messageAt(windows.from + starts[at]);
      if (message !== this.message) {
        this.message = message;
        this.messageRow = this.distinct;
      }
      if (isNew) this.insert(windows, at, slot);
      else {
        if (slots[slot + Slot.Row] >>> SEEN_BITS < this.messageRow)
          slots[slot + Slot.Row] |= Seen.InSeveralMessages;
        this.witness(slots, slot, message);
      }
    }
  }

  /** Counts, by row, how often the n-grams already here occur among some windows. It adds none. */
  compare(windows: Windows, counts: Int32Array): void {
    const { shards, witnesses } = this;
    const { length, batch } = windows;
    this.findKeys(windows);
    for (let at = 0; at < length; at++) {
      const slots = shards[keys[2 * at] >>> Shard.Shift];
      const slot = find(slots, keys[2 * at], keys[2 * at + 1]);
      if (slots[slot + Slot.Count] === 0) continue;
      const flagged = slots[slot + Slot.Row];
      counts[flagged >>> SEEN_BITS]++;
      if (!witnesses || flagged & Seen.BySeveralAuthors) continue;
      this.witness(slots, slot, batch.messageAt(windows.from + starts[at]));
    }
  }

  /** It holds until the next call. */
  symbolsOf(row: number): Int32Array {
    const { text, gram } = this;
    const place = this.places.get(row);
    for (let at = 0; at < gram.length; at++) gram[at] = text.get(place + at);
    return gram;
  }

  *eachRow(visit: (row: number, count: number, seen: Seen) => void): Work<void> {
    const readSome = (slots: Int32Array): void => {
      for (let slot = 0; slot < slots.length; slot += Slot.Size) {
        const count = slots[slot + Slot.Count];
        const flagged = slots[slot + Slot.Row];
        if (count > 0) visit(flagged >>> SEEN_BITS, count, flagged & ((1 << SEEN_BITS) - 1));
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

  /** Gives back the table's memory. Only the rows' symbols can be read afterwards. */
  close(): void {
    for (const slots of this.shards) free(slots);
  }

  private findKeys({ length }: Windows): void {
    const { n, shards } = this;
    for (let at = 0; at < length; at++) {
      let low = 1;
      let high = 1;
      for (let next = starts[at], end = next + n; next < end; next++) {
        low = mix(low, symbols[next]);
        high = Math.imul(((high << 13) | (high >>> 19)) + symbols[next], 0x297a2d33);
      }
      keys[2 * at] = low;
      keys[2 * at + 1] = high;
    }
    if (this.distinct < CACHED_ROWS) return;
    // Reads that do not wait on one another are fetched from memory together, so having each slot in
    // the cache beforehand halves the time of a large count.
    let fetched = 0;
    for (let at = 0; at < length; at++) {
      const slots = shards[keys[2 * at] >>> Shard.Shift];
      fetched ^= slots[homeOf(slots, keys[2 * at + 1])];
    }
    this.fetched[0] = fetched;
  }

  private witness(slots: Int32Array, slot: number, message: number): void {
    const flagged = slots[slot + Slot.Row];
    if (flagged & Seen.BySeveralAuthors) return;
    if (!this.witnesses?.another(flagged >>> SEEN_BITS, message)) return;
    slots[slot + Slot.Row] = flagged | Seen.BySeveralAuthors;
  }

  private insert({ batch, from }: Windows, at: number, slot: number): void {
    const { n, text } = this;
    const end = from + starts[at] + n;
    for (let next = Math.max(this.written, end - n); next < end; next++)
      text.push(batch.symbols[next]);
    this.written = end;
    const shard = keys[2 * at] >>> Shard.Shift;
    const slots = this.shards[shard];
    slots[slot + Slot.Low] = keys[2 * at];
    slots[slot + Slot.High] = keys[2 * at + 1];
    slots[slot + Slot.Row] = this.distinct << SEEN_BITS;
    this.places.push(text.length - n);
    this.witnesses?.first(this.message);
    this.grow(shard);
  }

  /** Notes one more n-gram in a shard, and doubles the shard if that crowds it. */
  private grow(shard: number): void {
    if (this.distinct > MAX_DISTINCT) throw new UserError(wording.tooMany(MAX_DISTINCT));
    const old = this.shards[shard];
    const maxLoad = MAX_LOAD.first + ((MAX_LOAD.last - MAX_LOAD.first) * shard) / Shard.Count;
    if (++this.loads[shard] * Slot.Size <= maxLoad * old.length) return;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += Slot.Size) {
      if (old[from + Slot.Count] === 0) continue;
      let slot = homeOf(slots, old[from + Slot.High]);
      while (slots[slot + Slot.Count] !== 0) slot = after(slots, slot);
      for (let field = 0; field < Slot.Size; field++) slots[slot + field] = old[from + field];
    }
    this.shards[shard] = slots;
    free(old);
  }
}

/** The slot with this key, or the free one where it belongs. */
function find(slots: Int32Array, low: number, high: number): number {
  let slot = homeOf(slots, high);
  while (
    slots[slot + Slot.Count] !== 0 &&
    (slots[slot + Slot.Low] !== low || slots[slot + Slot.High] !== high)
  ) {
    slot = after(slots, slot);
  }
  return slot;
}

/** A product is best mixed in its upper bits. */
function homeOf(slots: Int32Array, high: number): number {
  return Math.imul(high ^ (high >>> 16), Slot.Size) & (slots.length - 1);
}

function after(slots: Int32Array, slot: number): number {
  return (slot + Slot.Size) & (slots.length - 1);
}
