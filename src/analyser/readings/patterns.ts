/**
 * The classifier's weights, by pattern. A pattern is found by a hash that grows one character at a
 * time, and every prefix of a pattern is in the table too, so a search stops as soon as no pattern
 * can match.
 */
export interface PatternTable {
  /** Open addressing. Each slot is a hash, then where that pattern's weights are or `PREFIX`. */
  readonly slots: Int32Array;
  /** For each pattern, one weight for each reading of its homograph. */
  readonly weights: Float32Array;
}

export const ABSENT = 0;
const PREFIX = 1;

/** Stands for the word itself, between the two sides of a pattern. */
export const GAP = '_';
/** Begins a pattern that is a word anywhere nearby. */
export const NEARBY = '~';

const step = (hash: number, unit: number): number => {
  const mixed = Math.imul(hash ^ unit, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

export function forwards(hash: number, text: string): number {
  for (let at = 0; at < text.length; at++) hash = step(hash, text.charCodeAt(at));
  return hash;
}

export function backwards(hash: number, text: string): number {
  for (let at = text.length - 1; at >= 0; at--) hash = step(hash, text.charCodeAt(at));
  return hash;
}

/** Where the patterns of one homograph begin. */
export const rootOf = (name: string): number => forwards(0x811c9dc5, `${name} `);

function slotOf(slots: Int32Array, hash: number): number {
  const mask = slots.length - 2;
  let slot = (hash << 1) & mask;
  while (slots[slot + 1] !== ABSENT && slots[slot] !== hash) slot = (slot + 2) & mask;
  return slot;
}

/** `ABSENT`, or an offset into the weights. A mere prefix has weights of zero. */
export const find = ({ slots }: PatternTable, hash: number): number =>
  slots[slotOf(slots, hash) + 1];

export const MAX_READINGS = 8;

/** From each homograph's name, to each of its patterns, to a weight for each reading. */
export function packPatterns(
  homographs: Iterable<readonly [name: string, ReadonlyMap<string, readonly number[]>]>,
): PatternTable {
  const offsets = new Map<number, number>();
  const weights = new Array<number>(PREFIX + MAX_READINGS).fill(0);
  for (const [name, patterns] of homographs) {
    for (const [pattern, row] of patterns) {
      // The search runs outwards from the word, so the left side is hashed back to front.
      const gap = Math.max(0, pattern.indexOf(GAP));
      const units = [...pattern.slice(0, gap).split('').reverse(), ...pattern.slice(gap).split('')];
      let hash = rootOf(name);
      for (const unit of units) {
        hash = forwards(hash, unit);
        if (!offsets.has(hash)) offsets.set(hash, PREFIX);
      }
      offsets.set(hash, weights.length);
      weights.push(...row);
    }
  }
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * offsets.size + 4)));
  for (const [hash, offset] of offsets) slots.set([hash, offset], slotOf(slots, hash));
  return { slots, weights: Float32Array.from(weights) };
}
