import type { Analyser } from '../analyser/analyser.js';
import { Corpus } from './corpus.js';

/** It does not pause, and this much text takes some tens of milliseconds. */
const MAX_CHARACTERS = 200_000;

/**
 * A corpus of the same messages for an analyser with the same model and other added words. Only the
 * messages that such a word could touch are analysed again. Undefined if there is too much text, or
 * if a message ends in white space, which a corpus does not keep.
 */
export function reviseCorpus(corpus: Corpus, analyser: Analyser): Corpus | undefined {
  const { stream } = corpus;
  if (stream.characterCount > MAX_CHARACTERS) return undefined;
  const revised = new Corpus(analyser);
  for (let message = 0; message < stream.now().messages; message++) {
    if (stream.isRemoved(message)) continue;
    const text = stream.textOf(stream.startOf(message) + 1, stream.endOf(message));
    if (text.length !== stream.sizeOf(message)) return undefined;
    if (corpus.analyser.mayUseAddedWords(text) || analyser.mayUseAddedWords(text)) {
      const { key, author, time } = stream.originOf(message);
      revised.add(key, text, author, time);
    } else revised.stream.adopt(stream, message);
  }
  return revised;
}
