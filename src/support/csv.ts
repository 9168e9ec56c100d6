/** A spreadsheet may trim white space before it looks for a formula, and reads full-width signs too. */
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** For csv-stringify: a file as Japanese Excel reads it, in which every text stays text. */
export const FOR_SPREADSHEETS = {
  bom: true,
  record_delimiter: 'windows',
  // Some locales split at a semicolon or a tab, and a word list takes # and // for comments.
  quoted_match: /[\s;，#/]/,
  cast: { string: (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell) },
} as const;

/** Takes off the mark that kept a cell from being read as a formula. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
