import { NONE } from '../vocabulary.js';
import type { Half } from './halves.js';
import { copyAllowance, MAX_COPIED_WORDS } from './novelty.js';
import type { Sentence } from './sentence.js';
import type { Standard, Style } from './style.js';
import type { Side } from './walk.js';

/** Where the words of a sentence from `from` up to `to` must end, to do as the other half; else NONE. */
export type Fit = (sentence: Sentence, from: number, to: number) => number;

/** No longer tail could be new, with the marks that may close it. */
const MAX_WORDS = MAX_COPIED_WORDS + 2;

/** Any turn but the last needs only a head that could begin the text, for the tail may yet change. */
export function passingFit(kept: Half, style: Style): Fit | undefined {
  const canBegin = ({ roles }: Sentence, from: number, to: number): boolean =>
    style.measure(roles, from, to, -1) >= 0;
  if (kept.side > 0) return (there, from, to) => (canBegin(there, from, to) ? to : NONE);
  return canBegin(kept.sentence, kept.from, kept.to) ? (_there, _from, to) => to : undefined;
}

/** The last turn must give a text of the right size, which is not mostly from one message. */
export function finishingFit(
  { sentence, from, to, side }: Half,
  style: Style,
  standard: Standard,
  givenWords: number,
): Fit | undefined {
  const { grammar, minSize } = standard;
  const size = style.measure(sentence.roles, from, to, side);
  if (!(size >= minSize / 4) || (side > 0 && grammar !== 'none' && !sentence.endsWell))
    return undefined;
  const own = runsIn(sentence, from, to, side);
  const maxRun = MAX_COPIED_WORDS + Math.max(0, givenWords - 1);
  if (own.run > maxRun) return undefined;
  const room = style.room(standard, size, givenWords);
  const isTail = side < 0;
  return (there, start, end) => {
    // The two messages may also share the word after the turn.
    const ownRun = own.run + (isTail && sentence.roles[to]?.id === there.roles[start]?.id ? 1 : 0);
    // A tail that is too long may stop early.
    const earliest = isTail && grammar === 'strict' ? Math.min(start + 1, end) : end;
    for (
      let last = Math.max(earliest, Math.min(end, start + MAX_WORDS));
      last >= earliest;
      last--
    ) {
      if (isTail && grammar !== 'none' && !there.canEndAt(last, start)) continue;
      const more = style.measure(there.roles, start, last, isTail ? 1 : -1);
      if (size + more < minSize) return NONE;
      if (!(more <= room)) continue;
      const { words, run } = runsIn(there, start, last, isTail ? 1 : -1);
      if (Math.max(ownRun, run) <= copyAllowance(own.words + words, maxRun)) return last;
    }
    return NONE;
  };
}

/** How many words a half has besides closing marks, and the most in a row from one message. */
function runsIn(
  { positions, roles }: Sentence,
  from: number,
  end: number,
  side: Side,
): { words: number; run: number } {
  let to = end;
  while (side > 0 && to > from && roles[to - 1].symbol) to--;
  // The word at a turn belongs to both messages.
  let run = side < 0 ? 0 : 1;
  let longest = run;
  for (let at = from; at < to; at++) {
    run = at === from || positions[at] === positions[at - 1] + 1 ? run + 1 : 2;
    longest = Math.max(longest, run);
  }
  return { words: to - from, run: longest };
}
