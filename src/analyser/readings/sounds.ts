/** The sound changes of Japanese compounds, on katakana. */

const VOWEL_ROWS = {
  ア: 'アカガサザタダナハバパマヤラワャァヮ',
  イ: 'イキギシジチヂニヒビピミリヰィ',
  ウ: 'ウクグスズツヅヌフブプムユルュゥヴ',
  エ: 'エケゲセゼテデネヘベペメレヱェ',
  オ: 'オコゴソゾトドノホボポモヨロヲョォ',
};
const vowels = new Map(
  Object.entries(VOWEL_ROWS).flatMap(([vowel, row]) => Array.from(row, (kana) => [kana, vowel])),
);

/** ア, イ, ウ, エ or オ; undefined for ン, ッ and anything that is not katakana. */
export const vowelOf = (kana: string | undefined): string | undefined => vowels.get(kana ?? '');

/** スシ to ズシ. */
export const voiced = (kana: string): string =>
  kana && 'カキクケコサシスセソタチツテトハヒフヘホ'.includes(kana[0]) ? shifted(kana, 1) : kana;

/** ホン to ポン. */
export const plosive = (kana: string): string =>
  kana && 'ハヒフヘホ'.includes(kana[0]) ? shifted(kana, 2) : kana;

const shifted = (kana: string, by: number): string =>
  String.fromCharCode(kana.charCodeAt(0) + by) + kana.slice(1);

/** ガク to ガッ. */
export const clipped = (kana: string): string => `${kana.slice(0, -1)}ッ`;

const LONG_U = new RegExp(`(?<=[${VOWEL_ROWS.ウ}${VOWEL_ROWS.オ}])ウ`, 'g');

export const mayLengthen = (kana: string): boolean => kana.search(LONG_U) >= 0;

/** トウキョウ to トーキョー. Right only within one kanji's reading: 子牛 is コウシ. */
export const lengthened = (kana: string): string => kana.replace(LONG_U, 'ー');
