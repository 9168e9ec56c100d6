import { defineCommand } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { percent, whole } from '../../src/bot/wording/numbers.js';
import type { NgramRow } from '../../src/corpus/ngram/table.js';
import { paint } from '../../src/pictures/paint.js';
import { UserError } from '../../src/support/errors.js';
import type { Locale } from '../../src/support/wording.js';
import { inSlices } from '../../src/support/work.js';
import { footnotes, labelOf, listing, whyEmpty } from './listing.js';
import { type Counted, count, options, type Query } from './query.js';
import { descriptions, title } from './wording.js';

/** As many as stay legible on a phone. */
export const MAX_BARS = 25;

export const chart = defineCommand({
  name: 'chart',
  japaneseName: 'グラフ',
  description: descriptions.chart,
  buttonOnly: true,
  anywhere: true,
  options,

  async run(query, request) {
    const { locale } = request;
    const counted = await count(query, request);
    const rows = await inSlices(counted.table.take(Math.min(query.top, MAX_BARS)));
    const picture = await barChart(counted, rows, query, locale);
    // The table is already on screen above, and stands alone wherever the picture cannot go.
    const blocks = listing(counted, rows, query, locale).filter(({ kind }) => kind !== 'table');
    return { blocks: [...blocks, picture] };
  },
});

/** Bars of the measure that the rows are ranked by. */
export async function barChart(
  counted: Counted,
  rows: readonly NgramRow[],
  query: Query,
  locale: Locale,
): Promise<Extract<Block, { kind: 'picture' }>> {
  if (rows.length === 0) throw new UserError(whyEmpty(counted, query, locale));
  const heading = title(query.n, query.unit, query.word)[locale];
  const bars = rows.map((row) => ({
    label: labelOf(row, query, locale),
    value: row.logDice ?? row.count,
    note:
      row.logDice === undefined
        ? `${whole(row.count)} (${percent(row.frequency)})`
        : `${row.logDice.toFixed(2)} (×${whole(row.count)})`,
  }));
  const caption = footnotes(counted, rows.length, query, locale).join('\n');
  const bytes = await paint('barChart', { title: heading, caption, bars });
  return { kind: 'picture', name: 'ngrams.png', alt: heading, bytes };
}
