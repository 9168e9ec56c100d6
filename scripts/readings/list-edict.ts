/**
 * Remakes defaults.txt and phrases.txt of data/readings, from where `chat` disagrees with Debian's
 * `edict`: `npx tsx scripts/readings/list-edict.ts`.
 */

import { toHiragana } from '../../src/analyser/kana.js';
import { OWN_READING, parseCues } from '../../src/analyser/readings/cues.js';
import { KANJI } from '../../src/analyser/readings/kanji.js';
import { GAP, MAX_READINGS } from '../../src/analyser/readings/patterns.js';
import { voiced } from '../../src/analyser/readings/sounds.js';
import { Needs } from '../../src/analyser/readings/word.js';
import { kanaOf } from '../../src/analyser/training/score-readings.js';
import { groupBy } from '../../src/support/arrays.js';
import { packageFile } from '../../src/support/files/package.js';
import { writeWhole } from '../../src/support/files/text.js';
import { type EdictEntry, readEdict } from '../edict.js';
import { chatReader } from './chat-reader.js';

const CREDIT = `# From EDICT (the Electronic Dictionary Research and Development Group, CC BY-SA 4.0), by
# scripts/readings/list-edict.ts.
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

/** Words that `chat` reads in a way that is not in use, or not marked common when another is. */
function defaults(): string[] {
  const { read, sources } = chatReader([]);
  const written = new Set(
    parseCues(sources.cues).flatMap(({ candidates }) =>
      candidates.flatMap(({ word }) => word.replace(/[-+]/, '').split('/')),
    ),
  );
  return [...spellings].flatMap(([word, all]) => {
    const entries = current(all);
    const common = entries.filter(({ isCommon }) => isCommon);
    const accepted = (common.length > 0 ? common : entries).map(({ reading }) => reading);
    // A single kanji's reading depends too much on its place for one to be the default.
    if (written.has(word) || word.length === 1 || accepted.length === 0) return [];
    const [token, more] = read(word).tokens;
    if (more || !token.known || token.lemma !== word || /固有名詞|接尾/.test(token.pos[1]))
      return [];
    if (accepted.flatMap((reading) => [reading, voiced(reading)]).includes(token.reading))
      return [];
    const [reading] = accepted;
    const [type] = token.conjugation;
    if (type && (!/^(五段|一段$|形容詞)/.test(type) || toHiragana(reading).at(-1) !== word.at(-1)))
      return [];
    const name = type ? word.replace(/.$/, type === '一段' ? '+$&' : '-$&') : word;
    return [`${name} ${toHiragana(reading)}\n`];
  });
}

/** Idioms and compounds that `chat` splits, and misreads in one word. */
function phrases(): string[] {
  const { read, reader, sources } = chatReader(['defaults.txt']);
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

const save = (name: string, about: string, lines: string[]): void =>
  writeWhole(packageFile(`data/readings/${name}`), `# ${about}\n${CREDIT}${lines.sort().join('')}`);
save('defaults.txt', "Today's reading of words that IPADIC reads otherwise.", defaults());
save('phrases.txt', 'Readings that a word has in an idiom or a compound.', phrases());
