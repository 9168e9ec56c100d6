import { UserError } from '../support/errors.js';
import type { DrawnEdge, LatticeDrawing } from './drawing.js';
import { backward, forward, Posteriors } from './lattice/forward-backward.js';
import type { Graph, Node, Weights } from './lattice/graph.js';
import { rankPaths } from './lattice/n-best.js';
import type { Probabilities } from './model.js';
import type { Analysis, Token } from './token.js';
import { wording } from './wording.js';

/** Rival paths and probabilities keep every node, and each rival is as long as the text. */
const MAX_LENGTH_OF_ALL_PATHS = 2_000_000;

export function checkPathCount(text: string, count: number): void {
  if (!Number.isInteger(count) || count < 1) throw new UserError(wording.badCount);
  if (text.length * count > MAX_LENGTH_OF_ALL_PATHS) {
    throw new UserError(wording.tooLong(Math.floor(MAX_LENGTH_OF_ALL_PATHS / count)));
  }
}

/** −log P for each word and transition of a text, unrounded. */
export function exactWeights(text: string, graph: Graph, probabilities: Probabilities): Weights {
  const words = graph.nodes.map((node) =>
    node === graph.bos || node === graph.eos
      ? 0
      : -probabilities.word(node.entry, text.slice(node.start, node.end), node.surcharge),
  );
  return {
    word: (node) => words[node.index],
    connection: (left, right) => -probabilities.transition(left.rightId, right.leftId),
  };
}

/** The paths of one text, ranked, weighed and drawn. */
export class Rivals {
  private readonly weights: Weights;
  private readonly posteriors: Posteriors | undefined;
  private readonly tokens: Token[] = [];
  /** The paths found so far, best first, and the search that finds more when they are asked for. */
  private readonly ranked: Node[][] = [];
  private readonly ranking = this.rank();
  private nodesOnPaths: number | undefined;

  constructor(
    private readonly text: string,
    private readonly graph: Graph,
    /** The best-path search's answer. It ranks first, so that ties go the same way everywhere. */
    private readonly best: Node[],
    probabilities: Probabilities | undefined,
    /** The tokens of a run of nodes, each read in that context. */
    private readonly makeTokens: (nodes: readonly Node[]) => Token[],
  ) {
    this.weights = probabilities ? exactWeights(text, graph, probabilities) : graph.costs;
    this.posteriors = probabilities && new Posteriors(graph, this.weights);
  }

  /** The nodes of up to `count` paths, best first. */
  paths(count: number): Node[][] {
    checkPathCount(this.text, count);
    while (this.ranked.length < count) {
      const { value, done } = this.ranking.next();
      if (done) break;
      this.ranked.push(value);
    }
    return this.ranked.slice(0, count);
  }

  analyses(count: number): Analysis[] {
    return this.paths(count).map((path, n) => ({
      text: this.text,
      rank: n + 1,
      cost: this.graph.weigh(path, this.graph.costs),
      ...(this.posteriors
        ? this.probabilitiesOf(path, this.posteriors)
        : { tokens: this.makeTokens(path) }),
    }));
  }

  drawing(maxNodes: number): LatticeDrawing {
    const { graph, weights } = this;
    let shown = new Set(this.best);
    for (const path of this.paths(maxNodes)) {
      const more = new Set([...shown, ...path]);
      if (more.size <= maxNodes) shown = more;
    }
    const nodes = [...shown].sort((a, b) => a.start - b.start || b.end - a.end);
    const indexes = new Map(nodes.map((node, index) => [node, index]));
    const onBest = new Set([graph.bos, ...this.best, graph.eos]);
    const probability = (weight: number): { probability: number } | undefined =>
      this.posteriors && { probability: Math.exp(-weight) };

    const edges = [...nodes, graph.eos].flatMap((right) =>
      graph
        .before(right)
        .filter((left) => left === graph.bos || shown.has(left))
        .filter((left) => weights.connection(left, right) < Infinity)
        .map(
          (left): DrawnEdge => ({
            from: indexes.get(left) ?? 'BOS',
            to: indexes.get(right) ?? 'EOS',
            cost: graph.costs.connection(left, right),
            ...probability(weights.connection(left, right)),
            best: onBest.has(left) && onBest.has(right),
          }),
        ),
    );
    const inContext = new Map(this.makeTokens(this.best).map((token, n) => [this.best[n], token]));
    this.nodesOnPaths ??= this.countNodesOnPaths();
    return {
      text: this.text,
      nodes: nodes.map((node) => ({
        token: inContext.get(node) ?? this.token(node),
        cost: node.cost,
        ...probability(weights.word(node)),
        best: onBest.has(node),
      })),
      edges,
      totalNodes: this.nodesOnPaths,
    };
  }

  private *rank(): Generator<Node[]> {
    yield this.best;
    const label = (node: Node): string => `${node.start} ${node.end} ${this.token(node).pos[0]}`;
    const isBest = (path: Node[]): boolean =>
      path.length === this.best.length &&
      path.every((node, n) => label(node) === label(this.best[n]));
    for (const path of rankPaths(this.graph, this.weights, label)) if (!isBest(path)) yield path;
  }

  private token(node: Node): Token {
    this.tokens[node.index] ??= this.makeTokens([node])[0];
    return this.tokens[node.index];
  }

  private probabilitiesOf(
    path: Node[],
    posteriors: Posteriors,
  ): Omit<Analysis, 'text' | 'rank' | 'cost'> {
    const { graph, weights } = this;
    const weight = graph.weigh(path, weights);
    return {
      tokens: this.makeTokens(path).map((token, n) => ({
        ...token,
        confidence: this.confidence(path[n], posteriors),
      })),
      probability: Math.exp(-weight),
      logProbability: -weight,
      posterior: posteriors.ofWeight(weight),
      factors: [...path, graph.eos].map((node, n) => ({
        transition: Math.exp(-weights.connection(path[n - 1] ?? graph.bos, node)),
        word: Math.exp(-weights.word(node)),
      })),
    };
  }

  /** The probability of this span with this part of speech, whatever its subclass. */
  private confidence(node: Node, posteriors: Posteriors): number {
    const [pos] = this.token(node).pos;
    let sum = 0;
    for (const other of this.graph.spanning(node.start, node.end)) {
      if (this.token(other).pos[0] === pos) sum += posteriors.ofNode(other);
    }
    return Math.min(1, sum);
  }

  private countNodesOnPaths(): number {
    const { graph, weights } = this;
    const toNode = forward(graph, weights, Math.min);
    const fromNode = backward(graph, weights, Math.min);
    const words = graph.nodes.slice(1, -1);
    return words.filter(({ index }) => toNode[index] + fromNode[index] < Infinity).length;
  }
}
