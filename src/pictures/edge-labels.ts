import type { Graph } from './graph.js';
import type { Layout, Point, Size } from './graph-layout.js';

const SAMPLES_PER_PIECE = 40;
/** A label would sooner move across the flow than along it, out of the gap between two ranks. */
const RANK_PULL = 6;
/** How far a label may reach into the picture's margin. */
const OVERHANG = 14;

type Box = Point & Size;

/**
 * Graphviz sets a label beside its edge, where it can be taken for a neighbour's. Each is moved
 * onto its edge, at the nearest spot where it touches no node and no other label, if there is one.
 */
export function placeLabels(
  layout: Layout,
  direction: Graph['direction'],
  nodeSizes: readonly Size[],
  labelSizes: readonly (Size | undefined)[],
): (Point | undefined)[] {
  const nodes = layout.centres.map((centre, index): Box => ({ ...centre, ...nodeSizes[index] }));
  const labels = layout.routes.map(({ label }, index): Box | undefined => {
    const size = labelSizes[index];
    return label && size && { ...label, ...size };
  });
  const [pullX, pullY] = direction === 'right' ? [RANK_PULL, 1] : [1, RANK_PULL];
  // They all move the same way, so each in this order leaves room for the next.
  const order = labels
    .flatMap((box, index) => (box ? [{ box, index }] : []))
    .sort((a, b) => (direction === 'right' ? b.box.y - a.box.y : a.box.x - b.box.x));

  for (const { box, index } of order) {
    const obstacles = [...nodes, ...labels.filter((other) => other !== box)];
    const distance = ({ x, y }: Point): number =>
      Math.hypot(pullX * (x - box.x), pullY * (y - box.y));
    const spot = pointsOn(layout.routes[index].curve)
      .sort((a, b) => distance(a) - distance(b))
      .map((point): Box => ({ ...box, ...point }))
      .find((it) => isWithin(it, layout) && !obstacles.some((other) => other && touch(it, other)));
    labels[index] = spot ?? box;
  }
  return labels;
}

function pointsOn(curve: readonly Point[]): Point[] {
  const points: Point[] = [];
  for (let n = 0; n + 3 < curve.length; n += 3) {
    for (let step = 1; step <= SAMPLES_PER_PIECE; step++) {
      const t = step / SAMPLES_PER_PIECE;
      const shares = [(1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t ** 2, t ** 3];
      const along = (axis: keyof Point): number =>
        shares.reduce((sum, share, k) => sum + share * curve[n + k][axis], 0);
      points.push({ x: along('x'), y: along('y') });
    }
  }
  return points;
}

function touch(a: Box, b: Box): boolean {
  return (
    2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height
  );
}

function isWithin({ x, width }: Box, layout: Size): boolean {
  return x - width / 2 >= -OVERHANG && x + width / 2 <= layout.width + OVERHANG;
}
