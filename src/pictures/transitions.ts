import type { Transition } from '../corpus/markov/transitions.js';
import type { Graph, GraphEdge, GraphNode } from './graph.js';

/** Up to this denominator a probability is clearer as a fraction. */
const MAX_DENOMINATOR = 20;

/** As many words in a row as fit across a phone. A deeper diagram runs down the page. */
const MAX_ACROSS = 4;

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
  const places = new Map<string, number>();
  const nodeOf = (word: string | undefined, end: 'BOS' | 'EOS'): number => {
    const terminal = word === undefined;
    const strong = !terminal && words.includes(word);
    // Around a word, what comes before it and what comes after stand apart, on either side.
    const name =
      terminal || (words.length > 0 && !strong) ? `${end} ${word ?? ''}` : `word ${word}`;
    const place = places.get(name) ?? nodes.push({ label: word ?? end, terminal, strong }) - 1;
    places.set(name, place);
    return place;
  };
  // The layout breaks cycles by starting from the first node, so BOS leads wherever it appears.
  if (transitions.some(({ from }) => from === undefined)) nodeOf(undefined, 'BOS');
  const edges = transitions.map(({ from, to, count, total }) => ({
    from: nodeOf(from, 'BOS'),
    to: nodeOf(to, 'EOS'),
    label: probabilityLabel(count, total),
    weight: count / total,
  }));
  return {
    title,
    caption,
    direction: (words.length > 0 ? words.length + 2 <= MAX_ACROSS : isShallow(edges))
      ? 'right'
      : 'down',
    nodes,
    edges,
  };
}

/** Whether every node lies within a few steps of the first. */
function isShallow(edges: readonly GraphEdge[]): boolean {
  let reached = new Set([0]);
  for (let depth = 1; depth < MAX_ACROSS; depth++) {
    const onward = edges.filter(({ from }) => reached.has(from));
    reached = new Set([...reached, ...onward.map(({ to }) => to)]);
  }
  return edges.every(({ from, to }) => reached.has(from) && reached.has(to));
}

function probabilityLabel(count: number, total: number): string {
  if (count === total) return '1';
  return total <= MAX_DENOMINATOR ? `${count}/${total}` : (count / total).toPrecision(2);
}
