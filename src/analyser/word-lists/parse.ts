import { FileError, UserError } from '../../support/errors.js';
import { LINE_END } from '../../support/line-end.js';
import type { Wording } from '../../support/wording.js';
import type { MecabWord } from '../dictionary/added-words.js';
import { splitColumns } from '../dictionary/features.js';
import type { UserWord } from '../dictionary/user-word.js';
import {
  type Columns,
  columnsOfHeader,
  isReadingFirst,
  READING_FIRST,
  WORD_FIRST,
} from './columns.js';
import { asUserWord, wordsOfRow } from './rows.js';
import { countTitleRows, type Row } from './title.js';

const MAX_WORDS = 200_000;
/** A title and a note may stand above the header. */
const MAX_HEADER_ROW = 5;
/** A comment, Excel's hint at the separator, or the heading of Microsoft IME's or ATOK's list. */
const COMMENT = /^(?:#(?:[\s#]|$)|\/\/\s|sep=.$|```\w*$)/;
const IME_HEADING = /^(?:!Microsoft IME|!!ATOK|!!DICUT|# Gboard)/i;

const openQuote: Wording = {
  ja: '引用符が閉じていません。単語に改行は使えません',
  en: 'a quotation mark is not closed; a word cannot hold a line break',
};
const tooMany: Wording = {
  ja: `単語は ${MAX_WORDS.toLocaleString('ja')} 語までです`,
  en: `a word list holds at most ${MAX_WORDS.toLocaleString('en')} words`,
};

/**
 * A word a line: `word reading class`, an IME's list, or the CSV of MeCab, kuromoji, janome or
 * Sudachi. A fault is reported with `name` and its line.
 */
export function parseWordList(text: string, name: string): (UserWord | MecabWord)[] {
  return parseRows(text, name, (word) => word);
}

/** The same list as a server keeps it. */
export function parseUserWords(text: string, name: string): UserWord[] {
  return parseRows(text, name, asUserWord);
}

function parseRows<Word>(
  text: string,
  name: string,
  convert: (word: UserWord | MecabWord) => Word | undefined,
): Word[] {
  // macOS may save ガ as カ and a mark, and such a word would match no typed text.
  const lines = text.replace(/\P{M}\p{M}+/gu, (letter) => letter.normalize()).split(LINE_END);
  const isIme = IME_HEADING.test(text.trimStart());
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    const cells =
      COMMENT.test(line) || (isIme && /^[!#][^\t]*\t*$/.test(line)) ? [] : splitCells(line);
    if (line.startsWith('"') && !line.includes('"', 1))
      throw new FileError(name, index + 1, openQuote);
    const hasColumns = cells.length > 1 && /[\t,;，][^\t,;，]/.test(line);
    if (cells.length > 0) rows.push({ line: index + 1, cells, hasColumns });
    if (rows.length > MAX_WORDS + MAX_HEADER_ROW) throw new FileError(name, index + 1, tooMany);
  }

  // A title has one cell, so the header is no later than the first row with several.
  const wide = rows
    .slice(0, MAX_HEADER_ROW)
    .findIndex((row) => row.cells.length > 1 && headerOf(row));
  const isTitled = wide >= 0 && rows.slice(0, wide).every(({ cells }) => cells.length <= 2);
  const headerRow = isTitled ? wide : 0;
  const header = rows.length > 1 || isTitled ? headerOf(rows[headerRow]) : undefined;
  const body = header ? rows.slice(headerRow + 1) : rows;
  // The words of a title must not decide the order of the columns.
  const start = Math.max(
    0,
    body.findIndex((row) => row.hasColumns),
  );
  const isImeList = (): boolean =>
    isIme ||
    isReadingFirst(
      body.slice(start).map(({ cells }) => cells),
      text.includes('\t'),
    );
  const columns = usualOrder(header) ?? (isImeList() ? READING_FIRST : WORD_FIRST);

  // Where the reading comes first, a title cannot be taken for a word.
  const titles = header || columns === READING_FIRST ? 0 : countTitleRows(rows, lines, name);

  return body.slice(titles).flatMap(({ line, cells }) => {
    const fail = (problem: Wording): never => {
      throw new FileError(name, line, problem);
    };
    // Joined files repeat their header.
    if (header && cells.join() === rows[headerRow].cells.join()) return [];
    try {
      return wordsOfRow(cells, columns, fail).flatMap((word) => convert(word) ?? []);
    } catch (error) {
      throw error instanceof UserError ? fail(error.wording) : error;
    }
  });
}

/** A title such as "Our word list" holds a column's name too, but only that one. */
function headerOf({ cells, hasColumns }: Row): Columns | undefined {
  const header = columnsOfHeader(cells);
  const isTitle = cells.length > 1 && !hasColumns && header?.reading === -1 && header.class === -1;
  return isTitle ? undefined : header;
}

/** Under a header that names the word first and nothing out of place, rows may be in any form. */
function usualOrder(header: Columns | undefined): Columns | undefined {
  const isUsual = header?.word === 0 && header.reading === 1 && header.class === 2;
  return isUsual ? WORD_FIRST : header;
}

/** Cells are parted by tabs, or on a line without any by commas, semicolons or spaces. */
export function splitCells(line: string): string[] {
  const unquoted = line.replace(/"[^"]*"/g, '');
  const separator = ['\t', ',', ';', '，'].find((mark) => unquoted.includes(mark));
  const spaced = separator
    ? line.replace(/("[^"]*")|(?<=[,;]) +(?=")/g, '$1')
    : line.trim().replace(/("[^"]*")|\s+/g, (_, quoted) => quoted ?? '\t');
  const cells = splitColumns(spaced, separator ?? '\t').map((cell) => cell.trim());
  // A spreadsheet pads a row with empty cells.
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}
