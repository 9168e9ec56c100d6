import type { Transition } from '../core/markov/transitions.js';
import type { Graph, GraphNode } from './graph.js';

/** Up to this denominator a probability is clearer as a fraction. */
const MAX_DENOMINATOR = 20;

interface Lettering {
  readonly title: string;
  readonly caption: string;
  /** The words that the diagram is about, if any. */
  readonly words?: readonly string[];
}

/** A box for each word and an arrow for each transition, as thick as it is likely. */
export function transitionDiagram(
  transitions: readonly Transition[],
  { title, caption, words = [] }: Lettering,
): Graph {
  const nodes: GraphNode[] = [];
  const nodeOf = (word: string | undefined, end: 'BOS' | 'EOS'): number => {
    const terminal = word === undefined;
    const label = word ?? end;
    const known = nodes.findIndex((node) => node.label === label && node.terminal === terminal);
    if (known >= 0) return known;
    return nodes.push({ label, terminal, strong: !terminal && words.includes(label) }) - 1;
  };
  // The layout breaks cycles by starting from the first node, so BOS leads wherever it appears.
  if (transitions.some(({ from }) => from === undefined)) nodeOf(undefined, 'BOS');
  const edges = transitions.map(({ from, to, count, total }) => ({
    from: nodeOf(from, 'BOS'),
    to: nodeOf(to, 'EOS'),
    label: probabilityLabel(count, total),
    weight: count / total,
  }));
  return { title, caption, direction: words.length > 0 ? 'right' : 'down', nodes, edges };
}

function probabilityLabel(count: number, total: number): string {
  if (count === total) return '1';
  return total <= MAX_DENOMINATOR ? `${count}/${total}` : (count / total).toPrecision(2);
}
