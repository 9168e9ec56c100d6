/** A fact about each form of a vocabulary, worked out when it is first needed. */
export class FormCache<Fact> {
  private readonly facts: (Fact | undefined)[] = [];

  constructor(private readonly workOut: (form: number) => Fact) {}

  get(form: number): Fact {
    // Filling the gap keeps the array dense, and so quick to read.
    while (this.facts.length <= form) this.facts.push(undefined);
    return this.facts[form] ?? this.learn(form);
  }

  private learn(form: number): Fact {
    const fact = this.workOut(form);
    this.facts[form] = fact;
    return fact;
  }
}
