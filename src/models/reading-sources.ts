import { readdirSync } from 'node:fs';
import type { SourceFile } from '../analyser/dictionary/source.js';
import type { ReadingSources } from '../analyser/readings/tables.js';
import { packageFile } from '../support/files/package.js';
import { readText } from '../support/files/text.js';

/** The tables that scripts make, each from those before it. */
const LEARNED = ['words.txt', 'phrases.txt', 'weights.txt'] as const;
export type Learned = (typeof LEARNED)[number];

const read = (name: string): SourceFile => ({
  name,
  text: readText(packageFile(`data/readings/${name}`)),
});

/** The tables of data/readings. What was `learned` comes last, since it adds to the cues. */
export function readingSources(learned: readonly Learned[] = LEARNED): ReadingSources {
  const cues = readdirSync(packageFile('data/readings/cues')).map((name) => `cues/${name}`);
  return {
    kanji: read('kanji.tsv'),
    compounds: read('compounds.tsv'),
    counters: read('counters.txt'),
    groups: read('groups.txt'),
    cues: [...cues.sort(), ...learned].map(read),
  };
}
