import { hashOf } from './mix.js';

/** Numbers strings in the order in which they are first seen, in a quarter of the room of a Map. */
export class StringList {
  readonly strings: string[] = [];
  /** A hash table of each string's number plus one. A free slot holds 0. */
  private slots = new Int32Array(16);

  /** -1 if the string is not there. */
  indexOf(string: string): number {
    return this.slots[this.slotOf(string)] - 1;
  }

  intern(string: string): number {
    const slot = this.slotOf(string);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const count = this.strings.push(string);
    this.slots[slot] = count;
    if (2 * count > this.slots.length) this.grow();
    return count - 1;
  }

  get bytes(): number {
    return this.slots.byteLength;
  }

  private slotOf(string: string): number {
    const { slots, strings } = this;
    const mask = slots.length - 1;
    let slot = hashOf(string) & mask;
    while (slots[slot] !== 0 && strings[slots[slot] - 1] !== string) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    this.strings.forEach((string, number) => {
      this.slots[this.slotOf(string)] = number + 1;
    });
  }
}
