import type { Request } from '../../src/bot/command.js';
import type { Block, Column } from '../../src/bot/reply.js';
import { percent, whole } from '../../src/bot/wording/numbers.js';
import type { NgramRow } from '../../src/corpus/ngram/table.js';
import type { Unit } from '../../src/corpus/ngram/units.js';
import type { Locale, Wording } from '../../src/support/wording.js';
import { inSlices } from '../../src/support/work.js';
import { noteBlocks } from '../source.js';
import { shortTermName } from '../tag/tag-names.js';
import { MAX_ROWS, pictureOf } from './pictures.js';
import { type Counted, DEFAULT_ROWS, type Query } from './query.js';
import * as wording from './wording.js';

/** A picture cannot be attached everywhere, so its first rows are also named in text. */
const NAMED_ROWS = 8;
/** A character n-gram may be all white space, which a table would not show. */
const SPACES: Record<string, string> = { '\n': '⏎', '\t': '⇥' };

/** The top of a table in the view asked for, or why it has no rows. */
export async function listing(
  counted: Counted,
  { view, top = DEFAULT_ROWS[view] }: Pick<Query, 'view' | 'top'>,
  { say, locale, caller }: Request,
): Promise<{ blocks: Block[]; isEmpty: boolean }> {
  const { table, options } = counted;
  const taken = await inSlices(table.take(view === 'table' ? top : Math.min(top, MAX_ROWS[view])));
  const rows = taken.map((row) => ({ ...row, gram: labelOf(row.gram, options.unit, locale) }));
  const title = say(counted.title);
  const heading: Block = { kind: 'heading', text: title };
  if (rows.length === 0) {
    const text = whyEmpty(counted).map(say).join('\n');
    return { blocks: [heading, { kind: 'text', text }], isEmpty: true };
  }
  if (counted.withoutFigures) {
    const text = say(wording.list(rows.map(({ gram }) => gram)));
    const why = noteBlocks([wording.withoutFigures, ...counted.notes], { say });
    return { blocks: [heading, { kind: 'speech', text }, ...why], isEmpty: false };
  }
  const notes = footnotes(counted, rows.length).map(say);
  const note: Block = { kind: 'note', text: notes.join('\n') };
  if (view === 'table') {
    return { blocks: [heading, tableOf(counted, rows, locale), note], isEmpty: false };
  }
  const named = say(wording.list(rows.slice(0, NAMED_ROWS).map(({ gram }) => gram)));
  const inText: Block = caller.operator
    ? tableOf(counted, rows, locale)
    : { kind: 'speech', text: named };
  const picture = await pictureOf(
    view,
    { title, caption: notes[0], rows, ofMember: options.author !== undefined },
    locale,
  );
  return { blocks: [heading, inText, note, picture], isEmpty: false };
}

function labelOf(gram: string, unit: Unit, locale: Locale): string {
  if (unit === 'pos') return gram.replace(/\S+/g, (term) => shortTermName(term, locale));
  return unit === 'char' ? gram.replace(/\s/g, (space) => SPACES[space] ?? '␣') : gram;
}

function tableOf({ options }: Counted, rows: readonly NgramRow[], locale: Locale): Block {
  const { n, pos, sort, author } = options;
  const columns: Column[] = [
    { title: n === 1 && pos ? wording.columns.word[locale] : `${n}-gram`, maxWidth: 22 },
    { title: wording.columns.count[locale], align: 'right' },
    { title: wording.columns[sort === 'trend' ? 'rise' : 'frequency'][locale], align: 'right' },
    ...(sort === 'collocation' ? [{ title: 'logDice', align: 'right' } as const] : []),
  ];
  const cells = rows.map((row) => [
    row.gram,
    whole(row.count),
    sort === 'trend' ? wording.rise(row, author !== undefined)[locale] : percent(row.frequency),
    ...(row.logDice === undefined ? [] : [row.logDice.toFixed(2)]),
  ]);
  return { kind: 'table', columns, rows: cells };
}

/** The totals, and how the rows were chosen. */
function footnotes(counted: Counted, shown: number): Wording[] {
  const { table, options, notes } = counted;
  return [
    wording.totals(table.total, table.distinct, table.hasMore ? shown : undefined),
    ...(options.sort === 'collocation' ? [wording.byLogDice(table.minCount)] : rareNote(counted)),
    ...(options.sort === 'trend' ? [wording.byTrend(options.author !== undefined)] : []),
    ...notes,
  ];
}

/** Says so where n-grams were left out for being rare. */
export function rareNote({ table: { minCount }, options }: Counted): Wording[] {
  if (minCount === 1) return [];
  return [(options.sort === 'collocation' ? wording.byLogDice : wording.withoutRare)(minCount)];
}

function whyEmpty(counted: Counted): Wording[] {
  const { table, options, notes, ofHistory } = counted;
  const { n, unit, word, sort, pos, period, author } = options;
  if (table.total === 0) {
    const isNarrowed = [pos, period, author].some((filter) => filter !== undefined);
    return [isNarrowed ? wording.nothingMatches : wording.tooShort(n, ofHistory)];
  }
  if (sort === 'trend') return [wording.noTrend, ...notes];
  const hint = word === undefined ? undefined : wording.wordHints[unit];
  return [wording.noRows, ...(hint ? [hint] : []), ...rareNote(counted), ...notes];
}
