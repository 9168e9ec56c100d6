import type { Canvas } from '@napi-rs/canvas';
import {
  createPicture,
  drawText,
  palette,
  shorten,
  type TextStyle,
  textWidth,
  wrap,
} from './canvas.js';

/** Horizontal bars from zero, in the order given. Every string is plain text. */
interface BarChart {
  readonly title: string;
  readonly caption: string;
  readonly bars: readonly {
    readonly label: string;
    readonly value: number;
    readonly note: string;
  }[];
}

const WIDTH = 440;
const MARGIN = 18;
const GAP = 8;
const ROW = 27;
const BAR = 18;
const CAPTION_LINE = 17;
const MAX_LABEL_WIDTH = 230;
const TITLE: TextStyle = { size: 17, bold: true };
const LABEL: TextStyle = { size: 16, align: 'right' };
const LONG_LABEL: TextStyle = { ...LABEL, size: 13 };
const NOTE: TextStyle = { size: 13, colour: palette.faint };

export function paintBarChart({ title, caption, bars }: BarChart): Canvas {
  const inner = WIDTH - 2 * MARGIN;
  const fits = bars.every(({ label }) => textWidth(label, LABEL) <= MAX_LABEL_WIDTH);
  const style = fits ? LABEL : LONG_LABEL;
  const labels = bars.map(({ label }) => shorten(label, MAX_LABEL_WIDTH, style));
  const axis = MARGIN + Math.max(...labels.map((label) => textWidth(label, style))) + GAP;
  const room =
    WIDTH - MARGIN - axis - GAP - Math.max(...bars.map(({ note }) => textWidth(note, NOTE)));
  const largest = Math.max(...bars.map(({ value }) => value));
  const captionLines = caption.split('\n').flatMap((paragraph) => wrap(paragraph, inner, NOTE, 4));
  const top = MARGIN + ROW + GAP;
  const bottom = top + ROW * bars.length;

  const height = bottom + GAP + CAPTION_LINE * captionLines.length + MARGIN;
  const { canvas, context } = createPicture(WIDTH, height);
  drawText(context, shorten(title, inner, TITLE), MARGIN, MARGIN + ROW / 2, TITLE);
  bars.forEach(({ value, note }, row) => {
    const middle = top + ROW * (row + 0.5);
    const length = value > 0 ? Math.max(1, (room * value) / largest) : 0;
    context.beginPath();
    context.roundRect(axis, middle - BAR / 2, length, BAR, [0, 3, 3, 0]);
    context.fillStyle = palette.accent;
    context.fill();
    drawText(context, labels[row], axis - GAP, middle, style);
    drawText(context, note, axis + length + GAP, middle, NOTE);
  });
  context.fillStyle = palette.line;
  context.fillRect(axis - 1, top, 1, bottom - top);
  captionLines.forEach((line, at) => {
    drawText(context, line, MARGIN, bottom + GAP + CAPTION_LINE * (at + 0.5), NOTE);
  });
  return canvas;
}
