import { createRequire } from 'node:module';
import type stringWidth from 'string-width';
import type { Table } from '../bot/reply.js';

const GAP = ' ';
const CONTROL_PICTURES = 0x2400;
/** Controls, line separators, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** ASCII, and the signs that our own tables use. */
const NARROW = /[ -~→└…␣]/g;
const NARROW_OR_FULL_WIDTH = /^[ -~→└…␣\u3000-\u3029ぁ-ゖ゛-ヿ一-鿿！-｠]*$/;

/** string-width takes quadratic time, so a text far wider than any screen is measured in pieces. */
const PIECE = /.{1,256}/gsu;

/** Shows each control character but the line feed as a sign, so that none can act on a screen. */
export function visible(text: string): string {
  return text
    .toWellFormed()
    .replaceAll('\r\n', '\n')
    .replace(UNPRINTABLE, (control) => (control === '\n' ? control : signFor(control)));
}

/** As `visible`, with line feeds shown as signs too. */
export function visibleLine(text: string): string {
  return text.toWellFormed().replace(UNPRINTABLE, signFor);
}

function signFor(control: string): string {
  const code = control.charCodeAt(0);
  return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
}

let measure: typeof stringWidth | undefined;

/** How many columns a text takes in a fixed-width font. */
export function displayWidth(text: string): number {
  if (NARROW_OR_FULL_WIDTH.test(text)) return text.length + text.replace(NARROW, '').length;
  // Loading string-width takes longer than a whole `wakachi tag`, and plain Japanese can do without.
  measure ??= createRequire(import.meta.url)('string-width').default as typeof stringWidth;
  let width = 0;
  for (const [piece] of text.matchAll(PIECE)) width += measure(piece);
  return width;
}

interface Cell {
  readonly text: string;
  readonly width: number;
}

/** Finding where a page ends lays the same rows out many times. */
const measuredRows = new WeakMap<readonly string[], Cell[]>();

function toCell(raw: string): Cell {
  const text = visibleLine(raw);
  return { text, width: displayWidth(text) };
}

/** A header, a rule and the rows, aligned for a fixed-width font. */
export function tableLines(table: Table): string[] {
  const header = table.columns.map(({ title }) => toCell(title));
  const rows = table.rows.map((row) => {
    const cells = measuredRows.get(row) ?? header.map((_, column) => toCell(row[column] ?? ''));
    measuredRows.set(row, cells);
    return cells;
  });
  const widths = table.columns.map(({ maxWidth = Infinity }, column) =>
    rows.reduce(
      (widest, { [column]: { width } }) => (width > maxWidth ? widest : Math.max(widest, width)),
      header[column].width,
    ),
  );

  const linesOf = (cells: readonly Cell[]): string[] => {
    const lines = [''];
    let indent = 0;
    cells.forEach(({ text, width }, column) => {
      const padding = ' '.repeat(Math.max(0, widths[column] - width));
      const alignRight = table.columns[column].align === 'right';
      lines[lines.length - 1] += (alignRight ? padding + text : text + padding) + GAP;
      indent += widths[column] + GAP.length;
      if (width > widths[column]) lines.push(' '.repeat(indent));
    });
    return lines.map((line) => line.trimEnd()).filter((line, index) => index === 0 || line !== '');
  };
  const rule = widths.map((width) => '-'.repeat(width)).join(GAP);
  return [...linesOf(header), rule, ...rows.flatMap(linesOf)];
}
