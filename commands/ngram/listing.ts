import type { Block, Column } from '../../src/bot/reply.js';
import { percent, whole } from '../../src/bot/wording/numbers.js';
import type { NgramRow } from '../../src/corpus/ngram/table.js';
import type { Locale } from '../../src/support/wording.js';
import { shortTermName } from '../tag/tag-names.js';
import type { Counted, Query } from './query.js';
import * as wording from './wording.js';

/** A character n-gram may be all white space, which a table would not show. */
const SPACES: Record<string, string> = { '\n': '⏎', '\t': '⇥' };

export function labelOf({ gram }: NgramRow, { unit }: Query, locale: Locale): string {
  if (unit === 'pos') return gram.replace(/\S+/g, (term) => shortTermName(term, locale));
  return unit === 'char' ? gram.replace(/\s/g, (space) => SPACES[space] ?? '␣') : gram;
}

/** The totals, and how the rows were chosen. */
export function footnotes(
  { table, notes }: Counted,
  shown: number,
  query: Query,
  locale: Locale,
): string[] {
  return [
    wording.totals(table.total, table.distinct, table.hasMore ? shown : undefined),
    ...(query.sort === 'collocation' ? [wording.byLogDice] : []),
    ...notes,
  ].map((note) => note[locale]);
}

/** The top of a table, or why it has no rows. */
export function listing(
  counted: Counted,
  rows: readonly NgramRow[],
  query: Query,
  locale: Locale,
): Block[] {
  const { n, unit, word, sort } = query;
  const heading: Block = { kind: 'heading', text: wording.title(n, unit, word)[locale] };
  if (rows.length === 0) return [heading, { kind: 'text', text: whyEmpty(counted, query, locale) }];
  const columns: Column[] = [
    { title: `${n}-gram`, maxWidth: 22 },
    { title: wording.columns.count[locale], align: 'right' },
    { title: wording.columns.frequency[locale], align: 'right' },
    ...(sort === 'collocation' ? [{ title: 'logDice', align: 'right' } as const] : []),
  ];
  const cells = rows.map((row) => [
    labelOf(row, query, locale),
    whole(row.count),
    percent(row.frequency),
    ...(row.logDice === undefined ? [] : [row.logDice.toFixed(2)]),
  ]);
  return [
    heading,
    { kind: 'table', columns, rows: cells },
    { kind: 'note', text: footnotes(counted, rows.length, query, locale).join('\n') },
  ];
}

export function whyEmpty({ table, notes }: Counted, query: Query, locale: Locale): string {
  if (table.total === 0) return wording.tooShort(query.n, notes.length > 0)[locale];
  const hint = query.word === undefined ? undefined : wording.wordHints[query.unit];
  return [wording.noRows, ...(hint ? [hint] : []), ...notes].map((note) => note[locale]).join('\n');
}
