import { defineCommand } from '../../src/bot/command.js';
import type { NgramRow } from '../../src/corpus/ngram/table.js';
import { FOR_SPREADSHEETS } from '../../src/support/csv.js';
import { UserError } from '../../src/support/errors.js';
import { inSlices, type Work } from '../../src/support/work.js';
import { rareNote } from './listing.js';
import { count, options, type Query } from './query.js';
import { csvRows, descriptions, withoutFigures } from './wording.js';

/** Under the 10 MiB that Discord takes, with room for the last batch of rows. */
const MAX_FILE_BYTES = 8 * 2 ** 20;
const ROWS_PER_PAUSE = 500;

const SCORES = { count: [], collocation: ['logDice'], trend: ['baseline', 'rise', 'trend'] };

/** Writes rows as Japanese Excel reads them: UTF-8 with a byte order mark, and CRLF. */
export async function csvWriter({ sort }: Query): Promise<(rows: readonly NgramRow[]) => string> {
  const { stringify } = await import('csv-stringify/sync');
  const columns = ['gram', 'count', 'frequency', ...SCORES[sort]];
  let first = true;
  return (rows) => {
    const text = stringify([...rows], {
      ...FOR_SPREADSHEETS,
      columns,
      header: first,
      bom: first,
    });
    first = false;
    return text;
  };
}

export const csv = defineCommand({
  name: 'csv',
  japaneseName: 'csv',
  description: descriptions.csv,
  buttonOnly: true,
  anywhere: true,
  options,

  async run(query, request) {
    const counted = await count(query, request, Infinity);
    if (counted.withoutFigures) throw new UserError(withoutFigures);
    const { table, title, notes, ofHistory } = counted;
    const { say } = request;
    const write = await csvWriter(query);
    const parts: Buffer[] = [];
    let written = 0;
    function* writeAll(): Work<void> {
      let size = 0;
      do {
        const rows = yield* table.take(ROWS_PER_PAUSE);
        const part = Buffer.from(write(rows));
        parts.push(part);
        size += part.length;
        written += rows.length;
        yield;
      } while (table.hasMore && size < MAX_FILE_BYTES);
    }
    await inSlices(writeAll());
    const { hasMore } = table;
    const remarks = [csvRows(written, hasMore), ...(hasMore ? [] : rareNote(counted)), ...notes];
    return {
      private: ofHistory,
      blocks: [
        { kind: 'heading', text: say(title) },
        { kind: 'note', text: remarks.map(say).join('\n') },
        { kind: 'file', name: `${table.unit}-${table.n}-grams.csv`, bytes: Buffer.concat(parts) },
      ],
    };
  },
});
