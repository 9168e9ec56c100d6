import type { Occurrences } from '../corpus/occurrences.js';
import { STRIDE } from '../corpus/stream.js';
import type { Work } from '../work.js';
import type { Chain } from './chain.js';

/** No more words in a row than this may come from one message… */
export const MAX_COPIED_WORDS = 8;
/** …nor more than this share of a sentence, which rules out a whole message too. */
const MAX_COPIED_SHARE = 0.7;

/** Whether a long run of these words stands in any one message. */
export function* isCopy(
  everyone: Chain,
  words: readonly number[],
  maxWords: number,
): Work<boolean> {
  const length = Math.min(maxWords, Math.round(MAX_COPIED_SHARE * words.length)) + 1;
  if (length > words.length) return true;
  const width = Math.min(everyone.order, length);
  const parts: Occurrences[] = [];
  for (let at = 0; at + width <= words.length; at++) {
    parts.push(everyone.find(words.slice(at, at + width)));
  }
  // A copied run holds each of its parts, so it is enough to look around the rarest one.
  let searched = -1;
  for (let start = 0; start + length <= words.length; start++) {
    if (searched >= start) continue;
    let rarest = start;
    for (let at = start + 1; at + width <= start + length; at++) {
      if (parts[at].count <= parts[rarest].count) rarest = at;
    }
    for (let first = 0; first < parts[rarest].count; first += STRIDE) {
      if (first > 0) yield;
      if (extendsTo(everyone, words, rarest, parts[rarest], first, length)) return true;
    }
    searched = rarest;
  }
  return false;
}

/** Whether the match at `words[at]` reaches `length` words at one of a stride of occurrences. */
function extendsTo(
  { stream }: Chain,
  words: readonly number[],
  at: number,
  occurrences: Occurrences,
  first: number,
  length: number,
): boolean {
  const last = Math.min(first + STRIDE, occurrences.count);
  for (let rank = first; rank < last; rank++) {
    const origin = occurrences.at(rank) - at;
    let from = at;
    let to = at + 1;
    while (from > 0 && stream.wordAt(origin + from - 1) === words[from - 1]) from--;
    while (to < words.length && stream.wordAt(origin + to) === words[to]) to++;
    if (to - from >= length) return true;
  }
  return false;
}
