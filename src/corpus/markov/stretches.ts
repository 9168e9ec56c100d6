import type { Work } from '../../support/work.js';
import type { Corpus } from '../corpus.js';
import { NONE } from '../vocabulary.js';
import { type ChainOptions, MarkovChain } from './chain.js';

/** Cuts a text into the fewest stretches that each stand whole in some message. */
export function* borrowedStretches(
  { stream, analyser }: Corpus,
  text: string,
  { author }: ChainOptions = {},
): Work<string[]> {
  const chain = yield* MarkovChain.open(stream, { author });
  const tokens = analyser.tokenize(text);
  const words = tokens.map(({ surface }) => stream.vocabulary.find(surface));
  const stretches: string[] = [];
  for (let from = 0; from < words.length; ) {
    let longest = 1;
    for (const block of words[from] === NONE ? [] : chain.find([words[from]]).blocks()) {
      for (const position of block) {
        let length = 1;
        while (stream.wordAt(position + length) === words[from + length]) length++;
        longest = Math.max(longest, length);
      }
      yield;
    }
    stretches.push(text.slice(tokens[from].start, tokens[from + longest - 1].end));
    from += longest;
  }
  return stretches;
}
