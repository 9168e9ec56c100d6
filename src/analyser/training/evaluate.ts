import { UserError } from '../../support/errors.js';
import type { Analyser } from '../analyser.js';
import { type TaggedSentence, type TaggedWord, withoutBlanks } from './tagged-sentence.js';
import { isUpos, toUpos } from './upos.js';

/** Each from 0 to 1. */
export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export interface Evaluation {
  /** A word is right if it begins and ends where a gold word does. */
  readonly segmentation: Score;
  /** It must have the gold word's `pos[0]` too. */
  readonly pos: Score;
  /** One side had universal tags and the other did not, so the other's were converted. */
  readonly convertedToUpos: boolean;
  readonly sentences: number;
  /** Sentences that the model has no path for. All their words count as missed. */
  readonly uncovered: number;
  readonly goldWords: number;
  readonly foundWords: number;
}

/** Analyses the raw text of each sentence, and compares the words with the gold ones. */
export function evaluate(analyser: Analyser, gold: Iterable<TaggedSentence>): Evaluation {
  const tally = { convertedToUpos: false, sentences: 0, uncovered: 0, goldWords: 0, foundWords: 0 };
  let rightSpans = 0;
  let rightTags = 0;
  for (const { text, words } of gold) {
    const tokens = ifCovered(() => analyser.tokenize(text));
    const expected = bySpan(words);
    const found = bySpan(tokens ?? []);
    tally.sentences++;
    tally.uncovered += tokens ? 0 : 1;
    tally.goldWords += expected.size;
    tally.foundWords += found.size;
    for (const [span, pos] of found) {
      const goldPos = expected.get(span);
      if (!goldPos) continue;
      const converts = isUpos(pos) !== isUpos(goldPos);
      tally.convertedToUpos ||= converts;
      rightSpans++;
      if (converts ? toUpos(pos) === toUpos(goldPos) : pos[0] === goldPos[0]) rightTags++;
    }
  }
  const score = (right: number): Score => ({
    precision: right && right / tally.foundWords,
    recall: right && right / tally.goldWords,
    f1: right && (2 * right) / (tally.foundWords + tally.goldWords),
  });
  return { segmentation: score(rightSpans), pos: score(rightTags), ...tally };
}

/** Undefined where the analyser refuses the text. */
export function ifCovered<Result>(analyse: () => Result): Result | undefined {
  try {
    return analyse();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** Spans leave white space out, since models and corpora differ on whether it is a word. */
function bySpan(words: readonly TaggedWord[]): Map<string, readonly string[]> {
  const spans = new Map<string, readonly string[]>();
  let start = 0;
  for (const { surface, pos } of words) {
    const { length } = withoutBlanks(surface);
    if (length > 0) spans.set(`${start}+${length}`, pos);
    start += length;
  }
  return spans;
}
