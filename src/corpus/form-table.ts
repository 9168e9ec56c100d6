import { spells } from '../support/strings.js';
import { mix } from './mix.js';

/** A slot is an entry, a spelling's two halves, and a form (0 while the slot is free). */
const enum Slot {
  Entry,
  Low,
  High,
  Form,
  Size,
}

/** A spelling up to this long, as most are, fits in its slot. A longer one leaves only its hash. */
const PACKED_LENGTH = 3;
const MAX_LOAD = 0.7;

/** Finds a form by its dictionary entry and a stretch of text. It is asked about every token. */
export class FormTable {
  private slots = new Int32Array(8 * Slot.Size);
  private size = 0;

  /** `create` adds a spelling to `spellings`, and gives its form. */
  constructor(
    private readonly spellings: readonly string[],
    private readonly create: (spelling: string, gap: number, entry: number) => number,
  ) {}

  /** The form of `text[start, end)`, whose white space begins at `from`. A known one makes no string. */
  intern(text: string, from: number, start: number, end: number, entry: number): number {
    const length = end - from;
    // The first, middle and last units are all of a short spelling, and need no branch to read.
    let low = text.charCodeAt(from) | (text.charCodeAt(from + (length >> 1)) << 16);
    const high = text.charCodeAt(end - 1) | (Math.min(length, 0x3fff) << 16);
    if (length > PACKED_LENGTH) {
      for (let at = from + 1; at < end; at++) low = mix(low, text.charCodeAt(at) << 16);
    }
    const { slots } = this;
    let slot = homeOf(slots, entry, low, high);
    for (; slots[slot + Slot.Form] !== 0; slot = after(slots, slot)) {
      if (slots[slot + Slot.Low] !== low || slots[slot + Slot.High] !== high) continue;
      if (slots[slot + Slot.Entry] !== entry) continue;
      const form = slots[slot + Slot.Form];
      if (length <= PACKED_LENGTH || spells(this.spellings[form], text, from, end)) return form;
    }
    // A slice would keep the whole text alive, even after its message is forgotten.
    const form = this.create(text.slice(from, end).split('').join(''), start - from, entry);
    slots[slot + Slot.Entry] = entry;
    slots[slot + Slot.Low] = low;
    slots[slot + Slot.High] = high;
    slots[slot + Slot.Form] = form;
    if (++this.size * Slot.Size > MAX_LOAD * slots.length) this.grow();
    return form;
  }

  get bytes(): number {
    return this.slots.byteLength;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += Slot.Size) {
      if (old[from + Slot.Form] === 0) continue;
      let slot = homeOf(slots, old[from + Slot.Entry], old[from + Slot.Low], old[from + Slot.High]);
      while (slots[slot + Slot.Form] !== 0) slot = after(slots, slot);
      for (let field = 0; field < Slot.Size; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}

function homeOf(slots: Int32Array, entry: number, low: number, high: number): number {
  return mix(mix(low, entry << 8), high) & (slots.length - Slot.Size);
}

function after(slots: Int32Array, slot: number): number {
  return (slot + Slot.Size) & (slots.length - 1);
}
