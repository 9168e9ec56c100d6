import { countMorae } from '../../analyser/grammar/morae.js';
import { traitsOf } from '../../analyser/grammar/traits.js';
import { NumberCache } from '../number-cache.js';
import type { Stream } from '../stream.js';
import { cached, type Vocabulary } from '../vocabulary.js';
import { mayBeNoun } from './find.js';
import { beginsLine, fitsLine, TOTAL_MORAE } from './metre.js';

/** How a form can move the count of morae on. A set of counts is the bits of a number. */
interface Beats {
  /** In pairs: a length that it may have, and the counts from which it then fits a line. */
  readonly steps: readonly number[];
  /** The same for just after a number, which may change the sound of the next word or take it in. */
  readonly stepsAfterNumber: readonly number[];
  readonly isNumber: boolean;
  /** A mark, or a word after a gap: a sentence may end and begin here. */
  readonly isPause: boolean;
}

const ANY_LENGTH = [0, 1, 2, 3, 4, 5, 6, 7];
const COMPLETE = 1 << TOTAL_MORAE;

const beatsIn = cached(
  (vocabulary) =>
    new NumberCache(
      (form) => beatsOf(vocabulary, form),
      () => 56,
    ),
);

/**
 * A quick test of the message between two boundaries, which every senryu passes and few others do.
 * It follows all the counts of morae that the words so far could make, whichever way each is read.
 */
export function metreFilter(stream: Stream): (start: number, end: number) => boolean {
  const { vocabulary } = stream;
  const beats = beatsIn(vocabulary);
  return (start, end) => {
    let counts = 1;
    let afterNumber = false;
    for (let at = start + 1; at < end; at++) {
      const word = beats.get(stream.formAt(at));
      if (word.isPause) {
        if (counts & COMPLETE) return true;
        counts |= 1;
      }
      if (counts === 0) continue;
      const steps = afterNumber ? word.stepsAfterNumber : word.steps;
      let next = 0;
      for (let step = 0; step < steps.length; step += 2)
        next |= (counts & steps[step + 1]) << steps[step];
      counts = next;
      afterNumber = word.isNumber;
    }
    return (counts & COMPLETE) !== 0;
  };
}

function beatsOf(vocabulary: Vocabulary, form: number): Beats {
  const word = vocabulary.decode(form);
  const { surface } = word;
  const { symbol, independent, morae } = traitsOf(word, surface);
  const readings = vocabulary.analyser.waysToRead(vocabulary.entryOf(form), surface);
  const own = readings && [morae, ...(symbol ? [] : readings.map(countMorae))];
  const lengths = own ? [...new Set(own)].filter((length) => length !== undefined) : ANY_LENGTH;
  const beginsLines = independent || mayBeNoun(word, surface);
  return {
    steps: stepsOf(lengths, beginsLines),
    stepsAfterNumber: stepsOf(symbol ? [0] : ANY_LENGTH, beginsLines),
    isNumber: readings === undefined,
    isPause: symbol || vocabulary.isSpaced(form),
  };
}

/** Forms with the same lengths share their steps. */
const known = new Map<string, number[]>();

function stepsOf(lengths: readonly number[], beginsLines: boolean): number[] {
  const key = `${beginsLines} ${lengths.map((length) => Math.min(length, 8)).sort()}`;
  let steps = known.get(key);
  if (!steps) {
    steps = lengths.flatMap((length) => {
      let starts = 0;
      for (let from = 0; from <= TOTAL_MORAE; from++) {
        const mayStand = length === 0 || beginsLines || !beginsLine(from);
        if (mayStand && fitsLine(from, from + length)) starts |= 1 << from;
      }
      return starts === 0 ? [] : [length, starts];
    });
    known.set(key, steps);
  }
  return steps;
}
