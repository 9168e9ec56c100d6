import { type Counter, parseCounter, regularCounter } from './counters.js';
import { KANJI, type Kanji } from './kanji.js';
import { narrow } from './numerals.js';
import { lookUp, type Table } from './table.js';
import type { Word } from './word.js';

/** How a word that follows a number holds a counter: 一人目 is the numeral 一, then 人, then メ. */
export interface CounterUse {
  readonly numeral: string;
  readonly text: string;
  readonly counter: Counter;
  readonly rest: string;
  /** False for any other noun, which merely behaves as a counter. */
  readonly isListed: boolean;
}

/** What may follow a counter in one token, where the dictionary means another word: 3|人目, 1|日中. */
const ENDINGS = new Map(
  Object.entries({
    '': '',
    目: 'メ',
    間: 'カン',
    中: 'ジュウ',
    後: 'ゴ',
    分: 'ブン',
    末: 'マツ',
    半: 'ハン',
    前: 'マエ',
    頃: 'ゴロ',
    付: 'ヅケ',
    建: 'ダテ',
    組: 'グミ',
    頭: 'アタマ',
    当たり: 'アタリ',
    当り: 'アタリ',
    上: 'ウエ',
    下: 'シタ',
    敷: 'ジキ',
  }),
);

/** Words that qualify a number, and count nothing. */
const NOT_COUNTED = new Set(['程度', '後半', '相当', '均一']);

const H_ROW = /^[ハヒフヘホ]/;

/** The counters of data/readings/counters.txt. */
export class Counters {
  private readonly parsed = new Map<string, Counter>();

  constructor(
    private readonly table: Table,
    private readonly kanji: Kanji,
  ) {}

  /** A counter that has other readings is listed again for each, as 分:ブン. */
  named(name: string): Counter | undefined {
    let counter = this.parsed.get(name);
    const rules = counter ? undefined : lookUp(this.table, name);
    if (rules) {
      counter = parseCounter(rules, !KANJI.test(name));
      this.parsed.set(name, counter);
    }
    return counter;
  }

  useOf(word: Word): CounterUse | null {
    const [, numeral, text] =
      /^([一二三四五六七八九十百千万]*)(.*)$/s.exec(narrow(word.surface)) ?? [];
    const isNoun = word.pos[0] === '名詞' && word.pos[1] !== '代名詞';
    for (let length = Math.min(text.length, 8); length > 0; length--) {
      const counter = this.named(text.slice(0, length));
      if (!counter) continue;
      const found = { numeral, text: text.slice(0, length), counter };
      const rest = ENDINGS.get(text.slice(length));
      if (rest !== undefined) return { ...found, rest, isListed: true };
      // 本 changes in 三本足, but not in 3本塁打.
      const isOwnWord = H_ROW.test(word.reading) && this.kanji.split(text, word.reading)?.[1]?.isOn;
      if (
        isNoun &&
        !isOwnWord &&
        KANJI.test(found.text) &&
        word.reading.startsWith(counter.reading)
      ) {
        return { ...found, rest: word.reading.slice(counter.reading.length), isListed: false };
      }
    }
    if (!isNoun || numeral || word.reading === '') return null;
    if (NOT_COUNTED.has(text)) return null;
    const isLoanword = /^[ァ-ー]+$/.test(text);
    // A noun in ハ to ホ stays as it is unless it is listed: 1編成.
    const clips = !H_ROW.test(word.reading);
    if (!isLoanword && !(clips && this.kanji.split(text, word.reading)?.[0].isOn)) return null;
    const counter = regularCounter(word.reading, isLoanword);
    return { numeral, text, counter, rest: '', isListed: false };
  }
}
