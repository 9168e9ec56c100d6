import { nearness, type Sentence, WINDOW } from '../readings/classifier.js';
import type { Kanji } from '../readings/kanji.js';
import { END, namesOn, nearbyNames, START } from '../readings/names.js';
import { GAP } from '../readings/patterns.js';

/** One labelled use of a homograph. */
export interface Example {
  /** The homograph's name, and each competing reading's place in its table. */
  readonly name: string;
  readonly indexes: readonly number[];
  /** What each reading scores by the written cues, and which of them is right. */
  readonly scores: readonly number[];
  readonly right: number;
  readonly patterns: readonly (readonly [pattern: string, share: number])[];
  /** How much this example counts. */
  readonly trust: number;
}

const EPOCHS = 15;
const LEARNING_RATE = 0.3;
/** Pulls each weight towards 0, and so the whole towards the cues. */
const SHRINKAGE = 2;
/** An example that is right by this much teaches nothing, so cues that work are left as they are. */
const MARGIN = 2.5;

/** The patterns around a token that may be given a weight. */
export function patternsAt(
  { tokens, words }: Sentence,
  at: number,
  kanji: Kanji,
): Example['patterns'] {
  const touches = (n: number): boolean =>
    n > 0 && n < tokens.length && tokens[n - 1].end === tokens[n].start;
  const left = touches(at) ? namesOn('left', words[at - 1], kanji) : [START];
  const right = touches(at + 1) ? namesOn('right', words[at + 1], kanji) : [END];
  const farLeft = touches(at) && touches(at - 1) ? namesOn('left', words[at - 2], kanji) : [];
  const farRight = touches(at + 1) && touches(at + 2) ? namesOn('right', words[at + 2], kanji) : [];
  const patterns = [
    GAP,
    ...left.map((name) => name + GAP),
    ...right.map((name) => GAP + name),
    ...left.filter((name) => !name.includes('*')).map((name) => name + GAP + right[0]),
    ...farLeft.map((name) => name + left[0] + GAP),
    ...farRight.map((name) => GAP + right[0] + name),
  ].map((pattern): [string, number] => [pattern, 1]);
  for (const step of [-1, 1]) {
    let between = 0;
    for (let n = at + step; words[n] && Math.abs(n - at) <= WINDOW; n += step) {
      const nearby = nearbyNames(words[n]);
      for (const name of nearby) patterns.push([name, nearness(between)]);
      if (nearby.length > 0) between++;
    }
  }
  return patterns;
}

/**
 * A support vector machine on top of the cues' scores, by AdaGrad. Returns for each homograph, and each
 * of its patterns, a weight for each reading.
 */
export function learnWeights(
  examples: readonly Example[],
  shuffled: <Item>(items: readonly Item[]) => Item[],
): Map<string, Map<string, number[]>> {
  const learned = new Map<string, Map<string, number[]>>();
  const states = new Map<number[], { uses: number; squares: number[] }>();
  const rowOf = (name: string, pattern: string): number[] => {
    const rows = learned.get(name) ?? new Map<string, number[]>();
    const row = rows.get(pattern) ?? [];
    learned.set(name, rows.set(pattern, row));
    states.set(row, { uses: (states.get(row)?.uses ?? 0) + 1, squares: [] });
    return row;
  };
  const prepared = examples.map((example) => ({
    ...example,
    rows: example.patterns.map(([pattern, share]) => ({
      row: rowOf(example.name, pattern),
      share,
    })),
  }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { indexes, scores, right, rows, trust } of shuffled(prepared)) {
      const totals = indexes.map((index, n) =>
        rows.reduce(
          (sum, { row, share }) => sum + share * (row[index] ?? 0),
          scores[n] + (n === right ? 0 : MARGIN),
        ),
      );
      const rival =
        Math.max(...totals) > totals[right] ? totals.indexOf(Math.max(...totals)) : right;
      for (const { row, share } of rows) {
        const { uses, squares } = states.get(row) ?? { uses: 1, squares: [] };
        for (const [n, index] of indexes.entries()) {
          const weight = row[index] ?? 0;
          const slope =
            trust * share * (Number(n === rival) - Number(n === right)) +
            (SHRINKAGE * weight) / uses;
          squares[index] = (squares[index] ?? 0.5) + slope ** 2;
          row[index] = weight - (LEARNING_RATE * slope) / Math.sqrt(squares[index]);
        }
      }
    }
  }
  return learned;
}
