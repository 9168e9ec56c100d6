import { grown } from './column.js';
import { mix } from './mix.js';

/** What is kept of each string, besides its code units. */
const enum Field {
  /** Where its units begin. They end where those of the next string begin. */
  Start,
  Tag,
  Size,
}

/** The first, middle and last units are all of a string this short, as most are. */
const SHORT = 3;
const MAX_LOAD = 0.6;

/**
 * Numbers strings from 0, which is the empty one, in the order in which they are first seen. Equal
 * strings with different tags are told apart. It holds no object for a string, so the collector has
 * nothing to trace, and no slice that would keep a forgotten message's text alive.
 */
export class StringTable {
  size = 1;
  private units = new Uint16Array(8);
  private records = new Int32Array(4 * Field.Size);
  /** A hash table of the strings' numbers. A free slot holds 0. */
  private slots: Uint16Array | Int32Array = new Uint16Array(8);

  /** The number of `text[from, to)`. If it is new, that is `size` as it was before. */
  intern(text: string, from = 0, to = text.length, tag = 0): number {
    if (from === to) return 0;
    const slot = this.slotOf(text, from, to, tag);
    return this.slots[slot] || this.add(slot, text, from, to, tag);
  }

  /** 0 if it is not there. */
  find(text: string): number {
    return text === '' ? 0 : this.slots[this.slotOf(text, 0, text.length, 0)];
  }

  get(number: number): string {
    return this.slice(this.startOf(number), this.startOf(number + 1));
  }

  /** All the strings, end to end. */
  join(): string {
    return this.slice(0, this.startOf(this.size));
  }

  /** Where a string begins in `join`. */
  startOf(number: number): number {
    return this.records[number * Field.Size + Field.Start];
  }

  lengthOf(number: number): number {
    return this.startOf(number + 1) - this.startOf(number);
  }

  tagOf(number: number): number {
    return this.records[number * Field.Size + Field.Tag];
  }

  startsWith(number: number, text: string): boolean {
    return (
      text.length <= this.lengthOf(number) && this.holds(this.startOf(number), text, 0, text.length)
    );
  }

  get bytes(): number {
    return this.units.byteLength + this.records.byteLength + this.slots.byteLength;
  }

  /** It is asked about every token that is analysed, so a short string is compared with no loop. */
  private slotOf(text: string, from: number, to: number, tag: number): number {
    const { slots, records, units } = this;
    const length = to - from;
    const first = text.charCodeAt(from);
    const middle = text.charCodeAt(from + (length >> 1));
    const last = text.charCodeAt(to - 1);
    let hash = hashOfEnds(first, middle, last, length, tag);
    if (length > SHORT)
      for (let at = from + 1; at < to; at++) hash = mix(hash, text.charCodeAt(at));
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const record = slots[slot] * Field.Size;
      const start = records[record + Field.Start];
      const end = records[record + Field.Size + Field.Start];
      if (records[record + Field.Tag] !== tag || end - start !== length) continue;
      const differs =
        (units[start] ^ first) | (units[start + (length >> 1)] ^ middle) | (units[end - 1] ^ last);
      if (differs === 0 && (length <= SHORT || this.holds(start, text, from, to))) break;
    }
    return slot;
  }

  private holds(start: number, text: string, from: number, to: number): boolean {
    const { units } = this;
    for (let at = from; at < to; at++) {
      if (units[start + at - from] !== text.charCodeAt(at)) return false;
    }
    return true;
  }

  private add(slot: number, text: string, from: number, to: number, tag: number): number {
    const number = this.size++;
    const start = this.startOf(number);
    const end = start + to - from;
    const next = this.size * Field.Size;
    if (end > this.units.length) this.units = grown(this.units, end);
    if (next + Field.Size > this.records.length) this.records = grown(this.records, next);
    for (let at = from; at < to; at++) this.units[start + at - from] = text.charCodeAt(at);
    this.records[number * Field.Size + Field.Tag] = tag;
    this.records[next + Field.Start] = end;
    this.slots[slot] = number;
    if (this.size > MAX_LOAD * this.slots.length) this.rehash();
    return number;
  }

  private rehash(): void {
    const { units } = this;
    const count = 2 * this.slots.length;
    const slots = count <= 2 ** 16 ? new Uint16Array(count) : new Int32Array(count);
    for (let number = 1; number < this.size; number++) {
      const start = this.startOf(number);
      const length = this.lengthOf(number);
      const end = start + length;
      const middle = units[start + (length >> 1)];
      let hash = hashOfEnds(units[start], middle, units[end - 1], length, this.tagOf(number));
      if (length > SHORT) for (let at = start + 1; at < end; at++) hash = mix(hash, units[at]);
      while (slots[hash & (count - 1)] !== 0) hash++;
      slots[hash & (count - 1)] = number;
    }
    this.slots = slots;
  }

  private slice(start: number, end: number): string {
    const { units } = this;
    if (end - start > 12)
      return Buffer.from(units.buffer, 2 * start, 2 * (end - start)).toString('utf16le');
    let text = '';
    for (let at = start; at < end; at++) text += String.fromCharCode(units[at]);
    return text;
  }
}

function hashOfEnds(
  first: number,
  middle: number,
  last: number,
  length: number,
  tag: number,
): number {
  return mix(mix(first | (middle << 16), tag << 8), last | (length << 16));
}
