import { FileError } from '../../support/errors.js';
import type { Wording } from '../../support/wording.js';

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
  ja: 'この行が表題か単語かわかりません。表題なら先頭に「# 」を付け、単語なら下の空行を消してください',
  en: 'this may be a title or a word: put "# " before a title, or remove the blank line under a word',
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
    /^[\s,;]*$/.test(lines[rows[start].line - 2]) &&
    rows.slice(start).every(hasColumns);
  if (NAMES_A_LIST.test(first.cells.join(' '))) return isSetApart ? start : 1;
  if (isSetApart) throw new FileError(name, first.line, titleOrWord);
  return 0;
}
