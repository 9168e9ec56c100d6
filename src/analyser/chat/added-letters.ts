import { At, entryCount, step, type Trie } from '../dictionary/trie.js';
import type { Atom } from './atoms.js';
import { Trait } from './characters.js';
import type { Sentence } from './sentence.js';

/** A shorter word, or a shorter remainder, fits by chance: cat in category, game in games. */
const MIN_WORD_LENGTH = 4;
const MIN_REMAINDER = 3;
/** Where the letters themselves show a seam: myBot, HTTPServer, bot2, my-bot. */
const SEAM =
  /(?<=[a-z])[A-Z]|(?<=[A-Z])[A-Z][a-z]{2}|(?<=[a-zA-Z])[^a-zA-Z\p{sc=Latin}\p{M}]|(?<=[\d'’_&.-])[a-zA-Z]/uy;

/** Cuts runs of Latin letters around a user's words, which could otherwise match only a whole run. */
export function cutAroundAddedWords(
  atoms: readonly Atom[],
  sentence: Sentence,
  added: Trie,
): Atom[] {
  const { traits } = sentence;
  let start = -1;
  return atoms.flatMap((atom) => {
    do start++;
    while (!(traits[start] & Trait.Atom));
    const cuts = atom.kind === 'FOREIGN' ? findCuts(sentence, added, start, atom.end) : [];
    for (const cut of cuts) traits[cut] = (traits[cut] & ~Trait.Inside) | Trait.Atom;
    start = atom.end - 1;
    return [...cuts.map((end) => ({ ...atom, end })), atom];
  });
}

function findCuts(sentence: Sentence, added: Trie, start: number, end: number): number[] {
  const isSeam = (at: number): boolean => {
    SEAM.lastIndex = at;
    return at >= end || SEAM.test(sentence.text);
  };
  const cuts = new Set<number>();
  let last = start;
  for (let from = start; from < end; from++) {
    const to = longestWord(sentence, added, from);
    if (to === from) continue;
    const isLong = to - from >= MIN_WORD_LENGTH;
    const begins = from === last || isSeam(from) || (isLong && from - last >= MIN_REMAINDER);
    const ends =
      isSeam(to) ||
      (isLong && end - to >= MIN_REMAINDER) ||
      longestWord(sentence, added, to) >= end;
    if (!begins || !ends) continue;
    cuts.add(from).add(to);
    last = to;
    from = to - 1;
  }
  return [...cuts].filter((cut) => cut > start && cut < end && !/\p{M}/u.test(sentence.text[cut]));
}

/** Whether any of a user's words is in the sentence. */
export function hasAddedWord(sentence: Sentence, added: Trie): boolean {
  for (let from = 0; from < sentence.text.length; from++) {
    if (longestWord(sentence, added, from) > from) return true;
  }
  return false;
}

/** Where the longest word that begins at `from` ends, or `from` if there is none. */
function longestWord({ units }: Sentence, trie: Trie, from: number): number {
  let longest = from;
  let end = from;
  for (
    let cell = step(trie, At.Root, units[end]);
    cell !== At.Nowhere;
    cell = step(trie, cell, units[end])
  ) {
    end++;
    if (entryCount(trie.cells, cell) > 0) longest = end;
  }
  return longest;
}
