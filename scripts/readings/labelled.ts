/** The labelled text that readings are learned from. Every fifth sentence of a public set is left out. */

import { toKatakana } from '../../src/analyser/kana.js';
import type { Token } from '../../src/analyser/token.js';
import {
  asSpoken,
  kanaOf,
  parseSpoken,
  type SpokenText,
  wrongKana,
} from '../../src/analyser/training/score-readings.js';
import { packageFile } from '../../src/support/files/package.js';
import { readText } from '../../src/support/files/text.js';

export interface Labelled {
  readonly text: string;
  readonly trust: number;
  /** Which of these readings a token has, or -1 where the label does not say. */
  rightOf(tokens: readonly Token[], at: number, readings: readonly string[]): number;
}

const shared = (name: string): string => readText(packageFile(`../shared/data/${name}`));
const isTraining = (_: unknown, index: number): boolean => index % 5 !== 4;

/** The right reading is the one that brings the sentence nearest to its kana, and is there in full. */
function spoken({ text, kana }: SpokenText, trust: number): Labelled {
  const gold = asSpoken(kana);
  return {
    text,
    trust,
    rightOf(tokens, at, readings) {
      const [before, after] = [kanaOf(tokens.slice(0, at)), kanaOf(tokens.slice(at + 1))];
      const wrong = (reading: string): number =>
        wrongKana(asSpoken(before + reading + after), gold);
      const errors = readings.map(wrong);
      const best = errors.indexOf(Math.min(...errors));
      const isWhole = wrong('') - errors[best] === readings[best].length;
      return isWhole && errors.lastIndexOf(errors[best]) === best ? best : -1;
    },
  };
}

/** `marks` gives, by offset, the kana that the word there begins with. */
function marked(text: string, marks: ReadonlyMap<number, string>, trust: number): Labelled {
  return {
    text,
    trust,
    rightOf(tokens, at, readings) {
      const kana = marks.get(tokens[at].start);
      if (kana === undefined) return -1;
      return readings.includes(kana)
        ? readings.indexOf(kana)
        : readings.findIndex((reading) => reading.startsWith(kana));
    },
  };
}

export function wikipedia(): SpokenText[] {
  return ['train', 'dev'].flatMap((name) =>
    shared(`wikipedia/${name}.tsv`)
      .trim()
      .split('\n\n')
      .filter(isTraining)
      .map((sentence) => {
        const rows = sentence.split('\n').map((line) => line.split('\t'));
        // A word with two readings (ほか/た) stays as it is written, and so teaches nothing.
        return {
          text: rows.map((row) => row[1]).join(''),
          kana: rows.map((row) => row[row[2].includes('/') ? 1 : 2]).join(''),
        };
      }),
  );
}

/** Our own sentences, marked as in お腹が[空:す]いた. */
function examples(): Labelled[] {
  return readText(packageFile('scripts/readings/examples.txt'))
    .replace(/^# .*/gm, '')
    .split(/\s+/)
    .map((line) => {
      const marks = new Map<number, string>();
      let removed = 0;
      const text = line.replace(/\[(.+?):(.+?)\]/g, (all, word, kana, at) => {
        marks.set(at - removed, toKatakana(kana));
        removed += all.length - word.length;
        return word;
      });
      return marked(text, marks, 2);
    });
}

/** Places in the shared chat and forum text: a file, then lines of a line number and offset:kana. */
function occurrences(): Labelled[] {
  const [, ...files] = readText(packageFile('scripts/readings/occurrences.txt')).split(/^@/m);
  return files.flatMap((part) => {
    const [name, ...rows] = part.trim().split('\n');
    const lines = shared(name).split('\n');
    return rows.map((row) => {
      const [number, ...cells] = row.split(' ');
      const line = lines[Number(number) - 1];
      const marks = cells
        .map((cell) => cell.split(':'))
        .map(([at, kana]) => [Number(at), toKatakana(kana)] as const);
      return marked(name.endsWith('.jsonl') ? JSON.parse(line).text : line, new Map(marks), 2);
    });
  });
}

export function labelledText(): Labelled[] {
  const readAloud = ['jsut', 'ita'].flatMap((name) =>
    parseSpoken({ name, text: shared(`readings/${name}.jsonl`) }).filter(isTraining),
  );
  return [
    ...readAloud.map((sentence) => spoken(sentence, 1)),
    // An encyclopaedia's readings are more formal than chat's.
    ...wikipedia().map((sentence) => spoken(sentence, 0.1)),
    ...examples(),
    ...occurrences(),
  ];
}
