import type { AddedWord } from '../analyser/dictionary/added-words.js';
import { quote, splitColumns } from '../analyser/dictionary/features.js';
import { parseUserWord } from '../analyser/dictionary/user-word.js';
import { FileError, UserError } from '../support/errors.js';
import { readText } from '../support/files/text.js';
import { LINE_END } from '../support/line-end.js';

const MAX_WORDS = 200_000;
const EXPECTED = 'expected "word,reading,class", or "word,left id,right id,cost,features"';
const HEADER = /^(word|surface|単語|語|表記|表層形)$/i;

/**
 * A word a line, either as MeCab's CSV or as `word reading class`, where the last two may be left
 * out. Columns are parted by tabs, or on a line without any by commas, semicolons or spaces.
 */
export function readUserDictionary(
  path: string,
  { charset }: { charset?: string } = {},
): AddedWord[] {
  const words: AddedWord[] = [];
  for (const [n, line] of readText(path, charset).split(LINE_END).entries()) {
    const fail = (problem: string): never => {
      throw new FileError(path, n + 1, problem);
    };
    const cells = splitCells(line);
    const isHeader = words.length === 0 && cells.length > 1 && HEADER.test(cells[0]);
    if (cells.length === 0 || /^#(\s|$)/.test(line) || isHeader) continue;
    if (words.length === MAX_WORDS) fail(`a user dictionary holds at most ${MAX_WORDS} words`);

    if (cells.length === 4) fail(EXPECTED);
    if (cells.length > 4) {
      words.push({ fields: [...cells.slice(0, 4), cells.slice(4).map(quote).join()], fail });
      continue;
    }
    try {
      words.push(parseUserWord(cells[0], cells[1], cells[2]));
    } catch (error) {
      throw error instanceof UserError ? fail(error.message) : error;
    }
  }
  return words;
}

/** Without the empty cells that a spreadsheet pads a row with. */
function splitCells(line: string): string[] {
  const separator = ['\t', ',', ';'].find((mark) => line.includes(mark));
  const cells = (separator ? splitColumns(line, separator) : line.trim().split(/\s+/)).map((cell) =>
    cell.trim(),
  );
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}
