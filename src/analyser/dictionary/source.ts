import { FileError } from '../../support/errors.js';
import { LINE_END } from '../../support/line-end.js';
import type { Wording } from '../../support/wording.js';
import { Connection } from '../lattice/costs.js';
import { unquote } from './features.js';

/** Reads the text formats of a MeCab dictionary: word lists and matrix.def. */

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export interface Word {
  readonly surface: string;
  readonly leftId: number;
  readonly rightId: number;
  readonly cost: number;
  readonly feature: string;
}

export interface Matrix {
  readonly rightIdCount: number;
  readonly connections: Int16Array;
}

const MIN_COST = -32768;
const MAX_COST = 32767;
const MAX_IDS = 32767;

/** What messages call each number, in English and in Japanese. */
const NUMBER_NAMES = {
  'the left id': '左文脈 ID ',
  'the right id': '右文脈 ID ',
  'the cost': 'コスト',
  'a size': 'ID の個数',
  'a character': '文字コード',
  invoke: 'invoke ',
  group: 'group ',
  length: 'length ',
};

/** Calls `read` with each line that is not blank. What it passes to `fail` is given its place. */
export function forEachLine(
  file: SourceFile,
  read: (line: string, fail: (problem: Wording) => never) => void,
): void {
  let lineNumber = 0;
  const fail = (problem: Wording): never => {
    throw new FileError(file.name, lineNumber, problem);
  };
  for (const line of file.text.split(LINE_END)) {
    lineNumber++;
    // A spreadsheet saves an empty row as bare separators.
    if (/[^ \t,]/.test(line)) read(line, fail);
  }
}

export function parseInteger(
  cell: string,
  what: keyof typeof NUMBER_NAMES,
  [min, max]: readonly [number, number],
  fail: (problem: Wording) => never,
): number {
  // In some locales a spreadsheet writes a thousand as 1.000.
  const value = /^\s*$|\.\d{3}\s*$/.test(cell) ? Number.NaN : Number(cell);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  return fail({
    ja: `${NUMBER_NAMES[what]}は ${min} から ${max} までの整数にしてください（「${cell}」になっています）`,
    en: `${what} must be a whole number from ${min} to ${max}, not "${cell}"`,
  });
}

/** The feature is the rest of the line, kept as it is written. */
const WORD_LINE = /^[ \t]*("(?:[^"]|"")*"|[^,]*),([^,]*),([^,]*),([^,]*),[ \t]*(.*)$/s;

/** The five fields of a word's line, or undefined if it has fewer. */
function splitWordLine(line: string): string[] | undefined {
  return WORD_LINE.exec(line)
    ?.slice(1)
    .map((cell, n) => (n < 4 ? unquote(cell) : cell));
}

export function parseWord(
  [surface, leftId, rightId, cost, feature]: readonly string[],
  { connections, rightIdCount }: Matrix,
  fail: (problem: Wording) => never,
): Word {
  if (surface === '' || surface.includes('\0'))
    fail({ ja: '単語が空か、NUL 文字を含んでいます', en: 'the word is empty or holds a NUL' });
  return {
    surface,
    leftId: parseInteger(leftId, 'the left id', [0, connections.length / rightIdCount - 1], fail),
    rightId: parseInteger(rightId, 'the right id', [0, rightIdCount - 1], fail),
    cost: parseInteger(cost, 'the cost', [MIN_COST, MAX_COST], fail),
    feature,
  };
}

/** A CSV file of words, or unk.def, which has a character category in place of each surface. */
export function parseWords(file: SourceFile, matrix: Matrix, surfaces?: string[]): Word[] {
  const words: Word[] = [];
  forEachLine(file, (line, fail) => {
    const fields =
      splitWordLine(line) ??
      fail({
        ja: '「単語,左文脈ID,右文脈ID,コスト,素性」の形で、カンマで区切って書いてください',
        en: 'expected "word,left id,right id,cost,features", separated by commas',
      });
    if (surfaces && !surfaces.includes(fields[0]))
      fail({
        ja: `char.def に文字種 ${fields[0]} がありません`,
        en: `char.def has no category ${fields[0]}`,
      });
    words.push(parseWord(fields, matrix, fail));
  });
  return words;
}

/** The two counts of ids, then "right id, left id, cost" for each pair that is not 0. */
export function parseMatrix(file: SourceFile): Matrix {
  let matrix: Matrix | undefined;
  forEachLine(file, (line, fail) => {
    const cells = line.trim().split(/\s+/);
    if (!matrix) {
      if (cells.length !== 2)
        fail({
          ja: '最初の行には、右文脈 ID と左文脈 ID の個数を書いてください',
          en: 'expected the number of right ids and of left ids',
        });
      const [rights, lefts] = cells.map((cell) => parseInteger(cell, 'a size', [1, MAX_IDS], fail));
      matrix = { rightIdCount: rights, connections: new Int16Array(rights * lefts) };
      return;
    }
    if (cells.length !== 3)
      fail({
        ja: '「右文脈ID 左文脈ID コスト」の形で、空白で区切って書いてください',
        en: 'expected "right id, left id, cost", separated by spaces',
      });
    const { connections, rightIdCount } = matrix;
    const leftIdCount = connections.length / rightIdCount;
    const rightId = parseInteger(cells[0], 'the right id', [0, rightIdCount - 1], fail);
    const leftId = parseInteger(cells[1], 'the left id', [0, leftIdCount - 1], fail);
    const cost = parseInteger(cells[2], 'the cost', [MIN_COST, MAX_COST], fail);
    // To MeCab the highest cost is only dear, so it must not read as a ban.
    connections[leftId * rightIdCount + rightId] = Math.min(cost, Connection.Forbidden - 1);
  });
  if (!matrix) throw new FileError(file.name, undefined, { ja: '中身が空です', en: 'is empty' });
  return matrix;
}
