import type { Block } from '../../src/bot/reply.js';
import { percent, whole } from '../../src/bot/wording/numbers.js';
import type { NgramRow } from '../../src/corpus/ngram/table.js';
import { paint } from '../../src/pictures/paint.js';
import type { Locale } from '../../src/support/wording.js';
import { rise } from './wording.js';

/** As many as stay legible on a phone. */
export const MAX_ROWS = { chart: 25, cloud: 100 };

export interface Subject {
  readonly title: string;
  readonly caption: string;
  /** Each with its `gram` as it is to be shown. */
  readonly rows: readonly NgramRow[];
  readonly ofMember?: boolean;
}

/** Bars, or words in a cloud, sized by the measure that the rows are ranked by. */
export async function pictureOf(
  view: keyof typeof MAX_ROWS,
  { title, caption, rows, ofMember }: Subject,
  locale: Locale,
): Promise<Block> {
  const items = rows.map((row) => ({
    label: row.gram,
    value: row.logDice ?? row.trend ?? row.count,
    note: noteOf(row, locale, ofMember),
  }));
  const bytes =
    view === 'chart'
      ? await paint('barChart', { title, caption, bars: items })
      : await paint('wordCloud', { title, caption, words: items });
  return {
    kind: 'picture',
    name: view === 'chart' ? 'ngrams.png' : 'cloud.png',
    alt: title,
    bytes,
  };
}

function noteOf(row: NgramRow, locale: Locale, ofMember?: boolean): string {
  if (row.logDice !== undefined) return `${row.logDice.toFixed(2)} (×${whole(row.count)})`;
  const detail = row.rise === undefined ? percent(row.frequency) : rise(row, ofMember)[locale];
  return `${whole(row.count)} (${detail})`;
}
