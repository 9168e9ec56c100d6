import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import {
  createPicture,
  drawText,
  palette,
  shorten,
  type TextStyle,
  textWidth,
  wrap,
} from './canvas.js';
import { placeLabels } from './edge-labels.js';
import type { Graph, GraphEdge, GraphNode } from './graph.js';
import { layOut, type Point, type Route, type Size } from './graph-layout.js';

const MARGIN = 18;
const MIN_WIDTH = 320;
const MAX_LABEL_WIDTH = 190;
const PADDING = { x: 9, y: 5 };
const LEADING = 1.3;
const TITLE: TextStyle = { size: 17, bold: true, align: 'center' };
const CAPTION: TextStyle = { size: 13, colour: palette.faint, align: 'center' };

interface Line {
  readonly text: string;
  readonly style: TextStyle;
}

/** Draws boxes and arrows, with the strong ones in the accent colour. */
export function paintGraph(graph: Graph): Canvas {
  const nodeLines = graph.nodes.map(linesOfNode);
  const labelLines = graph.edges.map(linesOfEdge);
  const nodeSizes = nodeLines.map((lines) => sizeOf(lines, PADDING));
  const labelSizes = labelLines.map((lines) =>
    lines.length > 0 ? sizeOf(lines, { x: 4, y: 1 }) : undefined,
  );
  const layout = layOut(graph, nodeSizes, labelSizes);

  const inner = Math.max(layout.width, MIN_WIDTH);
  const title = graph.title ? [{ text: shorten(graph.title, inner, TITLE), style: TITLE }] : [];
  const caption = (graph.caption?.split('\n') ?? [])
    .flatMap((paragraph) => wrap(paragraph, inner, CAPTION, 4))
    .map((text) => ({ text, style: CAPTION }));
  const top = MARGIN + (title.length > 0 ? heightOf(title) + MARGIN / 2 : 0);
  const bottom = MARGIN + (caption.length > 0 ? heightOf(caption) + MARGIN : 0);
  const width = inner + 2 * MARGIN;
  const height = top + layout.height + bottom;

  const { canvas, context } = createPicture(width, height);
  drawLines(context, title, { x: width / 2, y: MARGIN + heightOf(title) / 2 });
  drawLines(context, caption, { x: width / 2, y: height - MARGIN - heightOf(caption) / 2 });
  context.translate((width - layout.width) / 2, top);

  const strongLast = [...graph.edges.entries()].sort(
    ([, a], [, b]) => Number(a.strong ?? false) - Number(b.strong ?? false),
  );
  for (const [index, edge] of strongLast) drawArrow(context, edge, layout.routes[index]);
  graph.nodes.forEach((node, index) => {
    drawBox(context, node, layout.centres[index], nodeSizes[index]);
    drawLines(context, nodeLines[index], layout.centres[index]);
  });
  placeLabels(layout, graph.direction, nodeSizes, labelSizes).forEach((centre, index) => {
    if (centre) drawEdgeLabel(context, labelLines[index], centre);
  });
  return canvas;
}

function linesOfNode({ label, notes = [], terminal, strong }: GraphNode): Line[] {
  const main: TextStyle = terminal
    ? { size: 14, bold: true, colour: palette.paper }
    : { size: 19, bold: strong };
  const small: TextStyle = { size: 13, colour: strong ? palette.ink : palette.faint };
  return [label, ...notes].map((text, index) => {
    const style: TextStyle = { ...(index === 0 ? main : small), align: 'center' };
    return { text: shorten(text, MAX_LABEL_WIDTH, style), style };
  });
}

function linesOfEdge({ label, strong }: GraphEdge): Line[] {
  const colour = strong ? palette.accent : palette.faint;
  return label ? [{ text: label, style: { size: 14, bold: strong, colour, align: 'center' } }] : [];
}

function heightOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { style }) => sum + style.size * LEADING, 0);
}

function sizeOf(lines: readonly Line[], padding: Point): Size {
  const width = Math.max(...lines.map(({ text, style }) => textWidth(text, style)));
  return { width: width + 2 * padding.x, height: heightOf(lines) + 2 * padding.y };
}

function drawLines(context: SKRSContext2D, lines: readonly Line[], centre: Point): void {
  let y = centre.y - heightOf(lines) / 2;
  for (const { text, style } of lines) {
    drawText(context, text, centre.x, y + (style.size * LEADING) / 2, style);
    y += style.size * LEADING;
  }
}

function drawBox(context: SKRSContext2D, node: GraphNode, centre: Point, size: Size): void {
  const { width, height } = size;
  const [fill, outline] = node.terminal
    ? [palette.ink, palette.ink]
    : node.strong
      ? [palette.accentFill, palette.accent]
      : [palette.fill, palette.line];
  context.beginPath();
  context.roundRect(centre.x - width / 2, centre.y - height / 2, width, height, 7);
  context.fillStyle = fill;
  context.fill();
  context.strokeStyle = outline;
  context.lineWidth = node.strong ? 2 : 1;
  context.stroke();
}

function drawArrow(context: SKRSContext2D, edge: GraphEdge, { curve, tip }: Route): void {
  const colour = edge.strong ? palette.accent : palette.line;
  const thickness = edge.weight === undefined ? (edge.strong ? 2.6 : 1.2) : 1 + 2 * edge.weight;
  context.beginPath();
  context.moveTo(curve[0].x, curve[0].y);
  for (let n = 1; n < curve.length; n += 3) {
    const [a, b, end] = curve.slice(n, n + 3);
    context.bezierCurveTo(a.x, a.y, b.x, b.y, end.x, end.y);
  }
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.stroke();

  const base = curve[curve.length - 1];
  const angle = Math.atan2(tip.y - base.y, tip.x - base.x);
  const [dx, dy] = [Math.sin(angle), -Math.cos(angle)].map((it) => it * (2.6 + thickness * 0.7));
  context.beginPath();
  context.moveTo(tip.x, tip.y);
  context.lineTo(base.x + dx, base.y + dy);
  context.lineTo(base.x - dx, base.y - dy);
  context.fillStyle = colour;
  context.fill();
}

function drawEdgeLabel(context: SKRSContext2D, lines: readonly Line[], centre: Point): void {
  const { width, height } = sizeOf(lines, { x: 2, y: 1 });
  context.fillStyle = palette.paper;
  context.fillRect(centre.x - width / 2, centre.y - height / 2, width, height);
  drawLines(context, lines, centre);
}
