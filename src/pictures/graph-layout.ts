import { instance } from '@viz-js/viz';
import type { Graph } from './graph.js';

const POINTS_PER_INCH = 72;
const viz = await instance();

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Route {
  /** A start, then three points for each cubic Bézier piece. */
  readonly curve: readonly Point[];
  /** Where the arrow points, a little past the curve's end. */
  readonly tip: Point;
  readonly label?: Point;
}

export interface Layout extends Size {
  readonly centres: readonly Point[];
  readonly routes: readonly Route[];
}

/** The parts of Graphviz's `json0` output that are read here. */
interface Output {
  readonly bb: string;
  readonly objects?: readonly { name: string; pos: string }[];
  readonly edges?: readonly { id: string; pos: string; lp?: string }[];
}

/** Places boxes of the given sizes. Graphviz is given numbers alone, and never a user's text. */
export function layOut(
  graph: Graph,
  nodeSizes: readonly Size[],
  labelSizes: readonly (Size | undefined)[],
): Layout {
  const output = viz.renderJSON(
    {
      graphAttributes: {
        rankdir: graph.direction === 'right' ? 'LR' : 'TB',
        nodesep: 0.25,
        ranksep: graph.direction === 'right' ? 0.42 : 0.55,
      },
      nodeAttributes: { shape: 'box', fixedsize: true, label: '' },
      edgeAttributes: { arrowsize: 0.8 },
      nodes: nodeSizes.map(({ width, height }, index) => ({
        name: String(index),
        attributes: { width: width / POINTS_PER_INCH, height: height / POINTS_PER_INCH },
      })),
      edges: graph.edges.map(({ from, to, strong }, index) => ({
        tail: String(from),
        head: String(to),
        // A heavy edge is kept short and straight.
        attributes: { id: String(index), weight: strong ? 20 : 1, label: blank(labelSizes[index]) },
      })),
    },
    { format: 'json0' },
  ) as Output;

  const [, , width, height] = output.bb.split(',').map(Number);
  const point = (pair: string): Point => {
    const [x, y] = pair.split(',').slice(-2).map(Number);
    return { x, y: height - y };
  };
  const centres: Point[] = [];
  for (const { name, pos } of output.objects ?? []) centres[Number(name)] = point(pos);
  const routes: Route[] = [];
  for (const { id, pos, lp } of output.edges ?? []) {
    const [tip, ...curve] = pos.split(' ').map(point);
    routes[Number(id)] = {
      curve,
      tip,
      label: lp ? point(lp) : undefined,
    };
  }
  return { width, height, centres, routes };
}

/** An empty label that takes exactly the room of the real one. */
function blank(size: Size | undefined): string | { html: string } {
  if (!size) return '';
  const room = `width="${Math.ceil(size.width)}" height="${Math.ceil(size.height)}"`;
  return { html: `<table border="0" fixedsize="true" ${room}><tr><td></td></tr></table>` };
}
