import type { Table } from '../../bot/reply.js';
import { visibleLine } from '../text-table.js';

/** Digits and their signs, which all have one width in a fixed font. */
const FIGURE = /^[\d ,.%/+#×e-]*$/;
const BLANK = '–';
const DITTO = '〃';
const BETWEEN_CELLS = ' · ';

export interface RowLine {
  /** The columns of figures, padded to line up in a fixed font. Empty if the table has none. */
  readonly figures: string;
  /** The first cell of words, which is stressed if `others` can follow it. */
  readonly subject: string;
  readonly isStressed: boolean;
  readonly others: string;
}

/**
 * A table as lines that wrap. No font makes a kanji a whole number of spaces wide, so only figures
 * are padded, and they come before any word.
 */
export function rowLines({ columns, rows }: Table): { header: string; lines: RowLine[] } {
  const all = columns.map((_, at) => at);
  const figures = all.filter(
    (at) => columns[at].align === 'right' && rows.every((row) => FIGURE.test(row[at] ?? '')),
  );
  // A rank leads its line alone, or it would run into the figures that it ranks.
  const numeric = figures[0] === 0 ? [0] : figures;
  const verbal = all.filter((at) => !numeric.includes(at));
  const widths = all.map((at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 1),
  );
  const lines = rows.map((row): RowLine => {
    const [subject = '', ...rest] = verbal.map((at) => row[at] ?? '');
    // With no columns to keep, a cell that says nothing new is only in the way.
    const others = rest
      .filter((cell) => ![DITTO, ''].includes(cell) && (cell !== subject || FIGURE.test(cell)))
      .map(cellText);
    return {
      figures: numeric.map((at) => (row[at] || '-').padStart(widths[at])).join(' '),
      subject: cellText(subject),
      isStressed: verbal.length > 1,
      others: others.join(BETWEEN_CELLS),
    };
  });
  const titles = [...numeric, ...verbal].map((at) => visibleLine(columns[at].title));
  return { header: titles.filter(Boolean).join(BETWEEN_CELLS), lines };
}

/** On one line, and never empty. */
export function cellText(cell: string): string {
  return cell.trim() === '' ? BLANK : visibleLine(cell);
}

/** A line in a platform's markup, or in none. */
export function joinLine(
  { figures, subject, isStressed, others }: RowLine,
  { code = same, bold = same, text = same } = {},
): string {
  const first = isStressed ? bold(text(subject.trim())) : text(subject);
  return `${figures && `${code(figures)} `}${first}${others && `　${text(others)}`}`;
}

function same(text: string): string {
  return text;
}
