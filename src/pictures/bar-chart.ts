import type { Canvas } from '@napi-rs/canvas';
import { createPicture, drawText, palette, shorten, type TextStyle, textWidth } from './canvas.js';
import { drawFrame, frameOf, GAP, type Labels, MARGIN, NOTE, WIDTH } from './frame.js';

/** Horizontal bars from zero, in the order given. Every string is plain text. */
interface BarChart extends Labels {
  readonly bars: readonly {
    readonly label: string;
    readonly value: number;
    readonly note: string;
  }[];
}

const ROW = 27;
const BAR = 18;
const MAX_LABEL_WIDTH = 230;
const LABEL: TextStyle = { size: 16, align: 'right' };
const LONG_LABEL: TextStyle = { ...LABEL, size: 13 };

export function paintBarChart({ title, caption, bars }: BarChart): Canvas {
  const fits = bars.every(({ label }) => shorten(label, MAX_LABEL_WIDTH, LABEL) === label);
  const style = fits ? LABEL : LONG_LABEL;
  const labels = bars.map(({ label }) => shorten(label, MAX_LABEL_WIDTH, style));
  const axis = MARGIN + Math.max(...labels.map((label) => textWidth(label, style))) + GAP;
  const room =
    WIDTH - MARGIN - axis - GAP - Math.max(...bars.map(({ note }) => textWidth(note, NOTE)));
  const largest = Math.max(...bars.map(({ value }) => value));
  const frame = frameOf({ title, caption }, ROW * bars.length);
  const { top, bottom } = frame;

  const { canvas, context } = createPicture(WIDTH, frame.height);
  drawFrame(context, frame);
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
  return canvas;
}
