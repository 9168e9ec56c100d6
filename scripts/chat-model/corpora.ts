import { join } from 'node:path';
import { readText } from '../../src/support/files/text.js';

/** A text to learn from, with what people have said of it. */
export interface Sample {
  readonly text: string;
  readonly style: 'chat' | 'rough' | 'written';
  readonly kana?: string;
  /** Where its phrases begin. */
  readonly cuts?: readonly number[];
}

/** Every fifth item of every corpus is kept for testing. */
const forTraining = <Item>(items: Item[]): Item[] => items.filter((_, n) => n % 5 !== 4);

/** The last tenth of each chat corpus is what the hmm model is tested on. */
const SHARE_OF_CHAT = 0.9;

/** The training part of the corpora that NOTICE.md lists, from the folder that holds them. */
export function readSamples(folder: string): Sample[] {
  const read = (path: string, separator: string): string[] =>
    forTraining(readText(join(folder, path)).trimEnd().split(separator));
  const jsonLines = (path: string): { text: string; kana?: string }[] =>
    read(path, '\n').map((line) => JSON.parse(line));
  const tables = (path: string): string[][][] =>
    read(path, '\n\n').map((block) => block.split('\n').map((line) => line.split('\t')));
  // White space ends a clause, so each part is a text of its own.
  const clauses = (texts: string[], style: Sample['style']): Sample[] =>
    texts.flatMap((text) => text.match(/\S+/g) ?? []).map((text) => ({ text, style }));

  const chat = ['two', 'three']
    .map((size) => jsonLines(`chat/${size}-person.jsonl`))
    .flatMap((lines) => lines.slice(0, lines.length * SHARE_OF_CHAT))
    .map(({ text }) => text)
    .filter((text) => !/[<＊]/.test(text));
  const gsd = tables('ud-gsd/train.conllu').map((rows) => rows.map((row) => row[1]).join(''));
  const spoken = [...jsonLines('readings/jsut.jsonl'), ...jsonLines('readings/ita.jsonl')];
  return [
    ...clauses(read('forum/posts.txt', '\n'), 'rough'),
    ...clauses([...new Set(chat)], 'chat'),
    ...clauses(gsd, 'written'),
    ...spoken.map((line): Sample => ({ ...line, style: 'written' })),
    ...tables('wikipedia/train.tsv').map(fromWikipedia),
  ];
}

function fromWikipedia(rows: string[][]): Sample {
  const sample = { text: '', kana: '', cuts: [] as number[], style: 'written' as const };
  for (const [phrase, surface, reading] of rows) {
    if (phrase === 'B') sample.cuts.push(sample.text.length);
    sample.text += surface.trim();
    sample.kana += reading.trim().replace(/(?<=.)\/.+/, '');
  }
  return sample;
}
