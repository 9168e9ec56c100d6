import type { SKRSContext2D } from '@napi-rs/canvas';
import { drawText, palette, shorten, type TextStyle, wrap } from './canvas.js';

export interface Labels {
  readonly title: string;
  readonly caption: string;
}

/** A title above a chart and a caption below it, at the width of a phone. */
interface Frame {
  readonly title: string;
  readonly captionLines: readonly string[];
  /** Of the room between them. */
  readonly top: number;
  readonly bottom: number;
  readonly height: number;
}

export const WIDTH = 440;
export const MARGIN = 18;
export const GAP = 8;
export const NOTE: TextStyle = { size: 13, colour: palette.faint };
const TITLE: TextStyle = { size: 17, bold: true };
const TITLE_LINE = 27;
const CAPTION_LINE = 17;

export function frameOf({ title, caption }: Labels, contentHeight: number): Frame {
  const inner = WIDTH - 2 * MARGIN;
  const captionLines = caption.split('\n').flatMap((paragraph) => wrap(paragraph, inner, NOTE, 4));
  const top = MARGIN + TITLE_LINE + GAP;
  const bottom = top + contentHeight;
  const height = bottom + GAP + CAPTION_LINE * captionLines.length + MARGIN;
  return { title: shorten(title, inner, TITLE), captionLines, top, bottom, height };
}

export function drawFrame(context: SKRSContext2D, { title, captionLines, bottom }: Frame): void {
  drawText(context, title, MARGIN, MARGIN + TITLE_LINE / 2, TITLE);
  captionLines.forEach((line, at) => {
    drawText(context, line, MARGIN, bottom + GAP + CAPTION_LINE * (at + 0.5), NOTE);
  });
}
