import type { Command as Cli } from 'commander';
import { csvWriter } from '../../commands/ngram/csv.js';
import { ngram } from '../../commands/ngram/index.js';
import { listing } from '../../commands/ngram/listing.js';
import {
  type Counted,
  count,
  countedText,
  type options,
  optionsOf,
} from '../../commands/ngram/query.js';
import { needsHistory } from '../corpus/ngram/options.js';
import type { NgramRow, NgramTable } from '../corpus/ngram/table.js';
import { TextCounter } from '../corpus/ngram/texts.js';
import { UsageError } from '../support/errors.js';
import { readLines } from '../support/files/text.js';
import { atOnce } from '../support/work.js';
import { declare, type OperatorCall } from './declared.js';
import { addSourceFlags, hasSource, openSource, readFrom } from './history-source.js';
import { say, write } from './output.js';

type Call = OperatorCall<typeof options>;

const ROWS_PER_WRITE = 2000;

const wording = {
  outNeedsTable: {
    ja: '--out は表を絵にします。JSON や CSV は > でファイルに保存してください。',
    en: '--out draws a picture of the table; redirect JSON or CSV with > instead.',
  },
  viewNeedsOut: {
    ja: 'グラフとワードクラウドは画像です。--out で保存先を指定してください。',
    en: 'A chart or a cloud is a picture: name a file for it with --out.',
  },
  twoSources: {
    ja: '数えるのは、テキストか履歴のどちらか一方にしてください。',
    en: 'Give a text or a history to count, not both.',
  },
  emptyText: { ja: 'テキストが空です。', en: 'The text is empty.' },
  noInput: {
    ja: 'テキストを引数かパイプで渡すか、--from か --channel で履歴を指定してください。',
    en: 'Give a text, pipe one in, or name a history with --from or --channel.',
  },
};

export function define(cli: Cli): void {
  addSourceFlags(declare(cli, ngram, { formats: ['table', 'json', 'csv'], out: true }, run));
  cli.description(
    say({
      ja: '文章、標準入力（1 行が 1 メッセージ）、または履歴の n-gram を数えます',
      en: 'Count the n-grams of a text, of standard input (a message a line), or of a history',
    }),
  );
}

async function run(call: Call): Promise<void> {
  const { values: query, flags } = call;
  if (flags.out && flags.format !== 'table') throw new UsageError(wording.outNeedsTable);
  if (query.view !== 'table' && flags.format === 'table' && !flags.out) {
    throw new UsageError(wording.viewNeedsOut);
  }
  if (call.given('text') && hasSource(call)) throw new UsageError(wording.twoSources);
  if (call.given('text') && query.text === undefined) throw new UsageError(wording.emptyText);
  const options = optionsOf(query);
  if (flags.channel !== undefined || (hasSource(call) && needsHistory(options))) {
    const request = call.request(() => openSource(call));
    // JSON tells how many different n-grams there are, and so needs them all counted.
    const rows = { table: query.top, csv: query.top ?? Infinity, json: Infinity }[flags.format];
    return print(await count(query, request, rows), call);
  }
  // Anything else is counted as it is read, so that its size does not matter.
  const counter = await countTexts(call, () => new TextCounter(options, call.analyser));
  return print(countedText(atOnce(counter.table()), options), call);
}

async function countTexts(call: Call, newCounter: () => TextCounter): Promise<TextCounter> {
  if (hasSource(call)) {
    const sink = await readFrom(call, () => {
      const counter = newCounter();
      return { counter, add: (_key: number, text: string) => counter.add(text) };
    });
    return sink.counter;
  }
  const { text } = call.values;
  if (text === undefined && process.stdin.isTTY) throw new UsageError(wording.noInput);
  const counter = newCounter();
  const batches = text === undefined ? readLines(undefined, call.flags.charset) : [[text]];
  for await (const lines of batches) for (const line of lines) counter.add(line);
  return counter;
}

async function print(counted: Counted, call: Call): Promise<void> {
  const { values: query, flags } = call;
  if (flags.format === 'table') {
    const view = flags.out && query.view === 'table' ? 'chart' : query.view;
    return call.print(await listing(counted, { ...query, view }, call.request()));
  }
  const batches = rowBatches(counted.table, query.top ?? Infinity);
  if (flags.format === 'json') return printJson(counted.table, batches);
  const toCsv = await csvWriter(query);
  for (const rows of batches) await write(toCsv(rows));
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
