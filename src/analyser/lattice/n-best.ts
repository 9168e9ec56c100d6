import TinyQueue from 'tinyqueue';
import { forward } from './forward-backward.js';
import type { Graph, Node, Weights } from './graph.js';

/** The end of a path, from `node` to EOS. */
interface Tail {
  readonly node: Node;
  readonly rest: Tail | undefined;
  /** Of what follows the node's word. */
  readonly weight: number;
  /** Of the best whole path that ends this way. */
  readonly estimate: number;
}

/** Tails that a reader cannot tell apart share one of these. */
interface Look {
  readonly expanded: Set<Node>;
  readonly longer: Map<string, Look>;
}

/** Sums of the same weights in another order differ by less than this, and count as a tie. */
const ROUNDING = 1e-7;

/**
 * Paths from the best down, by A* search from EOS back to BOS. The forward pass gives the exact
 * weight of the best way to each node, so paths are completed in order.
 *
 * Of paths whose words have the same labels, only the best is given. A node is expanded once for
 * each look of what follows it, so the lookalikes, which can be countless, cost no time.
 */
export function* rankPaths(
  graph: Graph,
  weights: Weights,
  label: (node: Node) => string,
): Generator<Node[]> {
  const best = forward(graph, weights, Math.min);
  const queue = new TinyQueue<Tail & { restLook: Look }>([], (a, b) =>
    // Among ties the tail nearest BOS goes first, or the search would widen without end.
    Math.abs(a.estimate - b.estimate) > ROUNDING
      ? a.estimate - b.estimate
      : a.node.index - b.node.index,
  );
  queue.push({ node: graph.eos, rest: undefined, weight: 0, estimate: 0, restLook: newLook() });

  for (let tail = queue.pop(); tail; tail = queue.pop()) {
    const { node, restLook } = tail;
    if (restLook.expanded.has(node)) continue;
    restLook.expanded.add(node);
    if (node === graph.bos) {
      yield wordsAfter(tail);
      continue;
    }
    const look = node === graph.eos ? restLook : extend(restLook, label(node));
    const onward = node === graph.eos ? 0 : tail.weight + weights.word(node);
    for (const left of graph.before(node)) {
      const weight = weights.connection(left, node) + onward;
      const estimate = best[left.index] + weight;
      if (estimate < Infinity) {
        queue.push({ node: left, rest: tail, weight, estimate, restLook: look });
      }
    }
  }
}

function newLook(): Look {
  return { expanded: new Set(), longer: new Map() };
}

function extend(look: Look, label: string): Look {
  const longer = look.longer.get(label) ?? newLook();
  look.longer.set(label, longer);
  return longer;
}

function wordsAfter(bos: Tail): Node[] {
  const words: Node[] = [];
  for (let tail = bos.rest; tail?.rest; tail = tail.rest) words.push(tail.node);
  return words;
}
