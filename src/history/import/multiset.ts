/** Numbers with their repeats, in twelve bytes each. A Map would hold no more than 16 million. */
export class Multiset {
  readonly values: Float64Array;
  /** At the first of equal values: how many of them were taken. */
  private readonly taken: Uint32Array;

  constructor(values: ArrayLike<number>, more: ArrayLike<number> = []) {
    this.values = new Float64Array(values.length + more.length);
    this.values.set(values);
    this.values.set(more, values.length);
    this.values.sort();
    this.taken = new Uint32Array(this.values.length);
  }

  /** False if no such value is left. */
  take(value: number): boolean {
    let [first, end] = [0, this.values.length];
    while (first < end) {
      const middle = (first + end) >>> 1;
      if (this.values[middle] < value) first = middle + 1;
      else end = middle;
    }
    if (this.values[first + this.taken[first]] !== value) return false;
    this.taken[first]++;
    return true;
  }

  /** Puts back all that was taken. */
  refill(): this {
    this.taken.fill(0);
    return this;
  }
}
