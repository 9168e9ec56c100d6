/**
 * The classifier's patterns, as a trie of characters whose nodes are kept in a hash table. A node's
 * hash follows from its parent's, so a whole word is one step and one look-up.
 */
export interface PatternTable {
  /** `Node.Size` numbers for each slot, by open addressing. */
  readonly nodes: Int32Array;
  /** For each pattern, one weight for each reading of its homograph. */
  readonly weights: Float32Array;
}

export const enum Node {
  Hash,
  /** Where its weights are, or `NO_WEIGHTS` if it only begins patterns. 0 in an empty slot. */
  Weights,
  /** A bit for each character that may come next, which saves most look-ups. */
  NextAscii,
  NextOther,
  Size,
}

/** What takes the search over one name of a word. Steps are packed end to end in an array. */
export const enum Step {
  Factor,
  Term,
  /** The node's field, and the bit in it, for the name's first character. */
  Field,
  Bit,
  Size,
}
export type Steps = readonly number[];

export const ABSENT = -1;
export const NO_WEIGHTS = -1;
export const MAX_READINGS = 8;

/** Stands for the word itself, between the two sides of a pattern. */
export const GAP = '_';
/** Begins a pattern that is a word anywhere nearby. */
export const NEARBY = '~';

const MULTIPLIER = 0x2c9277b5;
const SCRAMBLER = 0x9e3779b1;

/** The search runs outwards from the word, so on the left it reads names `backwards`. */
export function stepsOver(names: readonly string[], backwards = false): Steps {
  const steps = new Array<number>(names.length * Step.Size);
  let at = 0;
  for (const name of names) {
    let factor = 1;
    let term = 0;
    for (let n = 0; n < name.length; n++) {
      const unit = name.charCodeAt(backwards ? name.length - 1 - n : n);
      factor = Math.imul(factor, MULTIPLIER);
      term = (Math.imul(term, MULTIPLIER) + unit) | 0;
    }
    const first = name.charCodeAt(backwards ? name.length - 1 : 0);
    steps[at + Step.Factor] = factor;
    steps[at + Step.Term] = term;
    steps[at + Step.Field] = first < 0x80 ? Node.NextAscii : Node.NextOther;
    steps[at + Step.Bit] = 1 << (first & 31);
    at += Step.Size;
  }
  return steps;
}

const hashAfter = (hash: number, steps: Steps, at = 0): number =>
  (Math.imul(hash, steps[at + Step.Factor]) + steps[at + Step.Term]) | 0;

const rootHash = (name: string): number => hashAfter(1, stepsOver([`${name} `]));

function slotOf(nodes: Int32Array, hash: number): number {
  const mask = nodes.length - Node.Size;
  let slot = (Math.imul(hash, SCRAMBLER) >>> 10) & mask;
  while (nodes[slot + Node.Weights] !== 0 && nodes[slot + Node.Hash] !== hash)
    slot = (slot + Node.Size) & mask;
  return slot;
}

/** Where the patterns of one homograph begin. */
export const rootOf = ({ nodes }: PatternTable, name: string): number =>
  slotOf(nodes, rootHash(name));

/** False where no pattern goes on with the step's first character. */
export const mayFollow = (nodes: Int32Array, node: number, steps: Steps, at = 0): boolean =>
  (nodes[node + steps[at + Step.Field]] & steps[at + Step.Bit]) !== 0;

/** The node that a step leads to, or `ABSENT` if no pattern goes on so. */
export function follow(nodes: Int32Array, node: number, steps: Steps, at = 0): number {
  if (!mayFollow(nodes, node, steps, at)) return ABSENT;
  const slot = slotOf(nodes, hashAfter(nodes[node + Node.Hash], steps, at));
  return nodes[slot + Node.Weights] === 0 ? ABSENT : slot;
}

/** From each homograph's name, to each of its patterns, to a weight for each reading. */
export function packPatterns(
  homographs: Iterable<readonly [name: string, ReadonlyMap<string, readonly number[]>]>,
): PatternTable {
  const byHash = new Map<number, number[]>();
  const nodeAt = (hash: number): number[] => {
    const node = byHash.get(hash) ?? [hash, NO_WEIGHTS, 0, 0];
    byHash.set(hash, node);
    return node;
  };
  const weights = [0];
  for (const [name, patterns] of homographs) {
    for (const [pattern, row] of patterns) {
      const gap = Math.max(0, pattern.indexOf(GAP));
      const units = pattern.split('');
      let node = nodeAt(rootHash(name));
      for (const unit of [...units.slice(0, gap).reverse(), ...units.slice(gap)]) {
        const step = stepsOver([unit]);
        node[step[Step.Field]] |= step[Step.Bit];
        node = nodeAt(hashAfter(node[Node.Hash], step));
      }
      node[Node.Weights] = weights.length;
      weights.push(...row);
    }
  }
  const slotCount = 2 ** Math.ceil(Math.log2(1.5 * byHash.size + 1));
  const nodes = new Int32Array(slotCount * Node.Size);
  for (const [hash, node] of byHash) nodes.set(node, slotOf(nodes, hash));
  return { nodes, weights: Float32Array.from(weights) };
}
