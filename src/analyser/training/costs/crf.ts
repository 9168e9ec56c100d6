import { BOUNDARY_ID, type Costs, Entry } from '../../lattice/costs.js';
import { COST_PER_NAT, type Weights } from './weights.js';

/*
 * A conditional random field over the lattice, learnt from partial labels (Tsuboi and others,
 * COLING 2008). Labels do not name one path: they make every node that contradicts them less
 * likely. The gradient is the difference between how often each word and connection is expected
 * with the labels and without them.
 */

/** A node is these values side by side. */
export const enum Field {
  Start,
  End,
  Entry,
  Surcharge,
  /** How far it contradicts the labels, as a cost. */
  Penalty,
  Size,
}

/** The nodes of a text, in order of their ends. */
export type Example = Int32Array;

export const MAX_EXAMPLE_LENGTH = 200;
const MAX_NODES = 20_000;
/** Given back for each character, so that a long text's probability does not round to 0. */
const COST_PER_CHARACTER = 1500;
const NEGLIGIBLE = 1e-4;
const HOPELESS = 1e-9;

/** Each node has two values side by side: over all paths, and over paths weighed by the labels. */
const factors = new Float64Array(MAX_NODES * 2);
const forward = new Float64Array(MAX_NODES * 2);
const backward = new Float64Array(MAX_NODES * 2);
const rightIds = new Int32Array(MAX_NODES);
/** By position: the first node that ends there. Node 0 is BOS, and the last is EOS. */
const firstNode = new Int32Array(MAX_EXAMPLE_LENGTH + 2);

export class Crf {
  /** By entry: how often it is expected to be right. */
  readonly wins: Float64Array;

  constructor(
    private readonly costs: Pick<Costs, 'entries' | 'rightIdCount'>,
    private readonly words: Weights,
    private readonly connections: Weights,
  ) {
    this.wins = new Float64Array(costs.entries.length / Entry.Size);
  }

  /** Adds an example's gradient to the weights'. Returns its loss in nats, if any path fits it. */
  learn(nodes: Example): number | undefined {
    const eos = nodes.length / Field.Size + 1;
    this.sumForward(nodes, eos);
    const [all, labelled] = forward.subarray(eos * 2);
    if (!(labelled > 1e-290 && all < 1e290)) return undefined;
    backward.fill(0, 0, eos * 2).set([1 / all, 1 / labelled], eos * 2);
    this.sumBackward(nodes, eos);
    return Math.log(all / labelled);
  }

  /** How likely a node of the example just learnt is, with the labels or without. It counts from 0. */
  probability(node: number): number {
    const n = (node + 1) * 2;
    return Math.max(forward[n] * backward[n], forward[n + 1] * backward[n + 1]);
  }

  /** Rewrites the example just learnt without the nodes that are all but impossible. */
  prune(nodes: Example): Example {
    let kept = 0;
    for (let at = 0; at < nodes.length; at += Field.Size) {
      if (this.probability(at / Field.Size) < HOPELESS) continue;
      for (let field = 0; field < Field.Size; field++) nodes[kept++] = nodes[at + field];
    }
    return nodes.subarray(0, kept);
  }

  private sumForward(nodes: Example, eos: number): void {
    const { entries } = this.costs;
    forward[0] = forward[1] = factors[eos * 2] = factors[eos * 2 + 1] = 1;
    let position = 0;
    for (let node = 1; node <= eos; node++) {
      const at = (node - 1) * Field.Size;
      const end = node < eos ? nodes[at + Field.End] : position + 1;
      while (position < end) firstNode[++position] = node;
      const start = node < eos ? nodes[at + Field.Start] : end - 1;
      if (node < eos) {
        const entry = nodes[at + Field.Entry];
        const offset = (end - start) * COST_PER_CHARACTER - nodes[at + Field.Surcharge];
        rightIds[node] = entries[entry * Entry.Size + Entry.RightId];
        factors[node * 2] = this.words.factor(entry) * Math.exp(offset / COST_PER_NAT);
        factors[node * 2 + 1] =
          factors[node * 2] * Math.exp(-nodes[at + Field.Penalty] / COST_PER_NAT);
      }
      const row = this.rowOf(nodes, node, eos);
      let all = 0;
      let labelled = 0;
      for (let left = firstNode[start]; left < firstNode[start + 1]; left++) {
        const connection = this.connections.factor(row + rightIds[left]);
        all += forward[left * 2] * connection;
        labelled += forward[left * 2 + 1] * connection;
      }
      forward[node * 2] = all * factors[node * 2];
      forward[node * 2 + 1] = labelled * factors[node * 2 + 1];
    }
  }

  private sumBackward(nodes: Example, eos: number): void {
    const { words, connections } = this;
    for (let node = eos; node > 0; node--) {
      const at = (node - 1) * Field.Size;
      const start = nodes[node < eos ? at + Field.Start : at - Field.Size + Field.End];
      const share = forward[node * 2] * backward[node * 2];
      const labelledShare = forward[node * 2 + 1] * backward[node * 2 + 1];
      if (node < eos) {
        const entry = nodes[at + Field.Entry];
        this.wins[entry] += labelledShare;
        if (share + labelledShare < HOPELESS) continue;
        words.gradient[entry] += labelledShare - share;
      }
      const row = this.rowOf(nodes, node, eos);
      for (let left = firstNode[start]; left < firstNode[start + 1]; left++) {
        const connection = connections.factor(row + rightIds[left]);
        const all = connection * factors[node * 2] * backward[node * 2];
        const labelled = connection * factors[node * 2 + 1] * backward[node * 2 + 1];
        backward[left * 2] += all;
        backward[left * 2 + 1] += labelled;
        const slope = forward[left * 2 + 1] * labelled - forward[left * 2] * all;
        if (Math.abs(slope) > NEGLIGIBLE) connections.gradient[row + rightIds[left]] += slope;
      }
    }
  }

  /** Where the connections into a node begin. */
  private rowOf(nodes: Example, node: number, eos: number): number {
    const { entries, rightIdCount } = this.costs;
    if (node === eos) return BOUNDARY_ID * rightIdCount;
    const entry = nodes[(node - 1) * Field.Size + Field.Entry];
    return entries[entry * Entry.Size + Entry.LeftId] * rightIdCount;
  }
}
