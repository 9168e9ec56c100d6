/**
 * The classifier's patterns, as a trie of characters whose nodes are kept in a hash table. A node's
 * hash follows from its parent's, so a whole word is one step and one look-up.
 */
export interface PatternTable {
  /** `Node.Size` numbers for each slot, by open addressing. */
  readonly nodes: Int32Array;
  /** For each pattern, one weight for each reading of its homograph. */
  readonly weights: Float32Array;
  /** See `readersOf`. It spares most nearby words a look-up. */
  readonly readers: Int32Array;
}

export const enum Node {
  Hash,
  /** Where its weights are, or `Absent.Weights` if it only begins patterns. 0 in an empty slot. */
  Weights,
  /** A bit for each character that may come next, which saves most look-ups. */
  NextAscii,
  NextOther,
  Size,
}

/** What takes the search over one name of a word: a node's hash is multiplied, and a term added. */
export const enum Step {
  Factor,
  Term,
  /** Which of a node's 64 bits stands for the name's first character. */
  Bit,
  Size,
}

export const enum Absent {
  Node = -1,
  Weights = -1,
}

export const MAX_READINGS = 8;

/** Stands for the word itself, between the two sides of a pattern. */
export const GAP = '_';
/** Begins a pattern that is a word anywhere nearby. */
export const NEARBY = '~';

const READER_SLOT_BITS = 15;
const MULTIPLIER = 0x2c9277b5;
const SCRAMBLER = 0x9e3779b1;

/** The search runs outwards from the word, so on the left it reads names `backwards`. */
export function writeStep(name: string, backwards: boolean, steps: Int32Array, at: number): void {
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
  steps[at + Step.Bit] = (first < 0x80 ? 0 : 32) + (first & 31);
}

const oneStep = new Int32Array(Step.Size);

/** Holds until the next call. */
function stepOver(name: string): Int32Array {
  writeStep(name, false, oneStep, 0);
  return oneStep;
}

const hashAfter = (hash: number, steps: Int32Array, at = 0): number =>
  (Math.imul(hash, steps[at + Step.Factor]) + steps[at + Step.Term]) | 0;

const rootHash = (name: string): number => hashAfter(1, stepOver(`${name} `));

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
export const mayFollow = (
  nodes: Int32Array,
  node: number,
  steps: Int32Array,
  at: number,
): boolean => {
  const bit = steps[at + Step.Bit];
  return (nodes[node + Node.NextAscii + (bit >> 5)] & (1 << bit)) !== 0;
};

/** The node that a step leads to, or `Absent.Node` if no pattern goes on so. */
export function follow(nodes: Int32Array, node: number, steps: Int32Array, at: number): number {
  if (!mayFollow(nodes, node, steps, at)) return Absent.Node;
  const slot = slotOf(nodes, hashAfter(nodes[node + Node.Hash], steps, at));
  return nodes[slot + Node.Weights] === 0 ? Absent.Node : slot;
}

/** One of 32 bits, by the hash of a homograph's root. */
export const readerBit = (hash: number): number => 1 << (hash >>> 27);

/** The `readerBit` of every homograph that has one of these `NEARBY` patterns. */
export const readersOf = ({ readers }: PatternTable, patterns: readonly string[]): number =>
  patterns.reduce((bits, pattern) => bits | readers[readerSlot(pattern)], 0);

const readerSlot = (pattern: string): number =>
  Math.imul(rootHash(pattern), SCRAMBLER) >>> (32 - READER_SLOT_BITS);

/** From each homograph's name, to each of its patterns, to a weight for each reading. */
export function packPatterns(
  homographs: Iterable<readonly [name: string, ReadonlyMap<string, readonly number[]>]>,
): PatternTable {
  const byHash = new Map<number, number[]>();
  const nodeAt = (hash: number): number[] => {
    const node = byHash.get(hash) ?? [hash, Absent.Weights, 0, 0];
    byHash.set(hash, node);
    return node;
  };
  const weights = [0];
  const readers = new Int32Array(2 ** READER_SLOT_BITS);
  for (const [name, patterns] of homographs) {
    for (const [pattern, row] of patterns) {
      if (pattern.startsWith(NEARBY)) readers[readerSlot(pattern)] |= readerBit(rootHash(name));
      const gap = Math.max(0, pattern.indexOf(GAP));
      const units = pattern.split('');
      let node = nodeAt(rootHash(name));
      for (const unit of [...units.slice(0, gap).reverse(), ...units.slice(gap)]) {
        const step = stepOver(unit);
        node[Node.NextAscii + (step[Step.Bit] >> 5)] |= 1 << step[Step.Bit];
        node = nodeAt(hashAfter(node[Node.Hash], step));
      }
      node[Node.Weights] = weights.length;
      weights.push(...row);
    }
  }
  const slotCount = 2 ** Math.ceil(Math.log2(1.5 * byHash.size + 1));
  const nodes = new Int32Array(slotCount * Node.Size);
  for (const [hash, node] of byHash) nodes.set(node, slotOf(nodes, hash));
  return { nodes, weights: Float32Array.from(weights), readers };
}
