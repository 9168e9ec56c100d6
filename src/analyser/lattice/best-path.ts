import type { Costs } from './costs.js';
import { forward } from './forward-backward.js';
import { Graph, type Node } from './graph.js';
import type { Lattice } from './lattice.js';
import { Path } from './path.js';
import { viterbi } from './viterbi.js';

const path = new Path();

/** The least-cost path, which holds until the next call, or undefined if none covers the text. */
export function bestPath(lattice: Lattice, costs: Costs): Readonly<Path> | undefined {
  if (viterbi(lattice, costs, path)) return path;

  // The fast search rarely gives up. This one keeps every node, and has none of its limits.
  const graph = new Graph(lattice, costs);
  const totals = forward(graph, graph.costs, Math.min);
  if (totals[graph.eos.index] === Infinity) return undefined;
  const cheapestBefore = (node: Node): Node => {
    const via = (left: Node): number => totals[left.index] + graph.costs.connection(left, node);
    return graph.before(node).reduce((best, left) => (via(left) < via(best) ? left : best));
  };
  const words: Node[] = [];
  for (let node = cheapestBefore(graph.eos); node !== graph.bos; node = cheapestBefore(node)) {
    words.push(node);
  }
  words.reverse();
  path.resize(words.length);
  words.forEach(({ start, end, entry }, n) => {
    path.starts[n] = start;
    path.ends[n] = end;
    path.entries[n] = entry;
  });
  path.cost = graph.weigh(words, graph.costs);
  return path;
}

/** The last position that any path from BOS reaches. */
export function furthestReach(lattice: Lattice, costs: Costs): number {
  const graph = new Graph(lattice, costs);
  const totals = forward(graph, graph.costs, Math.min);
  return graph.nodes.findLast(({ index }) => totals[index] < Infinity)?.end ?? 0;
}
