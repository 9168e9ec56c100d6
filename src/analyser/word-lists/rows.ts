/** One row of a word list, in each program's form. */
import { unguarded } from '../../support/csv.js';
import { UserError } from '../../support/errors.js';
import type { MecabWord } from '../dictionary/added-words.js';
import { quote, splitColumns } from '../dictionary/features.js';
import { parseUserWord, type UserWord } from '../dictionary/user-word.js';
import { toKatakana } from '../kana.js';
import { classNamed, endingOf, plainClassNamed } from './class-names.js';
import { type Columns, isKana, READING_FIRST, WORD_FIRST } from './columns.js';

const EXPECTED = {
  ja: '「単語,読み,品詞」か「単語,左文脈ID,右文脈ID,コスト,素性」の形で書いてください',
  en: 'expected "word,reading,class", or "word,left id,right id,cost,features"',
};

/** An IME's shortcuts expand to an address or a phrase, and its suppressed words are unwanted. */
const NO_WORD = /^(?:短縮(?:よみ|読み)|抑制単語|サジェストのみ)/;
const UNIDIC_CLASS =
  /^(?:名詞|代名詞|動詞|形容詞|形状詞|副詞|連体詞|接続詞|感動詞|助詞|助動詞|接頭辞|接尾辞|記号|補助記号)$/;

const isNumberOrEmpty = (cell: string): boolean => /^(?:[+-]?\d+(?:\.0)?|\*)?$/.test(cell);
const withoutSpaces = (cell: string): string => cell.replace(/\s/g, '');

export function hasMecabColumns(cells: readonly string[]): boolean {
  return (
    cells.length > 4 && cells.slice(1, 4).filter(isNumberOrEmpty).length >= 2 && !isKana(cells[1])
  );
}

/** None for a row that adds no word. */
export function wordsOfRow(
  cells: readonly string[],
  columns: Columns,
  fail: MecabWord['fail'],
): (UserWord | MecabWord)[] {
  if (columns === READING_FIRST) return imeWords(cells);
  const [first, second = '', third = '', fourth = ''] = cells;
  if (columns === WORD_FIRST) {
    if (hasMecabColumns(cells)) {
      // Sudachi has a second spelling where MeCab's features begin.
      const hasSpelling =
        cells[4] === first || (cells.length >= 16 && !UNIDIC_CLASS.test(cells[4]));
      if (cells.length >= 12 && hasSpelling && UNIDIC_CLASS.test(cells[5]))
        return sudachiWords(cells);
      const numbers = cells.slice(1, 4).map((cell) => cell.replace(/^\*$|\.0$/, ''));
      return [{ fields: [first, ...numbers, cells.slice(4).map(quote).join()], fail }];
    }
    // kuromoji: word, its parts, their readings, any class.
    if (cells.length >= 4 && withoutSpaces(second) === withoutSpaces(first) && !classNamed(third)) {
      return [parseUserWord(first, isKana(third) ? third : '', classNamed(fourth))];
    }
    // janome: word, any class, reading. The reading may be left out.
    const isClass = plainClassNamed(second) || (third !== '' && /^カスタム|^[a-z]/i.test(second));
    if (isClass && !isKana(second) && (third === '' || isKana(third)))
      return [parseUserWord(first, third, classNamed(second))];
    if (cells.length > 3 && third !== '' && !classNamed(third)) throw new UserError(EXPECTED);
  }
  const [word, reading, name] = [columns.word, columns.reading, columns.class].map(
    (column) => cells[column] ?? '',
  );
  if (NO_WORD.test(name)) return [];
  return [parseUserWord(unguarded(word), reading, classNamed(name) ?? name)];
}

function imeWords([reading, word = '', name = '']: readonly string[]): UserWord[] {
  // A line of one cell is a title.
  if (NO_WORD.test(name) || (word === '' && name === '')) return [];
  const wordClass = classNamed(name) ?? 'noun';
  const ending = endingOf(toKatakana(name), wordClass);
  const added = word.endsWith(ending) ? '' : ending;
  // What is typed for a face, or in letters, is no reading.
  const isRead = wordClass !== 'symbol' && (isKana(reading) || /\p{sc=Han}/u.test(reading));
  return [parseUserWord(word + added, isRead ? reading + added : '', wordClass)];
}

/** Sudachi's ids and costs are UniDic's, so only the spelling, class and reading carry over. */
function sudachiWords(cells: readonly string[]): UserWord[] {
  const [heading, leftId, , , shown] = cells;
  const [form, reading] = cells.slice(10);
  // An id of -1 marks a part of a compound, which never stands alone.
  if (leftId === '-1' || !/^(?:\*|終止形.*|)$/.test(form)) return [];
  const wordClass = classNamed(cells.slice(5, 10).join());
  return [...new Set([shown, heading])].map((word) =>
    parseUserWord(word, isKana(reading) ? reading : '', wordClass),
  );
}

/** A row of MeCab's CSV as a server keeps it: the dictionary form, without ids or a cost. */
export function asUserWord(word: UserWord | MecabWord): UserWord | undefined {
  if (!('fields' in word)) return word;
  const [surface, , , , feature] = word.fields;
  const columns = splitColumns(feature);
  const [form = '*', , reading = ''] = columns.slice(5);
  if (!/^(?:\*|基本形|)$/.test(form)) return undefined;
  return parseUserWord(
    surface,
    isKana(reading) ? reading : '',
    classNamed(columns.slice(0, 5).join()),
  );
}
