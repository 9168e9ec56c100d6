import { UserError } from '../../support/errors.js';
import { BOUNDARY_ID, Connection, type Costs, connectionCost, Entry, entryField } from './costs.js';
import { Arc, arcStore, type Lattice, List } from './lattice.js';

export interface Node {
  /** Its place in `Graph.nodes`. */
  readonly index: number;
  /** Where the word before it ends. */
  readonly from: number;
  readonly start: number;
  readonly end: number;
  readonly entry: number;
  readonly leftId: number;
  readonly rightId: number;
  readonly cost: number;
  /** The part of `cost` that is its arc's. */
  readonly surcharge: number;
}

/** What a word and a connection add to a path. Less is better, and Infinity forbids. */
export interface Weights {
  word(node: Node): number;
  connection(left: Node, right: Node): number;
}

const NO_ENTRY = -1;

/** About 2 GB of objects, and over a million characters by any model. */
const MAX_NODES = 15_000_000;
const tooManyNodes = {
  ja: '文章が長すぎて、すべての経路を調べられません。短い行に分けてください。',
  en: 'The text is too long to weigh every path through it. Split it into shorter lines.',
};

/** A lattice with an object for every node, for the searches that must weigh every path. */
export class Graph {
  /** From BOS to EOS, each after all that can precede it. */
  readonly nodes: Node[] = [];
  readonly bos: Node;
  readonly eos: Node;
  /** The model's integer costs, as the best-path search has them. */
  readonly costs: Weights;
  private readonly endingAt: Node[][];

  constructor({ end: textEnd, nodeCount }: Lattice, costs: Costs) {
    if (nodeCount > MAX_NODES) throw new UserError(tooManyNodes);
    const { arcs, arcsEnding } = arcStore;
    this.bos = this.addBoundary(0);
    this.endingAt = [[this.bos]];
    for (let end = 1; end <= textEnd; end++) {
      const first = this.nodes.length;
      for (let arc = arcsEnding[end]; arc !== List.End; arc = arcs[arc + Arc.Next]) {
        const surcharge = arcs[arc + Arc.Surcharge];
        for (let entry = arcs[arc + Arc.FirstEntry]; entry <= arcs[arc + Arc.LastEntry]; entry++) {
          this.nodes.push({
            index: this.nodes.length,
            from: arcs[arc + Arc.From],
            start: arcs[arc + Arc.Start],
            end,
            entry,
            leftId: entryField(costs, entry, Entry.LeftId),
            rightId: entryField(costs, entry, Entry.RightId),
            cost: entryField(costs, entry, Entry.Cost) + surcharge,
            surcharge,
          });
        }
      }
      this.endingAt.push(this.nodes.slice(first));
    }
    this.eos = this.addBoundary(textEnd);
    this.costs = {
      word: (node) => node.cost,
      connection: (left, right) => {
        const isGap = left !== this.bos && right.start > right.from;
        const cost = connectionCost(costs, left.rightId, right.leftId, isGap);
        return cost === Connection.Forbidden ? Infinity : cost;
      },
    };
  }

  before(node: Node): readonly Node[] {
    return node === this.bos ? [] : this.endingAt[node.from];
  }

  spanning(start: number, end: number): Node[] {
    return this.endingAt[end].filter((node) => node.start === start && node !== this.bos);
  }

  /** The node of a word on some path, as the best-path search names it. */
  find(start: number, end: number, entry: number): Node {
    return this.spanning(start, end)
      .filter((node) => node.entry === entry)
      .reduce((cheapest, node) => (node.cost < cheapest.cost ? node : cheapest));
  }

  /** The weight of the path through `words`, from BOS through EOS. */
  weigh(words: readonly Node[], weights: Weights): number {
    let total = 0;
    let left = this.bos;
    for (const node of words) {
      total += weights.connection(left, node) + weights.word(node);
      left = node;
    }
    return total + weights.connection(left, this.eos);
  }

  private addBoundary(position: number): Node {
    const node: Node = {
      index: this.nodes.length,
      from: position,
      start: position,
      end: position,
      entry: NO_ENTRY,
      leftId: BOUNDARY_ID,
      rightId: BOUNDARY_ID,
      cost: 0,
      surcharge: 0,
    };
    this.nodes.push(node);
    return node;
  }
}
