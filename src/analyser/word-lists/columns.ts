/** Which column of a word list holds what. */
import { guessReading } from '../kana.js';
import { classNamed } from './class-names.js';

export interface Columns {
  readonly word: number;
  /** -1 where there is none. */
  readonly reading: number;
  readonly class: number;
}

export const WORD_FIRST: Columns = { word: 0, reading: 1, class: 2 };
export const READING_FIRST: Columns = { word: 1, reading: 0, class: 2 };

const HEADINGS = {
  word: /^(?:words?|surface(?:form)?|term|headword|entry|単語名?|語句?|言葉|ことば|用語|表記|表層形?|見出し語?|登録語|漢字)$/,
  reading:
    /^(?:reading|yomi|kana|furigana|pronunciation|読み(?:方|仮名|がな)?|よみ(?:かた|がな)?|ヨミ|ふりがな|フリガナ|振り仮名|かな|カナ)$/,
  class: /^(?:(?:word)?class|pos|partofspeech|品詞(?:名|1)?|種類|種別)$/,
  id: /^(?:left(?:context)?id|左(?:文脈|連接)id)$/,
};

/** Undefined unless the cells are a header. That of MeCab's or Sudachi's columns names no others. */
export function columnsOfHeader(cells: readonly string[]): Columns | undefined {
  const names = cells.map((cell) =>
    cell
      .slice(0, 50)
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\(.*\)|[\s_#-]/g, ''),
  );
  const [word, reading, wordClass, id] = Object.values(HEADINGS).map((pattern) =>
    names.findIndex((name) => pattern.test(name)),
  );
  if (word < 0) return undefined;
  if (id >= 0) return WORD_FIRST;
  // 言葉,ことば,名詞 is a word of the list.
  if (
    reading < 0 &&
    wordClass < 0 &&
    cells.some((cell, column) => column !== word && (isKana(cell) || classNamed(cell)))
  )
    return undefined;
  return wordClass < 0 && classNamed(cells[2] ?? '')
    ? undefined
    : { word, reading, class: wordClass };
}

export function isKana(cell: string): boolean {
  return cell.length < 1000 && guessReading(cell.replace(/[\s・]/g, '')) !== '';
}

const isHiragana = (cell: string): boolean => /^[ぁ-ゖヴー\u3099\u309a]+$/.test(cell);

/** An IME's list has the reading first, in hiragana, and tabs between its columns. */
export function isReadingFirst(rows: readonly (readonly string[])[], hasTabs: boolean): boolean {
  let [readingFirst, wordFirst, either] = [0, 0, 0];
  for (const [first, second = '', third = ''] of rows) {
    if (second === '') continue;
    if (/^-?\d+$/.test(second) || /^[a-z]+$/.test(third)) wordFirst++;
    else if (!isHiragana(first)) wordFirst += Number(isKana(second) || isKana(third));
    else if (!isKana(second))
      readingFirst += Number(!isKana(third) && (third !== '' || (hasTabs && !classNamed(second))));
    // すまほ⇥スマホ could be either, but nobody gives a reading to a word in hiragana.
    else if (hasTabs && !isHiragana(second)) either++;
  }
  return readingFirst > wordFirst || (wordFirst === 0 && either > 0);
}
