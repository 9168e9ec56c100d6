import { type Barred, NEIGHBOURS, Side } from '../../dictionary/neighbours.js';

/**
 * A word is barred beside a neighbour if it stood there this often, and was hardly ever likely.
 * Almost anything may come before a word, so that side takes more evidence.
 */
const LEAST_APPEARANCES = { before: 400, after: 100 };
const APPEARANCES_PER_WIN = 6000;
const MOST_WINS = 2;

const isBefore = (key: number): boolean => key % Side.Both < Side.After;

/** How often each entry stands beside each kind of neighbour, and how often it is right there. */
export class NeighbourCounts {
  /** Both by `entry * Side.Both + side + kind`. */
  private readonly appearances = new Map<number, number>();
  private readonly wins = new Map<number, number>();

  appear(entry: number, before: number, after: number, times: number): void {
    add(this.appearances, entry, before, after, times);
  }

  win(entry: number, before: number, after: number, probability: number): void {
    add(this.wins, entry, before, after, probability);
  }

  /** By entry. */
  barred(): Map<number, Barred> {
    const barred = new Map<number, [string, string]>();
    const keys = [...this.appearances].filter(
      ([key, count]) =>
        count >= LEAST_APPEARANCES[isBefore(key) ? 'before' : 'after'] &&
        (this.wins.get(key) ?? 0) < Math.min(MOST_WINS, count / APPEARANCES_PER_WIN),
    );
    for (const [key] of keys.sort(([a], [b]) => a - b)) {
      const entry = Math.floor(key / Side.Both);
      const sides = barred.get(entry) ?? ['', ''];
      sides[isBefore(key) ? 0 : 1] += NEIGHBOURS[key % Side.After];
      barred.set(entry, sides);
    }
    return barred;
  }
}

function add(
  counts: Map<number, number>,
  entry: number,
  before: number,
  after: number,
  amount: number,
): void {
  for (const slot of [Side.Before + before, Side.After + after]) {
    const key = entry * Side.Both + slot;
    counts.set(key, (counts.get(key) ?? 0) + amount);
  }
}
