import { Column } from './column.js';

export const NONE = -1;

/**
 * Finds rows 0, 1, 2… by a hash; the caller compares the rows of a chain with what it seeks.
 * This is linear hashing: each new row splits one bucket, where a Map would stop to rehash millions.
 */
export class HashChains {
  private readonly buckets = new Column();
  private readonly links = new Column();
  private readonly hashes = new Column();
  private mask = 1;

  constructor() {
    this.buckets.push(NONE);
  }

  /** The newest row with this hash, or NONE. */
  first(hash: number): number {
    return this.seek(this.buckets.get(this.bucketOf(hash)), hash);
  }

  /** The next older row with the same hash, or NONE. */
  next(row: number): number {
    return this.seek(this.links.get(row), this.hashes.get(row));
  }

  push(hash: number): void {
    const bucket = this.bucketOf(hash);
    this.links.push(this.buckets.get(bucket));
    this.buckets.set(bucket, this.hashes.length);
    this.hashes.push(hash);
    this.split();
  }

  get bytes(): number {
    return 3 * this.links.bytes;
  }

  private seek(from: number, hash: number): number {
    let row = from;
    while (row !== NONE && this.hashes.get(row) !== hash) row = this.links.get(row);
    return row;
  }

  private bucketOf(hash: number): number {
    const bucket = hash & this.mask;
    return bucket < this.buckets.length ? bucket : bucket & (this.mask >>> 1);
  }

  private split(): void {
    const { buckets, links } = this;
    const added = buckets.length;
    if (added > this.mask) this.mask = 2 * this.mask + 1;
    const parent = added & (this.mask >>> 1);
    let row = buckets.get(parent);
    buckets.set(parent, NONE);
    buckets.push(NONE);
    let lastKept = NONE;
    let lastMoved = NONE;
    while (row !== NONE) {
      const moves = (this.hashes.get(row) & this.mask) === added;
      const last = moves ? lastMoved : lastKept;
      if (last === NONE) buckets.set(moves ? added : parent, row);
      else links.set(last, row);
      if (moves) lastMoved = row;
      else lastKept = row;
      const older = links.get(row);
      links.set(row, NONE);
      row = older;
    }
  }
}

/** Folds one more value into a hash, so that every bit of it reaches the low bits. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
