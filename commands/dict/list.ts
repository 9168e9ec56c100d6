import { type UserWord, wordClasses } from '../../src/analyser/dictionary/user-word.js';
import { defineCommand, type Request } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import type { Table } from '../../src/bot/reply.js';
import { FOR_SPREADSHEETS } from '../../src/support/csv.js';
import { columns, list as wording } from './wording.js';

const HEADER = [columns.word, columns.reading, columns.class];

export const list = defineCommand({
  name: 'dict list',
  japaneseName: '一覧',
  description: wording.description,
  options: {
    view: {
      type: 'choice',
      choices: { table: '表', csv: 'CSVファイル' },
      default: 'table',
      positional: true,
      japaneseName: '表示',
      description: wording.view,
    },
  },
  private: true,
  async run({ view }, { controls, say }) {
    const words = await controls().words();
    if (words.length === 0) return plainReply(say(wording.none));
    const heading = { kind: 'heading', text: say(wording.heading(words.length)) } as const;
    if (view === 'table') {
      return {
        blocks: [heading, wordTable(words.toReversed(), say)],
        buttons: [{ label: say(wording.export), command: 'dict list', values: { view: 'csv' } }],
      };
    }
    const { stringify } = await import('csv-stringify/sync');
    const csv = stringify([HEADER.map(say), ...wordTable(words, say).rows], FOR_SPREADSHEETS);
    return {
      blocks: [
        heading,
        { kind: 'note', text: say(wording.exported) },
        { kind: 'file', name: 'words.csv', bytes: Buffer.from(csv) },
      ],
    };
  },
});

export function wordTable(words: readonly UserWord[], say: Request['say']): Table {
  return {
    kind: 'table',
    columns: HEADER.map((title) => ({ title: say(title), maxWidth: 14 })),
    rows: words.map((entry) => [entry.word, entry.reading, say(wordClasses[entry.class])]),
  };
}
