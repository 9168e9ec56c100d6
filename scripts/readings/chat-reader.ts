import type { Sentence } from '../../src/analyser/readings/classifier.js';
import { Reader } from '../../src/analyser/readings/reader.js';
import { compileReadings } from '../../src/analyser/readings/tables.js';
import { TokenMaker } from '../../src/analyser/token-maker.js';
import { builtIn } from '../../src/models/built-in.js';
import { type Learned, readingSources } from '../../src/models/reading-sources.js';

/** `chat` as it was last built, reading by the written cues and only these of the learned tables. */
export function chatReader(learned: readonly Learned[]) {
  const sources = readingSources(learned);
  const reader = new Reader(compileReadings(sources, builtIn('ipadic').dictionary.paradigms));
  const { analyser } = builtIn('chat');
  const maker = new TokenMaker(analyser.model, reader);
  const read = (text: string): Sentence => maker.sentence(text, analyser.scan(text), false);
  return { sources, reader, read };
}
