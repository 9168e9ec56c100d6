import type { Analyser } from '../../src/analyser/analyser.js';
import type { DrawnEdge, DrawnNode, LatticeDrawing } from '../../src/analyser/drawing.js';
import type { Rivals } from '../../src/analyser/rivals.js';
import type { Analysis } from '../../src/analyser/token.js';
import type { Block } from '../../src/bot/reply.js';
import { probability } from '../../src/bot/wording/numbers.js';
import type { Graph, GraphEdge, GraphNode } from '../../src/pictures/graph.js';
import { paint } from '../../src/pictures/paint.js';
import type { Locale } from '../../src/support/wording.js';
import { shortTermName, termName } from './tag-names.js';
import * as wording from './wording.js';

/** More than these cannot be read on a phone. */
const MAX_WORDS = 14;
const RIVAL_NODES = 8;
const MAX_ARROWS_ABREAST = 6;
/** What follows a word bears on it, so an opening is analysed with a few words more. */
const LOOKAHEAD = 6;

export async function latticeBlocks(
  analyser: Analyser,
  { text, tokens }: Pick<Analysis, 'text' | 'tokens'>,
  rivals: Rivals | undefined,
  locale: Locale,
): Promise<Block[]> {
  const isLong = tokens.length > MAX_WORDS;
  const analysed = tokens.slice(0, MAX_WORDS + LOOKAHEAD);
  // Only the opening of a long text is drawn, and the rivals of the whole differ mostly elsewhere.
  const opening = text.slice(0, tokens[analysed.length]?.start);
  const searched = opening === text && rivals ? rivals : analyser.rivals(opening);
  const drawing = legibleDrawing(searched, analysed.length);
  const { nodes, totalNodes } = drawing;
  const trimming = isLong
    ? wording.lattice.opening(MAX_WORDS, tokens.length)
    : nodes.length < totalNodes && wording.lattice.trimmed(nodes.length, totalNodes);
  const legend = analyser.model.probabilities
    ? wording.lattice.probabilities
    : wording.lattice.costs;

  const graph: Graph = {
    title: text,
    caption: [legend, trimming].flatMap((line) => (line ? [line[locale]] : [])).join('\n'),
    direction: 'down',
    ...nodesAndEdges(drawing, isLong ? tokens[MAX_WORDS].start : undefined, locale),
  };
  const words = tokens.slice(0, MAX_WORDS).map(({ surface }) => surface);
  const alt = wording.lattice.alt(words.join(' | '))[locale];
  return [
    { kind: 'picture', name: 'lattice.png', alt, bytes: await paint('graph', graph) },
    ...(trimming ? [{ kind: 'note', text: trimming[locale] } as const] : []),
  ];
}

/** As many rivals as leave the picture narrow enough for a phone. */
function legibleDrawing(rivals: Rivals, bestLength: number): LatticeDrawing {
  for (let maxNodes = bestLength + RIVAL_NODES; ; maxNodes--) {
    const drawing = rivals.drawing(maxNodes);
    const arrowsInto = new Map<number, number>();
    for (const { to } of drawing.edges) {
      const position = to === 'EOS' ? drawing.text.length : drawing.nodes[to].token.start;
      arrowsInto.set(position, (arrowsInto.get(position) ?? 0) + 1);
    }
    if (maxNodes === bestLength || Math.max(...arrowsInto.values()) <= MAX_ARROWS_ABREAST)
      return drawing;
  }
}

/** The words that begin at `cut` or later become one node, an ellipsis, in the place of EOS. */
function nodesAndEdges(
  drawing: LatticeDrawing,
  cut: number | undefined,
  locale: Locale,
): Pick<Graph, 'nodes' | 'edges'> {
  // The nodes come in the order of the text.
  const shown = drawing.nodes.filter(({ token }) => token.start < (cut ?? Infinity));
  const end = shown.length + 1;
  const indexOf = (node: DrawnEdge['from' | 'to']): number =>
    node === 'BOS' ? 0 : node === 'EOS' ? end : Math.min(node + 1, end);

  const edges = new Map<string, GraphEdge>();
  for (const edge of drawing.edges) {
    const [from, to] = [indexOf(edge.from), indexOf(edge.to)];
    const key = `${from} ${to}`;
    if (from === end || edges.get(key)?.strong) continue;
    const label = cut !== undefined && to === end ? undefined : weightOf(edge);
    edges.set(key, { from, to, label, strong: edge.best });
  }
  return {
    nodes: [
      { label: 'BOS', terminal: true },
      ...shown.map((node) => boxOf(node, shown, locale)),
      { label: cut === undefined ? 'EOS' : '…', terminal: true },
    ],
    edges: [...edges.values()],
  };
}

function boxOf(node: DrawnNode, others: readonly DrawnNode[], locale: Locale): GraphNode {
  const { surface, start, end, pos, conjugation } = node.token;
  const notes = [`${shortTermName(pos[0] ?? '', locale)} ${weightOf(node)}`.trim()];
  const hasTwin = others.some(
    ({ token }) =>
      token !== node.token && token.start === start && token.end === end && token.pos[0] === pos[0],
  );
  const distinction = conjugation[1] ?? pos[1];
  if (hasTwin && distinction) notes.push(termName(distinction, locale));
  return { label: surface, notes, strong: node.best };
}

function weightOf({ cost, probability: chance }: DrawnNode | DrawnEdge): string {
  return chance === undefined ? String(cost) : probability(chance, Math.log(chance), 2);
}
