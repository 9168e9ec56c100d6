/** The words of `/dict add`, as people type or paste them. */
import {
  findClass,
  parseUserWord,
  type UserWord,
} from '../../src/analyser/dictionary/user-word.js';
import { guessReading } from '../../src/analyser/kana.js';
import { classNamed, plainClassNamed } from '../../src/analyser/word-lists/class-names.js';
import { columnsOfHeader, isKana } from '../../src/analyser/word-lists/columns.js';
import { parseUserWords, splitCells } from '../../src/analyser/word-lists/parse.js';
import { hasMecabColumns } from '../../src/analyser/word-lists/rows.js';
import { LINE_END } from '../../src/support/line-end.js';
import { splitWordList } from '../../src/support/word-list.js';

const QUOTED = /「([^「」]+)」|“([^“”]+)”|"([^"]+)"/g;
/** A name such as Fate/Zero, or A,B before its reading, is no list. */
const LATIN_NAME = /(?<![\w/])\w+\/\w+(?![\w/])|^[\wＡ-ｚ]+,[\wＡ-ｚ]+(?=\s[ぁ-ヿ])/g;
const READING_IN_BRACKETS = /(?<=[^\s(（])[(（]([ぁ-ゖァ-ヺー]+)[)）]/g;
const ONE_ROW = /^([^、\s]+)、([ぁ-ヿ]+)、([^、\s]+詞)$/;
const MAX_ROW_LENGTH = 500;
/** Stands for a part that no separator may split. No word holds a control character. */
const KEPT = /\0(\d+)\0/g;

interface Given {
  readonly reading?: string;
  /** For each word that names none. */
  readonly class?: string;
}

/** `source` is what a fault in a pasted table is reported under, with its line. */
export function parseTypedWords(typed: string, given: Given, source: string): UserWord[] {
  const named = given.class && (classNamed(given.class) ?? given.class);
  if (given.reading !== undefined) {
    const word = typed.replace(/^["“](.*)["”]$/s, '$1');
    const wordClass = named === undefined ? findClass(given.reading.toLowerCase()) : undefined;
    return [
      wordClass ? parseUserWord(word, '', wordClass) : parseUserWord(word, given.reading, named),
    ];
  }
  const table = [typed.replace(ONE_ROW, '$1,$2,$3'), withLineEnds(typed)].findLast(isTable);
  if (table !== undefined) return parseUserWords(table, source);

  const kept: string[] = [];
  const keep = (part: string): string => `\0${kept.push(part) - 1}\0`;
  const guarded = typed
    .replaceAll('\0', '\x01')
    .replace(
      QUOTED,
      (quoted) =>
        ` ${isKana(quoted.slice(1, -1)) && !/\s/.test(quoted) ? quoted.slice(1, -1) : keep(quoted.slice(1, -1))} `,
    )
    .replace(LATIN_NAME, keep)
    .replace(READING_IN_BRACKETS, ' $1 ');
  const restore = (token: string): string => token.replace(KEPT, (_, at) => kept[at]);
  return splitWordList(guarded)
    .flatMap((item) => entriesIn(item.split(/\s+/)))
    .map(([word, reading = '', wordClass]) =>
      parseUserWord(restore(word), restore(reading), wordClass ?? named),
    );
}

/** Discord turns the line ends of a pasted text into spaces, so a space after a whole row is one. */
function withLineEnds(typed: string): string {
  if (LINE_END.test(typed) || !/[,\t]/.test(typed)) return typed;
  const lines = [''];
  for (const part of typed.split(' ')) {
    const line = lines.pop() ?? '';
    const cells = /[,\t]/.test(line) && line.length < MAX_ROW_LENGTH ? splitCells(line) : [];
    lines.push(...(isRow(cells) || isPair(cells) ? [line, part] : [`${line} ${part}`.trimStart()]));
  }
  return lines.join('\n');
}

/** Whether commas or tabs part a word from its reading and class, and not one word from the next. */
function isTable(text: string): boolean {
  const lines = text.split(LINE_END).filter((line) => /[,\t]/.test(line) && !line.includes('、'));
  const rows = lines.map(splitCells);
  const isImePair = (cells: string[]): boolean =>
    text.includes('\t') && cells.length === 2 && isKana(cells[0]);
  return (
    rows.some(isRow) ||
    (rows.length > 0 && rows.every((cells) => isPair(cells) || isImePair(cells)))
  );
}

function isRow(cells: readonly string[]): boolean {
  const hasClass = cells.length <= 5 && cells.slice(1).some((cell) => plainClassNamed(cell));
  return hasClass || hasMecabColumns(cells) || (columnsOfHeader(cells)?.reading ?? -1) >= 0;
}

function isPair(cells: readonly string[]): boolean {
  return cells.length === 2 && isReadingOf(cells[1], cells[0]) && !cells[0].startsWith(cells[1]);
}

/** After a word in kana, another in kana is the next word, unless it ends alike: ヴァロ ばろ. */
function isReadingOf(kana: string, word: string): boolean {
  if (!isKana(kana) || !isKana(word)) return isKana(kana);
  const [own, other] = [guessReading(word), guessReading(kana)];
  return own === other || (own === word && other !== kana && own.at(-1) === other.at(-1));
}

/** Groups what spaces part into entries of a word, perhaps its reading, and perhaps its class. */
function entriesIn(tokens: string[]): [string, string?, string?][] {
  // After a single word, small letters are meant as its reading or class, if a wrong one.
  const isSingle = tokens.length <= 3;
  const takeIf = (test: (token: string) => unknown): string | undefined =>
    tokens.length > 0 && test(tokens[0]) ? tokens.shift() : undefined;
  const isMistaken = (token: string): boolean =>
    isSingle && /^[a-z]+$/.test(token) && !plainClassNamed(token);
  const entries: [string, string?, string?][] = [];
  for (let word = tokens.shift(); word !== undefined; word = tokens.shift()) {
    while (
      /[A-Za-z\d]$/.test(word) &&
      /^[A-Za-z\d]/.test(tokens[0] ?? '') &&
      !plainClassNamed(tokens[0])
    )
      word += ` ${tokens.shift()}`;
    const spelling = word;
    const reading = takeIf(
      (token) =>
        isReadingOf(token, spelling) ||
        (isKana(token) && plainClassNamed(tokens[1])) ||
        isMistaken(token),
    );
    const name = takeIf((token) => plainClassNamed(token) || isMistaken(token));
    entries.push([word, reading, plainClassNamed(name) ?? name]);
  }
  return entries;
}
