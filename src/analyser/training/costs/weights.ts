/** IPADIC's costs are the weights of a CRF, times this. */
export const COST_PER_NAT = 800;

/** FTRL-Proximal (McMahan and others, KDD 2013), whose L1 penalty leaves most weights at 0. */
const RATE = 0.6;
const L1 = 0.4;
const L2 = 0.05;

const NONE: readonly number[] = [];

/** The cost of each of many items, words or connections, as a sum of shared weights. */
export class Weights {
  private readonly numbers = new Map<string, number>();
  private readonly featuresOf: (number[] | undefined)[];
  /** By feature. */
  private readonly weights: number[] = [];
  private readonly sums: number[] = [];
  private readonly squares: number[] = [];
  private readonly slopes: number[] = [];
  /** By item. A factor of 0 has not been worked out since the last step. */
  private readonly factors: Float64Array;
  readonly gradient: Float64Array;
  private inUse: number[] = [];

  constructor(
    private readonly startingCosts: ArrayLike<number>,
    private readonly describe: (item: number) => string[],
  ) {
    this.featuresOf = new Array(startingCosts.length);
    this.factors = new Float64Array(startingCosts.length);
    this.gradient = new Float64Array(startingCosts.length);
  }

  /** What the item multiplies a path's probability by. */
  factor(item: number): number {
    return this.factors[item] || this.workOut(item);
  }

  /** Moves the weights against the gradient that has gathered, and clears it. */
  step(): void {
    const { weights, sums, squares, slopes, gradient } = this;
    const moved: number[] = [];
    for (const item of this.inUse) {
      for (const feature of (gradient[item] !== 0 && this.featuresOf[item]) || NONE) {
        if (slopes[feature] === 0) moved.push(feature);
        slopes[feature] += gradient[item];
      }
      this.factors[item] = gradient[item] = 0;
    }
    this.inUse = [];
    for (const feature of moved) {
      const slope = slopes[feature];
      const before = Math.sqrt(squares[feature]);
      squares[feature] += slope * slope;
      const after = Math.sqrt(squares[feature]);
      sums[feature] += slope - ((after - before) / RATE) * weights[feature];
      const excess = Math.sign(sums[feature]) * Math.max(0, Math.abs(sums[feature]) - L1);
      weights[feature] = -excess / ((1 + after) / RATE + L2);
      slopes[feature] = 0;
    }
  }

  /** The weights as costs, without those too small to matter. */
  costs(least: number): Map<string, number> {
    const costOf = (n: number): number => Math.round((this.weights[n] * COST_PER_NAT) / 10) * 10;
    const all = Array.from(this.numbers, ([name, n]) => [name, costOf(n)] as const);
    return new Map(all.filter(([, cost]) => Math.abs(cost) >= least));
  }

  private workOut(item: number): number {
    this.featuresOf[item] ??= this.describe(item).map((name) => this.numberOf(name));
    let cost = this.startingCosts[item] / COST_PER_NAT;
    for (const feature of this.featuresOf[item]) cost += this.weights[feature];
    this.inUse.push(item);
    this.factors[item] = Math.exp(-cost);
    return this.factors[item];
  }

  private numberOf(name: string): number {
    let number = this.numbers.get(name);
    if (number === undefined) {
      number = this.numbers.size;
      this.numbers.set(name, number);
      for (const column of [this.weights, this.sums, this.squares, this.slopes]) column.push(0);
    }
    return number;
  }
}
