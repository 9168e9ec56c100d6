import type { Work } from '../support/work.js';
import { grown } from './column.js';
import { sharedPiece } from './piece.js';

const FIRST_NUMBERS = 4096;

const piece = sharedPiece;

/** A fact about each of some small numbers, such as forms, worked out when it is first needed. */
export class NumberCache<Fact extends object> {
  private readonly facts: (Fact | undefined)[] = [];
  private factBytes = 0;

  /** `bytesOf` gives the memory that a number's fact takes, unless it is shared. */
  constructor(
    private readonly workOut: (number: number) => Fact,
    private readonly bytesOf: (number: number) => number = () => 0,
  ) {}

  get(number: number): Fact {
    const fact = number < this.facts.length ? this.facts[number] : undefined;
    return fact === undefined ? this.learn(number) : fact;
  }

  get bytes(): number {
    return 10 * this.facts.length + this.factBytes;
  }

  private learn(number: number): Fact {
    // Filling the gap keeps the array dense, and so quick to read.
    while (this.facts.length <= number) this.facts.push(undefined);
    const fact = this.workOut(number);
    this.facts[number] = fact;
    this.factBytes += this.bytesOf(number);
    return fact;
  }
}

/** The same for facts that are whole numbers of 31 bits, and that loops read for every token. */
export class IntegerCache {
  /** Each is stored as twice itself plus one, so that 0 can mean unknown. */
  private facts = new Int32Array();

  constructor(private readonly workOut: (number: number) => number) {}

  get(number: number): number {
    const stored = number < this.facts.length ? this.facts[number] : 0;
    return (stored || this.learn(number)) >> 1;
  }

  /**
   * Works out the lowest of `count` numbers, with pauses. Nearly every form in a stream's first piece
   * is new, and `replace` would work them all out without one.
   */
  *learnFirst(count: number): Work<void> {
    for (let number = 0; number < Math.min(count, FIRST_NUMBERS); number++) {
      this.get(number);
      if (number % 64 === 63) yield;
    }
  }

  /** Puts their facts in place of the first `length` numbers of the shared piece. */
  replace(length: number): void {
    let at = this.replaceKnown(0, length);
    for (; at < length; at = this.replaceKnown(at, length)) this.learn(piece[at]);
  }

  get bytes(): number {
    return this.facts.byteLength;
  }

  /** Gives where it stopped. With no call in it, the loop keeps everything in registers. */
  private replaceKnown(from: number, to: number): number {
    const { facts } = this;
    for (let at = from; at < to; at++) {
      const number = piece[at];
      const stored = number < facts.length ? facts[number] : 0;
      if (stored === 0) return at;
      piece[at] = stored >> 1;
    }
    return to;
  }

  private learn(number: number): number {
    if (number >= this.facts.length) this.facts = grown(this.facts, number);
    const stored = (this.workOut(number) << 1) | 1;
    this.facts[number] = stored;
    return stored;
  }
}
