/** A fact about each of some small numbers, such as forms, worked out when it is first needed. */
export class NumberCache<Fact> {
  private readonly facts: (Fact | undefined)[] = [];

  constructor(private readonly workOut: (number: number) => Fact) {}

  get(number: number): Fact {
    // Filling the gap keeps the array dense, and so quick to read.
    while (this.facts.length <= number) this.facts.push(undefined);
    return this.facts[number] ?? this.learn(number);
  }

  private learn(number: number): Fact {
    const fact = this.workOut(number);
    this.facts[number] = fact;
    return fact;
  }
}
