import type { Work } from '../../support/work.js';
import type { MarkovChain } from './chain.js';

/** No more words in a row than this may come from one message… */
export const MAX_COPIED_WORDS = 8;
/** …nor more than this share of a sentence, which rules out a whole message too. */
const MAX_COPIED_SHARE = 0.7;

/** How many words in a row may come from one message, in a sentence of this length. */
export function copyAllowance(length: number, maxCopiedWords = MAX_COPIED_WORDS): number {
  return Math.min(maxCopiedWords, Math.round(MAX_COPIED_SHARE * length));
}

export interface Draft {
  readonly words: readonly number[];
  /** The words from the first to the last that is no symbol. Another emoji makes nothing new. */
  readonly said: { readonly from: number; readonly to: number };
  readonly maxCopiedWords: number;
}

/** How many occurrences a search has looked at. */
export interface Effort {
  read: number;
}

type IsLong = (from: number, to: number) => boolean;

/** Whether a long run of a draft's words stands in any one message. */
export function* isCopy(
  everyone: MarkovChain,
  { words, said, maxCopiedWords }: Draft,
  effort: Effort,
): Work<boolean> {
  const ofAll = copyAllowance(words.length, maxCopiedWords);
  const ofSaid = copyAllowance(said.to - said.from, maxCopiedWords);
  if (ofSaid >= said.to - said.from) return true;
  const isLong: IsLong = (from, to) =>
    to - from > ofAll || Math.min(to, said.to) - Math.max(from, said.from) > ofSaid;

  const width = Math.min(everyone.order, ofSaid + 1);
  const parts = words.slice(width - 1).map((_, at) => everyone.find(words.slice(at, at + width)));
  // A copied run holds each of its parts, so it is enough to look around the rarest one.
  for (let from = 0; from < words.length; ) {
    let to = from + width;
    while (to <= words.length && !isLong(from, to)) to++;
    if (to > words.length) break;
    let rarest = from;
    for (let at = from + 1; at + width <= to; at++) {
      if (parts[at].count <= parts[rarest].count) rarest = at;
    }
    for (const block of parts[rarest].blocks()) {
      if (reachesFar(everyone, words, rarest, block, isLong)) return true;
      effort.read += block.length;
      yield;
    }
    from = rarest + 1;
  }
  return false;
}

/** Whether the match at `words[at]` grows long at any of these occurrences. */
function reachesFar(
  { stream }: MarkovChain,
  words: readonly number[],
  at: number,
  positions: Int32Array,
  isLong: IsLong,
): boolean {
  for (let index = 0; index < positions.length; index++) {
    const origin = positions[index] - at;
    let from = at;
    let to = at + 1;
    while (from > 0 && stream.wordAt(origin + from - 1) === words[from - 1]) from--;
    while (to < words.length && stream.wordAt(origin + to) === words[to]) to++;
    if (to - from > 1 && isLong(from, to)) return true;
  }
  return false;
}
