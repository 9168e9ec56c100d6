/** Remakes data/readings/phrases.txt from Debian's `edict`: `npx tsx scripts/readings/list-phrases.ts`. */

import { toHiragana } from '../../src/analyser/kana.js';
import { OWN_READING, parseCues } from '../../src/analyser/readings/cues.js';
import { KANJI } from '../../src/analyser/readings/kanji.js';
import { GAP, MAX_READINGS } from '../../src/analyser/readings/patterns.js';
import { Needs } from '../../src/analyser/readings/word.js';
import { kanaOf } from '../../src/analyser/training/score-readings.js';
import { groupBy } from '../../src/support/arrays.js';
import { packageFile } from '../../src/support/files/package.js';
import { writeWhole } from '../../src/support/files/text.js';
import { type EdictEntry, readEdict } from '../edict.js';
import { chatReader } from './chat-reader.js';

const HEADER = `# Readings that a word has in an idiom or a compound.
# From EDICT (the Electronic Dictionary Research and Development Group, CC BY-SA 4.0), by
# scripts/readings/list-phrases.ts.
`;
/** A whole phrase outweighs any general cue. */
const PHRASE_WEIGHT = 9;
const OUTDATED = /^\/(\([^)]*\) )*\((ok|ik|oK|iK|arch|obs|obsc)\)/;

const spellings = groupBy(
  readEdict().filter(({ word }) => KANJI.test(word) && /^[\p{sc=Han}ぁ-ー]+$/u.test(word)),
  ({ word }) => word,
);
const current = (entries: readonly EdictEntry[] = []): EdictEntry[] =>
  entries.filter(({ senses, isCommon }) => isCommon || !OUTDATED.test(senses));

/** Idioms and compounds that `chat` splits, and misreads in one word. */
function phrases(): string[] {
  const { read, reader, sources } = chatReader([]);
  const sets = new Map(parseCues(sources.cues).map((set) => [set.name, set]));
  const cues: { name: string; reading: string; pattern: string }[] = [];
  for (const [phrase, all] of spellings) {
    const [entry] = current(all).sort((a, b) => Number(b.isCommon) - Number(a.isCommon));
    const { tokens, words } = read(phrase);
    if (!entry || tokens.length < 2 || all.some(({ reading }) => reading === kanaOf(tokens)))
      continue;
    for (const [at, { surface, start, end, conjugation }] of tokens.entries()) {
      const [before, after] = [kanaOf(tokens.slice(0, at)), kanaOf(tokens.slice(at + 1))];
      if (!entry.reading.startsWith(before) || !entry.reading.endsWith(after)) continue;
      const reading = entry.reading.slice(before.length, entry.reading.length - after.length);
      const pattern = phrase.slice(0, start) + GAP + phrase.slice(end);
      const isReading =
        reader.kanji.split(surface, reading) ||
        spellings.get(surface)?.some((known) => known.reading === reading);
      // A few kana beside a word are as likely to be there by chance.
      const isSpecific = KANJI.test(pattern) || pattern.length > 4;
      if (!KANJI.test(surface) || !isReading || !isSpecific || words[at].needs === Needs.Number)
        continue;
      if (conjugation.length === 0) cues.push({ name: surface, reading, pattern });
    }
  }
  return Array.from(
    groupBy(cues, ({ name }) => name),
    ([name, own]) => {
      const listed = sets.get(name)?.candidates.map(({ reading }) => reading) ?? [OWN_READING];
      const byReading = [...groupBy(own, ({ reading }) => reading)].sort(
        ([, a], [, b]) => b.length - a.length,
      );
      const readings = [...new Set([...listed, ...byReading.map(([reading]) => reading)])].slice(
        0,
        MAX_READINGS,
      );
      const parts = byReading
        .filter(([reading]) => readings.includes(reading))
        .map(([reading, rows]) =>
          [toHiragana(reading), ...rows.map(({ pattern }) => `${pattern}=${PHRASE_WEIGHT}`)].join(
            ' ',
          ),
        );
      return `${name} ${(sets.has(name) ? parts : [OWN_READING, ...parts]).join(' | ')}\n`;
    },
  );
}

writeWhole(packageFile('data/readings/phrases.txt'), HEADER + phrases().sort().join(''));
