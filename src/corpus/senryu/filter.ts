import { countMorae } from '../../analyser/grammar/morae.js';
import { traitsOf } from '../../analyser/grammar/traits.js';
import type { Work } from '../../support/work.js';
import { IntegerCache } from '../number-cache.js';
import type { Stream } from '../stream.js';
import { BOUNDARY, cached, type Vocabulary } from '../vocabulary.js';
import { mayBeNoun } from './find.js';
import { COMPLETE, countsAfter, LINE_STARTS, MAX_MORAE } from './metre.js';

/** How a form can move the count of morae on. */
const enum Beats {
  /** A bit for each length that it may have. */
  Lengths = 0xff,
  Symbol = 1 << 8,
  /** A mark, or a word after a gap: a sentence may end and begin here. */
  Pause = 1 << 9,
  /** It may change the sound of the next word, or take it in. */
  Number = 1 << 10,
  BeginsLines = 1 << 11,
}

const beatsIn = cached((vocabulary) => new IntegerCache((form) => beatsOf(vocabulary, form)));

/**
 * A quick test of the message between two boundaries, which every senryu passes and few others do.
 * It follows all the counts of morae that the words so far could make, whichever way each is read.
 */
export function* metreFilter(stream: Stream): Work<(start: number, end: number) => boolean> {
  const { vocabulary } = stream;
  const beats = beatsIn(vocabulary);
  yield* beats.learnFirst(vocabulary.spellings.size);
  return (start, end) => {
    let counts = 1;
    let before = 0;
    for (let at = start + 1; at < end; at++) {
      const word = beats.get(stream.formAt(at));
      if (word & Beats.Pause) {
        if (counts & COMPLETE) return true;
        counts |= 1;
      }
      if (counts !== 0) counts = step(counts, word, before);
      before = word;
    }
    return (counts & COMPLETE) !== 0;
  };
}

function step(counts: number, word: number, before: number): number {
  let lengths = word & Beats.Lengths;
  if (before & Beats.Number) lengths = word & Beats.Symbol ? 1 : Beats.Lengths;
  const from = word & Beats.BeginsLines ? counts : counts & ~LINE_STARTS;
  let next = lengths & 1 ? counts : 0;
  for (lengths &= ~1; lengths !== 0; lengths &= lengths - 1) {
    next |= countsAfter(from, 31 - Math.clz32(lengths & -lengths));
  }
  return next;
}

function beatsOf(vocabulary: Vocabulary, form: number): number {
  if (form === BOUNDARY) return 0;
  const word = vocabulary.decode(form);
  const { surface } = word;
  const { symbol, independent, morae } = traitsOf(word, surface);
  const readings = vocabulary.analyser.waysToRead(vocabulary.entryOf(form), surface);
  let beats = readings ? 0 : Beats.Number | Beats.Lengths;
  for (const length of [morae, ...(symbol ? [] : (readings ?? []).map(countMorae))]) {
    if (length !== undefined && length <= MAX_MORAE) beats |= 1 << length;
  }
  if (symbol) beats |= Beats.Symbol;
  if (symbol || vocabulary.isSpaced(form)) beats |= Beats.Pause;
  return independent || mayBeNoun(word, surface) ? beats | Beats.BeginsLines : beats;
}
