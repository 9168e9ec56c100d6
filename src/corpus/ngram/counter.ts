import { UserError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { Column } from '../column.js';
import { Field, type Windows } from './windows.js';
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

/** A window's key in two halves, its count (0 while the slot is free), and its place above its flags. */
const enum Slot {
  Low,
  High,
  Count,
  Place,
  Size,
}

export const enum Seen {
  InSeveralMessages = 1,
  BySeveralAuthors = 2,
}

const SEEN_BITS = 2;

/** Counts the windows of n symbols, in memory that grows with the distinct ones alone. */
export class WindowCounter {
  distinct = 0;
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
  private message = -1;
  /** Windows placed from here on were first seen in the current message. */
  private messagePlace = 0;
  /** How far into the batch `text` has been filled. */
  private written = 0;
  /** Keeps the compiler from dropping the reads of `prefetch`. */
  private readonly fetched = new Int32Array(1);

  constructor(
    readonly n: number,
    private readonly witnesses?: Witnesses,
  ) {}

  /** A message's windows come one after another. */
  add(windows: Windows): void {
    const { shards, witnesses } = this;
    const { fields, length } = windows;
    this.prefetch(windows);
    this.written = 0;
    for (let at = 0; at < length; at += Field.Size) {
      const message = fields[at + Field.Message];
      if (message !== this.message) {
        this.message = message;
        this.messagePlace = this.text.length;
      }
      const low = fields[at + Field.Low];
      const slots = shards[low >>> Shard.Shift];
      const slot = find(slots, low, fields[at + Field.High]);
      if (slots[slot + Slot.Count]++ === 0) {
        this.insert(windows, at, slot);
        continue;
      }
      const placed = slots[slot + Slot.Place];
      if (placed >>> SEEN_BITS < this.messagePlace)
        slots[slot + Slot.Place] = placed | Seen.InSeveralMessages;
      if (witnesses && !(placed & Seen.BySeveralAuthors)) witness(witnesses, slots, slot, message);
    }
  }

  /** Counts, by place, how often the windows already here occur among some others. It adds none. */
  compare(windows: Windows, counts: Int32Array): void {
    const { shards, witnesses } = this;
    const { fields, length } = windows;
    this.prefetch(windows);
    for (let at = 0; at < length; at += Field.Size) {
      const low = fields[at + Field.Low];
      const slots = shards[low >>> Shard.Shift];
      const slot = find(slots, low, fields[at + Field.High]);
      if (slots[slot + Slot.Count] === 0) continue;
      const placed = slots[slot + Slot.Place];
      counts[placed >>> SEEN_BITS]++;
      if (witnesses && !(placed & Seen.BySeveralAuthors))
        witness(witnesses, slots, slot, fields[at + Field.Message]);
    }
  }

  *eachWindow(visit: (place: number, count: number, seen: Seen) => void): Work<void> {
    const readSome = (slots: Int32Array): void => {
      for (let slot = 0; slot < slots.length; slot += Slot.Size) {
        const count = slots[slot + Slot.Count];
        const placed = slots[slot + Slot.Place];
        if (count > 0) visit(placed >>> SEEN_BITS, count, placed & ((1 << SEEN_BITS) - 1));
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

  /**
   * Reads each window's slot only to have it in the cache: reads that do not wait on one another are
   * fetched from memory together, which halves the time of a large count.
   */
  private prefetch({ fields, length }: Windows): void {
    const { shards } = this;
    let fetched = 0;
    for (let at = 0; at < length; at += Field.Size) {
      const slots = shards[fields[at + Field.Low] >>> Shard.Shift];
      fetched ^= slots[homeOf(slots, fields[at + Field.High])];
    }
    this.fetched[0] = fetched;
  }

  private insert({ fields, symbols }: Windows, at: number, slot: number): void {
    const { n, text } = this;
    const start = fields[at + Field.Start];
    for (let next = Math.max(this.written, start); next < start + n; next++)
      text.push(symbols[next]);
    this.written = start + n;
    const shard = fields[at + Field.Low] >>> Shard.Shift;
    const slots = this.shards[shard];
    slots[slot + Slot.Low] = fields[at + Field.Low];
    slots[slot + Slot.High] = fields[at + Field.High];
    slots[slot + Slot.Place] = (text.length - n) << SEEN_BITS;
    this.witnesses?.first(text.length - n, this.message);
    this.grow(shard);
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
      let slot = homeOf(slots, old[from + Slot.High]);
      while (slots[slot + Slot.Count] !== 0) slot = after(slots, slot);
      for (let field = 0; field < Slot.Size; field++) slots[slot + field] = old[from + field];
    }
    this.shards[shard] = slots;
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

function witness(witnesses: Witnesses, slots: Int32Array, slot: number, message: number): void {
  if (!witnesses.another(slots[slot + Slot.Place] >>> SEEN_BITS, message)) return;
  slots[slot + Slot.Place] |= Seen.BySeveralAuthors;
}

/** A polynomial hash is best in its upper bits. */
function homeOf(slots: Int32Array, high: number): number {
  return Math.imul(high ^ (high >>> 16), Slot.Size) & (slots.length - 1);
}

function after(slots: Int32Array, slot: number): number {
  return (slot + Slot.Size) & (slots.length - 1);
}
