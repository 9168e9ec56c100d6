import type { Wording } from '../../support/wording.js';
import { forEachLine, type SourceFile } from '../dictionary/source.js';
import { toKatakana } from '../kana.js';
import { GAP, MAX_READINGS, NEARBY } from './patterns.js';

/** Reads the tables of homographs, whose format data/readings/README.md explains. */

export interface Candidate {
  /** As written in the table: 降-る, with a mark before the ending of a word that conjugates. */
  readonly word: string;
  /** `OWN_READING` stands for whichever the dictionary gives. */
  readonly reading: string;
  readonly closeness: number;
}

export interface CueSet {
  /** Its words as written, with / between other spellings. The first candidate is the usual one. */
  readonly name: string;
  readonly candidates: Candidate[];
  /** A weight for each candidate. */
  readonly patterns: Map<string, number[]>;
}

/** By the ? after a reading. With one, it must have some evidence to be offered. */
const CLOSENESS = [0, 2, 4.5];

/** A later file may add readings and cues to a word of an earlier one. */
export function parseCues(files: readonly SourceFile[]): CueSet[] {
  const sets = new Map<string, CueSet>();
  for (const file of files) {
    // An indented line goes on with the word above. Its line end is kept, so that lines count right.
    const text = file.text.replace(
      /^.+(?:\n[ \t].*)+/gm,
      (lines) => lines.replaceAll('\n', '') + lines.replace(/[^\n]/g, ''),
    );
    forEachLine({ ...file, text }, (line, fail) => {
      if (line.startsWith('# ')) return;
      const [name, ...cells] = line.trim().split(/\s+/);
      const set = sets.get(name) ?? { name, candidates: [], patterns: new Map() };
      sets.set(name, set);
      for (const part of cells.join(' ').split(' | ')) addCandidate(set, part.split(' '), fail);
    });
  }
  for (const { candidates, patterns } of sets.values()) {
    for (const [pattern, row] of patterns) {
      patterns.set(
        pattern,
        candidates.map((_, n) => row[n] ?? 0),
      );
    }
  }
  return [...sets.values()];
}

/** The cells are a word if it is not the set's own, a reading, and that reading's cues. */
function addCandidate(
  { name, candidates, patterns }: CueSet,
  cells: string[],
  fail: (problem: Wording) => never,
): void {
  const word = /[-+]/.test(cells[0]) ? cells.shift() : undefined;
  const [, kana, marks] =
    /^([ぁ-ー.]+|\*)(\?{0,2})$/.exec(cells.shift() ?? '') ??
    fail({ ja: '読みは仮名で書いてください', en: 'expected a reading in kana' });
  const reading = toKatakana(kana);
  let index = candidates.findIndex(
    (known) => known.reading.replace('.', '') === reading.replace('.', ''),
  );
  if (index < 0)
    index =
      candidates.push({ word: word ?? name, reading, closeness: CLOSENESS[marks.length] }) - 1;
  if (index === MAX_READINGS)
    fail({
      ja: `一つの単語の読みは ${MAX_READINGS} 個までです`,
      en: `a word may have ${MAX_READINGS} readings`,
    });
  for (const cue of cells) {
    const [pattern, weight] = parseCue(cue);
    const row = patterns.get(pattern) ?? [];
    row[index] = (row[index] ?? 0) + weight;
    patterns.set(pattern, row);
  }
}

function parseCue(cue: string): [pattern: string, weight: number] {
  const [, text, mark, given] = /^(.*?)(?:(!+|\?)|=(-?[\d.]+))?$/.exec(cue) ?? [];
  const pattern = text.includes(GAP) ? text : NEARBY + text;
  if (given) return [pattern, Number(given)];
  return [pattern, usualWeight(pattern) * (mark === '?' ? 0.5 : 1 + (mark?.length ?? 0))];
}

/** Any one cue outweighs the usual reading's head start, and the more it says, the more it weighs. */
function usualWeight(pattern: string): number {
  if (pattern === GAP) return 1;
  if (pattern.startsWith(NEARBY)) return 3.5;
  const parts = pattern.replace(/[_*[\]]/g, '').match(/\{\w+\}|./gu) ?? [];
  const said = parts.map((part): number =>
    /^[A-Z^$]$/.test(part) ? 0.5 : /^[ぁ-ー、]$/.test(part) ? 1 : 2,
  );
  return Math.min(8, 2 + said.reduce((sum, weight) => sum + weight, 0));
}
