import { FileError, UserError } from '../../../support/errors.js';
import { splitLines } from '../../../support/files/text.js';
import { ownWords } from '../../own-words.js';
import { type FileMessage, importLimits, placed } from '../batch.js';
import type { Format, TextFile } from '../text-file.js';
import { wording } from '../wording.js';
import { keysByField } from './field-names.js';
import { RecordReader } from './record.js';
import { WrittenOut } from './written-out.js';

const DELIMITERS = [',', '\t', ';', '|'];
/** A title and notes may stand above the header. */
const MAX_HEADER_LINE = 20;
/** Excel's hint at the separator, or the fence of a table copied from Markdown. */
const NO_ROW = /^(?:sep=.?|```\w*)$/;
const EXPORTER_COLUMNS = ['author', 'content', 'authorid', 'date'];

interface Header {
  /** Counted from 1. */
  readonly line: number;
  readonly delimiter: string;
  /** How many of a message's fields it names. */
  readonly fields: number;
}

const isSheet = ({ extension }: TextFile): boolean => extension === 'csv' || extension === 'tsv';

/** The line that names the most fields, of those that name the text. */
function findHeader({ headLines }: TextFile): Header | undefined {
  let best: Header | undefined;
  for (const [index, line] of headLines.slice(0, MAX_HEADER_LINE).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = line.replaceAll('"', '').split(delimiter, 1000);
      // Further down a single column, コメント alone is a message, unless a blank row sets it apart.
      if (cells.length === 1 && index > 1 && /[^\s",]/.test(headLines[index - 1])) continue;
      const keys = keysByField(cells);
      const fields = Object.keys(keys).length + Number(cells.length > 1) / 2;
      const hasText = keys.text || cells.includes('Contents');
      if (hasText && fields > (best?.fields ?? 0)) best = { line: index + 1, delimiter, fields };
    }
  }
  return best;
}

/** CSV or TSV with a header row, DiscordChatExporter's included, or a single column without one. */
export const table: Format = {
  matches: (file) => isSheet(file) || (findHeader(file)?.fields ?? 0) >= 2,
  async *read(file) {
    const { CsvError, parse } = await import('csv-parse');
    const header = findHeader(file);
    const rows = await rowReader(file, header !== undefined);
    let messages: FileMessage[] = [];
    let rowLine = header?.line ?? 1;
    const parser = parse({
      delimiter: header?.delimiter ?? (file.head.includes('\t') ? '\t' : ','),
      record_delimiter: '\n',
      from_line: rowLine,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      max_record_size: importLimits.recordCharacters,
      on_record(cells: string[], { lines }) {
        const message = rows(cells);
        if (message) messages.push(message);
        rowLine = lines + 1;
        return null;
      },
    });
    // The callback of each write is given the error.
    parser.on('error', () => {}).resume();
    const feed = (text?: string): Promise<void> =>
      new Promise((resolve, reject) => {
        const done = (error?: Error | null): void => (error ? reject(error) : resolve());
        if (text === undefined) parser.end(done);
        else parser.write(text, done);
      });
    try {
      for await (const lines of splitLines(file.text(), file.name)) {
        await feed(`${lines.join('\n')}\n`);
        yield { messages };
        messages = [];
      }
      await feed();
      yield { messages };
    } catch (error) {
      throw error instanceof CsvError
        ? new FileError(file.name, rowLine, wording.openQuote)
        : placed(error, file.name, rowLine);
    }
  },
};

async function rowReader(
  file: TextFile,
  hasHeader: boolean,
): Promise<(cells: string[]) => FileMessage | undefined> {
  const times = await file.timeReader();
  const plain = new RecordReader(times);
  const writtenOut = new WrittenOut();
  const exported = new RecordReader(times, (text) => ownWords(writtenOut.undo(text), 'discord'));
  let names = hasHeader ? undefined : ['text'];
  let exporter: { author: number; content: number } | undefined;
  return (row) => {
    if (!names) {
      names = row.map((name) => name.trim());
      const plainNames = names.map((name) => name.toLowerCase().replace(/[\s_]/g, ''));
      const [author, content, ...others] = EXPORTER_COLUMNS.map((name) => plainNames.indexOf(name));
      if (Math.min(author, content, ...others) >= 0) exporter = { author, content };
    }
    const header = names;
    const cells = row.slice(0, row.findLastIndex((cell) => cell.trim()) + 1);
    // Joined files repeat their header.
    if (cells.every((cell, column) => cell.trim() === header[column]) || NO_ROW.test(cells.join()))
      return undefined;
    if (cells.length > header.length)
      throw new UserError(hasHeader ? wording.extraCells : wording.noHeader);
    const record = Object.fromEntries(header.map((name, column) => [name, cells[column] ?? '']));
    if (!exporter) return plain.read(record);
    const message = exported.read(record);
    const [author = '', content = ''] = [cells[exporter.author], cells[exporter.content]];
    return writtenOut.isFromMember(author, content, message?.time) ? message : undefined;
  };
}
