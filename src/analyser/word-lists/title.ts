import { FileError } from '../../support/errors.js';
import type { Wording } from '../../support/wording.js';
import { isKana } from './columns.js';

export interface Row {
  /** From 1. */
  readonly line: number;
  readonly cells: string[];
  /** Its cells are parted by more than spaces, as a title's are not. */
  readonly hasColumns: boolean;
}

const hasColumns = (row: Row): boolean => row.hasColumns;

const MAX_TITLE_ROWS = 3;
const NAMES_A_LIST =
  /(?:単語|用語|語彙|語句|ワード)の?(?:リスト|表|集|帳)|(?:ユーザー?|カスタム|用語|単語|[の用])辞書|.一覧|\b(?:word ?list|(?:user|custom) dictionary|glossary)\b/i;

const titleOrWord: Wording = {
  ja: 'この行が表題か単語かわかりません。表題なら先頭に「# 」を付け、単語なら後ろに「,,名詞」のように品詞を書いてください',
  en: 'this may be a title or a word: put "# " before a title, or a class after a word, as in ",,noun"',
};

/** How many rows of a list with no header are its title. A word may stand alone on a line too. */
export function countTitleRows(
  rows: readonly Row[],
  lines: readonly string[],
  name: string,
): number {
  const [first] = rows;
  if (rows.length < 2 || hasColumns(first)) return 0;
  const start = rows.findIndex(hasColumns);
  const isSetApart =
    start > 0 &&
    start <= MAX_TITLE_ROWS &&
    followsBlank(rows[start], lines) &&
    rows.slice(start).every(hasColumns);
  if (NAMES_A_LIST.test(first.cells.join(' '))) return isSetApart ? start : 1;
  if (isSetApart || isFirstUnlikeRest(rows, lines))
    throw new FileError(name, first.line, titleOrWord);
  return 0;
}

const followsBlank = ({ line }: Row, lines: readonly string[]): boolean =>
  /^[\s,;]*$/.test(lines[line - 2]);

/** Whether the first row alone has a blank line under it, or alone lacks the others' columns. */
function isFirstUnlikeRest([first, ...rest]: readonly Row[], lines: readonly string[]): boolean {
  if (first.cells.length > 1 || rest.length < 2) return false;
  if (rest.findLastIndex((row) => followsBlank(row, lines)) === 0) return true;
  const width = rest[0].cells.length;
  // A word in kana needs no reading, so it often stands alone.
  return width > 1 && !isKana(first.cells[0]) && rest.every(({ cells }) => cells.length === width);
}
