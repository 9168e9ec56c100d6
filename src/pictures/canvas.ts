import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { emojiAsNames } from '../support/emoji-names.js';
import { typeset } from './fonts.js';

const SCALE = 2;
/** Encoding takes time by the pixel, so a larger picture is drawn at a smaller scale. */
const MAX_PIXELS = 1_800_000;
const graphemes = new Intl.Segmenter();

export const palette = {
  ink: '#1f2933',
  faint: '#566170',
  line: '#97a1ad',
  fill: '#f3f5f8',
  accent: '#c2410c',
  accentFill: '#ffedd5',
  paper: '#ffffff',
} as const;

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
}

/** A white canvas to draw on in points, sharp enough for a phone. */
export function createPicture(
  width: number,
  height: number,
): { canvas: Canvas; context: SKRSContext2D } {
  const scale = Math.min(SCALE, Math.sqrt(MAX_PIXELS / (width * height)));
  const canvas = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d');
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  return { canvas, context };
}

const ruler = createCanvas(1, 1).getContext('2d');

export function textWidth(text: string, style: TextStyle): number {
  return ruler.measureText(setFont(ruler, text, style)).width;
}

/** Draws one line, with its middle at `y`. */
export function drawText(
  context: SKRSContext2D,
  text: string,
  x: number,
  y: number,
  style: TextStyle,
): void {
  context.fillStyle = style.colour ?? palette.ink;
  context.textAlign = style.align ?? 'left';
  context.textBaseline = 'alphabetic';
  // Fallback fonts disagree on where the middle is, but not on the baseline.
  context.fillText(setFont(context, text, style), x, y + style.size * 0.37);
}

/** The text, or as much of it as fits before an ellipsis. */
export function shorten(text: string, maxWidth: number, style: TextStyle): string {
  const [first, second] = wrap(text, maxWidth, style, 2);
  return second === undefined ? first : `${wrap(first, maxWidth - style.size, style, 1)[0]}…`;
}

/** The first lines of a text, broken at a space where there is one. */
export function wrap(text: string, maxWidth: number, style: TextStyle, maxLines: number): string[] {
  // No character is narrower than a point, so the rest cannot show.
  const shown = emojiAsNames(text).slice(0, Math.ceil(maxWidth) * maxLines);
  if (textWidth(shown, style) <= maxWidth) return [shown];
  const lines = [''];
  let width = 0;
  for (const { segment } of graphemes.segment(shown)) {
    width += textWidth(segment, style);
    if (width > maxWidth && lines.at(-1) !== '' && !mayHang(segment, width - maxWidth, style)) {
      const full = lines.pop() ?? '';
      const carried = /[ -~]/.test(segment) ? (/ ([!-~]+)$/.exec(full)?.[1] ?? '') : '';
      lines.push(full.slice(0, full.length - carried.length));
      if (lines.length === maxLines) break;
      lines.push(carried);
      width = textWidth(carried + segment, style);
    }
    lines[lines.length - 1] += segment;
  }
  return lines;
}

/** Japanese lets a stop or a comma hang in the margin, and starts no line with one. */
function mayHang(character: string, overflow: number, style: TextStyle): boolean {
  return '。、'.includes(character) && overflow <= style.size;
}

function setFont(context: SKRSContext2D, text: string, { size, bold = false }: TextStyle): string {
  const set = typeset(text, bold);
  context.font = `${bold ? 'bold ' : ''}${size}px ${set.families}`;
  return set.text;
}
