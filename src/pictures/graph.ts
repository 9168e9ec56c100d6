/** A directed graph to draw. Every string in it is plain text. */
export interface Graph {
  readonly title?: string;
  readonly caption?: string;
  readonly direction: 'right' | 'down';
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

export interface GraphNode {
  readonly label: string;
  /** Smaller lines under the label. */
  readonly notes?: readonly string[];
  /** BOS or EOS. */
  readonly terminal?: boolean;
  readonly strong?: boolean;
}

export interface GraphEdge {
  /** An index into `nodes`. */
  readonly from: number;
  readonly to: number;
  readonly label?: string;
  readonly strong?: boolean;
  /** From 0 to 1: how thick the line is. */
  readonly weight?: number;
}
