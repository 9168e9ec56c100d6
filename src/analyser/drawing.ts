import type { Token } from './token.js';

/** The strongest paths of a lattice, as a graph to draw. */
export interface LatticeDrawing {
  readonly text: string;
  readonly nodes: readonly DrawnNode[];
  readonly edges: readonly DrawnEdge[];
  /** How many nodes lie on some path of the whole lattice. More than `nodes` holds: it was trimmed. */
  readonly totalNodes: number;
}

interface Weighted {
  readonly cost: number;
  /** From a model that has probabilities. */
  readonly probability?: number;
  /** On the best path. */
  readonly best: boolean;
}

export interface DrawnNode extends Weighted {
  readonly token: Token;
}

export interface DrawnEdge extends Weighted {
  /** An index into `nodes`. */
  readonly from: number | 'BOS';
  readonly to: number | 'EOS';
}
