import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { DAY_MS } from '../../src/corpus/period.js';
import { coinedWord, messages, messagesOfLength, sharedFile } from './messages.js';
import { scratchFile } from './processes.js';

const PIECE_LENGTH = 1 << 20;

/** Writes a scratch file, unless an earlier section has. */
export function linesFile(name: string, lines: Iterable<string>): string {
  const [file, draft] = [scratchFile(name), scratchFile('draft')];
  if (existsSync(file)) return file;
  writeFileSync(draft, '');
  let piece = '';
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    appendFileSync(draft, piece);
    piece = '';
  }
  appendFileSync(draft, piece);
  renameSync(draft, file);
  return file;
}

export const messagesFile = (count: number): string =>
  linesFile(`${count}-messages.txt`, messages(count));

/** JSON Lines with no ids, spread evenly over the year up to now. */
export function datedFile(count: number): string {
  const [now, step] = [Date.now(), (365 * DAY_MS) / count];
  function* lines(): Generator<string> {
    let left = count;
    for (const text of messages(count)) {
      yield JSON.stringify({ text, time: new Date(now - left-- * step) });
    }
  }
  return linesFile(`${count}-dated.jsonl`, lines());
}

export const charactersFile = (count: number): string =>
  linesFile(`${count}-characters.txt`, messagesOfLength(count));

/** The first sentences of the UD Japanese GSD training set. */
export function taggedFile(count: number): string {
  const sentences = readFileSync(sharedFile('ud-gsd/train.conllu'), 'utf8').split('\n\n');
  const blocks = sentences.slice(0, count).map((sentence) => `${sentence}\n`);
  return linesFile(`${count}-sentences.conllu`, blocks);
}

export function wordsFile(count: number): string {
  const words = Array.from({ length: count }, (_, rank) => coinedWord(rank));
  return linesFile(`${count}-words.txt`, words);
}
