import type { Command as Cli } from 'commander';
import { barChart, MAX_BARS } from '../../commands/ngram/chart.js';
import { csvWriter } from '../../commands/ngram/csv.js';
import { ngram } from '../../commands/ngram/index.js';
import { listing } from '../../commands/ngram/listing.js';
import { type Counted, inModelTerms, type options } from '../../commands/ngram/query.js';
import { withoutBarred } from '../../commands/ngram/wording.js';
import { NgramCounter, type NgramRow, type NgramTable } from '../corpus/ngram/table.js';
import { readMessages } from '../history/import/read.js';
import { UsageError } from '../support/errors.js';
import { lineBatches } from '../support/files/text.js';
import { atOnce } from '../support/work.js';
import { declare, type OperatorCall } from './declared.js';
import { addSourceFlags, hasSource, openSource } from './history-source.js';
import { write } from './output.js';

type Call = OperatorCall<typeof options>;

const ROWS_PER_WRITE = 2000;

export function define(cli: Cli): void {
  addSourceFlags(declare(cli, ngram, { formats: ['table', 'json', 'csv'], out: true }, print));
  cli.description(
    'Count the n-grams of a text, of standard input (a message a line), or of a history',
  );
}

async function print(call: Call): Promise<void> {
  const { values: query, flags, locale } = call;
  if (flags.out && flags.format !== 'table') {
    throw new UsageError(
      '--out draws a bar chart of the table; redirect JSON or CSV with > instead.',
    );
  }
  const counted = await count(call);
  const { table } = counted;
  if (flags.format === 'table') {
    const rows = atOnce(table.take(flags.out ? Math.min(query.top, MAX_BARS) : query.top));
    const picture = flags.out ? [await barChart(counted, rows, query, locale)] : [];
    return call.print({ blocks: [...listing(counted, rows, query, locale), ...picture] });
  }
  const batches = rowBatches(table, call.given('top') ? query.top : Infinity);
  if (flags.format === 'json') return printJson(table, batches);
  const toCsv = await csvWriter(query);
  for (const rows of batches) await write(toCsv(rows));
}

async function count(call: Call): Promise<Counted> {
  const query = inModelTerms(call.values);
  const counter = new NgramCounter(query, call.analyser);
  if (call.given('text')) {
    if (hasSource(call)) throw new UsageError('Give a text or a history to count, not both.');
    if (query.text === undefined) throw new UsageError('The text is empty.');
    counter.add(query.text);
  } else if (typeof call.flags.from === 'string') {
    for await (const { messages } of readMessages(call.flags.from)) {
      for (const { text } of messages) counter.add(text);
    }
  } else if (hasSource(call)) {
    const { corpus, barredWords } = await openSource(call);
    const table = atOnce(NgramCounter.ofCorpus(corpus, { ...query, barredWords }));
    return { table, notes: barredWords.length > 0 ? [withoutBarred] : [] };
  } else {
    if (process.stdin.isTTY) {
      throw new UsageError('Give a text, pipe one in, or name a history with --from or --channel.');
    }
    for await (const lines of lineBatches(process.stdin, 'standard input')) {
      for (const line of lines) counter.add(line);
    }
  }
  return { table: atOnce(counter.table()), notes: [] };
}

/** At least one batch, though it may be empty. */
function* rowBatches(table: NgramTable, limit: number): Generator<NgramRow[]> {
  let left = limit;
  do {
    const rows = atOnce(table.take(Math.min(left, ROWS_PER_WRITE)));
    left -= rows.length;
    yield rows;
  } while (left > 0 && table.hasMore);
}

/** One object, written in parts: millions of rows would not fit in a string. */
async function printJson(table: NgramTable, batches: Iterable<NgramRow[]>): Promise<void> {
  const { n, unit, total, distinct } = table;
  await write(`${JSON.stringify({ n, unit, total, distinct }).slice(0, -1)},"rows":[`);
  let separator = '';
  for (const rows of batches) {
    if (rows.length === 0) continue;
    await write(separator + JSON.stringify(rows).slice(1, -1));
    separator = ',';
  }
  await write(']}\n');
}
