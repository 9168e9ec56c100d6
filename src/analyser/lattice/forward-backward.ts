import type { Graph, Node, Weights } from './graph.js';

/** How the weights of two alternatives merge into one. */
type Merge = (a: number, b: number) => number;

/** Adds two probabilities given as −log, so that a long text does not underflow. */
function addProbabilities(a: number, b: number): number {
  const least = Math.min(a, b);
  return least === Infinity ? least : least - Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** By node: the merged weight of all paths from BOS through that node's word. */
export function forward(graph: Graph, weights: Weights, merge: Merge): Float64Array {
  const alpha = new Float64Array(graph.nodes.length);
  for (const node of graph.nodes.slice(1)) {
    let arriving = Infinity;
    for (const left of graph.before(node)) {
      arriving = merge(arriving, alpha[left.index] + weights.connection(left, node));
    }
    alpha[node.index] = node === graph.eos ? arriving : arriving + weights.word(node);
  }
  return alpha;
}

/** By node: the merged weight of all paths from just after that node's word to EOS. */
export function backward(graph: Graph, weights: Weights, merge: Merge): Float64Array {
  const beta = new Float64Array(graph.nodes.length).fill(Infinity);
  beta[graph.eos.index] = 0;
  for (const node of graph.nodes.slice(1).reverse()) {
    const onward = node === graph.eos ? 0 : weights.word(node) + beta[node.index];
    for (const left of graph.before(node)) {
      beta[left.index] = merge(beta[left.index], weights.connection(left, node) + onward);
    }
  }
  return beta;
}

/** The probability that the true path takes a node or an edge, where weights are −log P. */
export class Posteriors {
  /** −log of the sum over all paths: the text's own likelihood. */
  readonly total: number;
  private readonly alpha: Float64Array;
  private readonly beta: Float64Array;

  constructor(
    private readonly graph: Graph,
    private readonly weights: Weights,
  ) {
    this.alpha = forward(graph, weights, addProbabilities);
    this.beta = backward(graph, weights, addProbabilities);
    this.total = this.alpha[graph.eos.index];
  }

  ofNode(node: Node): number {
    return this.ofWeight(this.alpha[node.index] + this.beta[node.index]);
  }

  ofEdge(left: Node, right: Node): number {
    const { alpha, beta, weights, graph } = this;
    const onward = right === graph.eos ? 0 : weights.word(right) + beta[right.index];
    return this.ofWeight(alpha[left.index] + weights.connection(left, right) + onward);
  }

  ofWeight(weight: number): number {
    return Math.min(1, Math.exp(this.total - weight));
  }
}
