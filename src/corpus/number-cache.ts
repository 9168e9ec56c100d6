import { enlarged } from '../support/arrays.js';

/** A fact about each of some small numbers, such as forms, worked out when it is first needed. */
export class NumberCache<Fact extends object | string> {
  private readonly facts: (Fact | undefined)[] = [];

  constructor(private readonly workOut: (number: number) => Fact) {}

  get(number: number): Fact {
    return (number < this.facts.length && this.facts[number]) || this.learn(number);
  }

  private learn(number: number): Fact {
    // Filling the gap keeps the array dense, and so quick to read.
    while (this.facts.length <= number) this.facts.push(undefined);
    this.facts[number] ??= this.workOut(number);
    return this.facts[number];
  }
}

/** The same for facts that are whole numbers, and that loops read for every token. */
export class IntegerCache {
  /** Each is stored as twice itself plus one, so that 0 can mean unknown. */
  private facts = new Int32Array(64);

  constructor(private readonly workOut: (number: number) => number) {}

  get(number: number): number {
    const stored = number < this.facts.length ? this.facts[number] : 0;
    return (stored || this.learn(number)) >> 1;
  }

  private learn(number: number): number {
    if (number >= this.facts.length) this.facts = enlarged(this.facts, number + 1);
    const stored = (this.workOut(number) << 1) | 1;
    this.facts[number] = stored;
    return stored;
  }
}
