import type { Canvas } from '@napi-rs/canvas';
import { emojiAsNames } from '../support/emoji-names.js';
import { createPicture, drawText, palette, type TextStyle, textWidth } from './canvas.js';
import { MARGIN, WIDTH } from './frame.js';

/** A text in pieces, some with a reading to set above them. Every string is plain text. */
type Pieces = readonly { readonly text: string; readonly reading?: string }[];

interface Cell {
  readonly text: string;
  readonly reading?: string;
  readonly width: number;
}

const BASE: TextStyle = { size: 24, align: 'center' };
const RUBY: TextStyle = { size: 12, align: 'center', colour: palette.accent };
const LINE = 50;
const ROOM = WIDTH - 2 * MARGIN - BASE.size / 2;
/** A reading may reach this far over a neighbour that has none. */
const OVERHANG = RUBY.size / 2;
const NEVER_FIRST = /^[、。，．！？!?」』）)ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]$/;
const NEVER_LAST = /^[「『（(]$/;
const graphemes = new Intl.Segmenter();

export function paintRuby(pieces: Pieces): Canvas {
  const lines = linesOf(cellsOf(pieces));
  const { canvas, context } = createPicture(WIDTH, 2 * MARGIN + LINE * lines.length);
  for (const [row, line] of lines.entries()) {
    const top = MARGIN + LINE * row;
    let left = MARGIN;
    for (const { text, reading, width } of line) {
      if (reading) drawText(context, reading, left + width / 2, top + 8, RUBY);
      drawText(context, text, left + width / 2, top + 28, BASE);
      left += width;
    }
  }
  return canvas;
}

/** A line may break between any two cells, so kanji with a reading, or a Latin word, make one. */
function cellsOf(pieces: Pieces): Cell[] {
  return pieces.flatMap(({ text: typed, reading }, at): Cell[] => {
    const text = emojiAsNames(typed);
    const width = textWidth(text, BASE);
    if (reading) {
      const isFree = (other?: Pieces[number]): boolean => !!other && !other.reading;
      const overhang = isFree(pieces[at - 1]) && isFree(pieces[at + 1]) ? 2 * OVERHANG : -2;
      const needed = Math.max(width, textWidth(reading, RUBY) - overhang);
      if (needed <= ROOM) return [{ text, reading, width: needed }];
    } else if (/^[!-~]+$/.test(text) && width <= ROOM) return [{ text, width }];
    const written = reading ? `${text}（${reading}）` : text;
    return Array.from(graphemes.segment(written), ({ segment }) => ({
      text: segment,
      width: textWidth(segment, BASE),
    }));
  });
}

function linesOf(cells: readonly Cell[]): Cell[][] {
  const lines: Cell[][] = [[]];
  const widthOf = (line: Cell[]): number => line.reduce((sum, { width }) => sum + width, 0);
  for (const cell of cells) {
    const line = lines[lines.length - 1];
    const room = NEVER_FIRST.test(cell.text) ? ROOM + BASE.size : ROOM;
    if (cell.text.includes('\n')) {
      if (line.length > 0) lines.push([]);
    } else if (widthOf(line) + cell.width <= room) line.push(cell);
    else
      lines.push([
        ...line.splice(NEVER_LAST.test(line.at(-1)?.text ?? '') ? -1 : line.length),
        cell,
      ]);
  }
  return lines;
}
