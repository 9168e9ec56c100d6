import { FileError } from '../../support/errors.js';
import { forEachLine, parseInteger, type SourceFile } from './source.js';

/** A category of char.def: how unknown words are guessed from a character of that kind. */
export interface Category {
  readonly name: string;
  /** Guess even where a known word begins. */
  readonly invoke: boolean;
  /** Guess the whole run of characters of this kind. */
  readonly group: boolean;
  /** Guess the runs of one character up to this many. */
  readonly length: number;
}

export interface Characters {
  readonly categories: readonly Category[];
  /** By UTF-16 unit: its `Kind`. */
  readonly kinds: Int32Array;
}

export const enum Kind {
  MaxCategories = 24,
  /** A bit for each category that the character is in. */
  Categories = 2 ** MaxCategories - 1,
  /** Its main category's `invoke`. */
  Invoke = 2 ** MaxCategories,
  /** The index of its main category stands above the rest. */
  MainShift = MaxCategories + 1,
}

export function parseCharDef(file: SourceFile): Characters {
  const categories: Category[] = [];
  const indexOf = (name: string): number => categories.findIndex((each) => each.name === name);
  const kindOf = (indexes: number[]): number =>
    indexes.reduce(
      (kind, index) => kind | (1 << index),
      (indexes[0] << Kind.MainShift) | (categories[indexes[0]].invoke ? Kind.Invoke : 0),
    );
  const cellsOf = (line: string): string[] => line.replace(/#.*/, '').trim().split(/\s+/);
  const isRange = (cell: string): boolean => /^0x/i.test(cell);

  forEachLine(file, (line, fail) => {
    const [name, ...rules] = cellsOf(line);
    if (name === '' || isRange(name)) return;
    if (rules.length < 3)
      fail({
        ja: '「文字種 invoke group length」の形で書いてください',
        en: 'expected "CATEGORY invoke group length"',
      });
    if (indexOf(name) >= 0)
      fail({ ja: `${name} が 2 回定義されています`, en: `${name} is defined twice` });
    if (categories.length === Kind.MaxCategories)
      fail({
        ja: `文字種は ${Kind.MaxCategories} 個までです`,
        en: `more than ${Kind.MaxCategories} categories`,
      });
    categories.push({
      name,
      invoke: parseInteger(rules[0], 'invoke', [0, 1], fail) === 1,
      group: parseInteger(rules[1], 'group', [0, 1], fail) === 1,
      length: parseInteger(rules[2], 'length', [0, 15], fail),
    });
  });
  for (const name of ['DEFAULT', 'SPACE']) {
    if (indexOf(name) < 0)
      throw new FileError(file.name, undefined, {
        ja: `文字種 ${name} がありません`,
        en: `has no category ${name}`,
      });
  }

  const kinds = new Int32Array(0x10000).fill(kindOf([indexOf('DEFAULT')]));
  forEachLine(file, (line, fail) => {
    const [range, ...names] = cellsOf(line);
    if (!isRange(range)) return;
    const [low, high = low] = range
      .split('..')
      .map((cell) => parseInteger(cell, 'a character', [0, 0xffff], fail));
    if (high < low)
      fail({ ja: `範囲 ${range} の始めと終わりが逆です`, en: `the range ${range} runs backwards` });
    if (names.length === 0)
      fail({ ja: `${range} に文字種が書かれていません`, en: `${range} has no category` });
    for (const name of names)
      if (indexOf(name) < 0)
        fail({
          ja: `文字種 ${name} は定義されていません`,
          en: `the category ${name} is not defined`,
        });
    kinds.fill(kindOf(names.map(indexOf)), low, high + 1);
  });
  return { categories, kinds };
}
