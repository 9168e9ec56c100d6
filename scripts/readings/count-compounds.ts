/** Remakes data/readings/compounds.tsv from Debian's `edict`: `npx tsx scripts/readings/count-compounds.ts`. */

import { KANJI, Kanji, type Piece } from '../../src/analyser/readings/kanji.js';
import { clipped, plosive } from '../../src/analyser/readings/sounds.js';
import { rowsOf, sortedLines, tableOf } from '../../src/analyser/readings/table.js';
import { groupBy } from '../../src/support/arrays.js';
import { packageFile } from '../../src/support/files/package.js';
import { readText, writeWhole } from '../../src/support/files/text.js';
import { readEdict } from '../edict.js';

/** In the order of `Place`. */
const PLACES = ['first', 'last', 'prefix', 'suffix'] as const;
const HEADER = `# How each kanji is read in compounds: as ${PLACES.join(', ')}. Each is on/kun/log-odds of on.
# Counted in EDICT (the Electronic Dictionary Research and Development Group, CC BY-SA 4.0) by
# scripts/readings/count-compounds.ts.
`;

const kanji = new Kanji(tableOf(rowsOf(readText(packageFile('data/readings/kanji.tsv')))));
const entries = readEdict().filter(
  ({ word, senses }) => /^[\p{sc=Han}ァ-ー]+$/u.test(word) && !/^\/\((ok|ik|oK|iK)\)/.test(senses),
);
const words = new Set(entries.map(({ word, reading }) => `${word} ${reading}`));

/** Whether these pieces are a word by themselves. Katakana always are. */
function isWord(pieces: readonly Piece[]): boolean {
  const text = pieces.map((piece) => piece.text).join('');
  const reading = pieces.map((piece) => piece.reading).join('');
  return text.length > 1 && (!KANJI.test(text) || words.has(`${text} ${reading}`));
}

/** Undoes what a neighbour did to an on reading, since the reader does that again. */
function plain({ text, reading, isOn }: Piece): string {
  const base = kanji.readingsOf(text).on.find((on) => [clipped(on), plosive(on)].includes(reading));
  return (isOn && base) || reading;
}

const uses: { piece: Piece; place: (typeof PLACES)[number] }[] = [];
for (const { word, reading } of entries) {
  const pieces = kanji.split(word, reading);
  if (!pieces || pieces.length < 2) continue;
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  if (word.length === 2)
    uses.push({ piece: first, place: 'first' }, { piece: last, place: 'last' });
  if (isWord(pieces.slice(0, -1))) uses.push({ piece: last, place: 'suffix' });
  else if (isWord(pieces.slice(1))) uses.push({ piece: first, place: 'prefix' });
}

function habitOf(pieces: readonly Piece[]): string {
  if (pieces.length === 0) return '';
  const [on, kun] = [true, false].map((isOn) => pieces.filter((piece) => piece.isOn === isOn));
  const commonest = (some: Piece[]): string =>
    [...groupBy(some, plain)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? '';
  const odds = Math.log((on.length + 0.4) / (kun.length + 0.4));
  return `${commonest(on)}/${commonest(kun)}/${Number(odds.toFixed(1))}`;
}

const byKanji = groupBy(
  uses.filter(({ piece }) => piece.isOn !== undefined && piece.text !== '々'),
  ({ piece }) => piece.text,
);
const rows = Array.from(byKanji, ([text, own]): [string, string] => {
  const habits = PLACES.map((place) =>
    habitOf(own.filter((use) => use.place === place).map(({ piece }) => piece)),
  );
  return [text, habits.join('\t').trimEnd()];
});
writeWhole(packageFile('data/readings/compounds.tsv'), HEADER + sortedLines(rows));
