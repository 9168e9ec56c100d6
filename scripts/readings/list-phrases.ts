/** Remakes data/readings/phrases.txt from Debian's `edict` and names.txt: `npx tsx scripts/readings/list-phrases.ts`. */

import { toHiragana, toKatakana } from '../../src/analyser/kana.js';
import { parseCues } from '../../src/analyser/readings/cues.js';
import { AS_NAME, OWN_READING } from '../../src/analyser/readings/homographs.js';
import { KANJI } from '../../src/analyser/readings/kanji.js';
import { GAP, MAX_READINGS } from '../../src/analyser/readings/patterns.js';
import { kanaOf } from '../../src/analyser/training/score-readings.js';
import { groupBy } from '../../src/support/arrays.js';
import { packageFile } from '../../src/support/files/package.js';
import { readText, writeWhole } from '../../src/support/files/text.js';
import { isOutdated, readEdict } from '../edict.js';
import { chatReader } from './chat-reader.js';

const HEADER = `# Readings that a word has in an idiom, a compound or a name, made by scripts/readings/list-phrases.ts.
# Most are from EDICT (the Electronic Dictionary Research and Development Group, CC BY-SA 4.0).
`;
/** A whole phrase outweighs any general cue. */
const PHRASE_WEIGHT = 12;

/** These are far more often meant word for word. */
const LITERAL =
  /^(子の時|彼の国|眼を[つ付]ける|心が疲れる|一人乗り|天水桶|国境地帯|所[でじ].*|無能力者|日本国債|目の辺り|点穴|翠嵐)$/;

const { read, reader, sources } = chatReader(['words.txt']);
const sets = new Map(parseCues(sources.cues).map((set) => [set.name, set]));
const cues = new Map<string, { name: string; reading: string; pattern: string }>();

/** Notes that the token at `at` of a phrase has this reading there. */
function note(phrase: string, at: number, reading: string, after = ''): void {
  const { tokens, words } = read(phrase + after);
  const { surface, start, end, pos, conjugation } = tokens[at];
  if (!KANJI.test(surface) || conjugation.length > 0) return;
  const name = words[at].homograph?.name ?? surface + (pos[1] === '固有名詞' ? AS_NAME : '');
  const pattern = phrase.slice(0, start) + GAP + phrase.slice(end);
  cues.set(name + pattern, { name, reading, pattern });
}

// EDICT's idioms and compounds that `chat` splits, and misreads in one word.
const spellings = groupBy(
  readEdict().filter(({ word }) => KANJI.test(word) && /^[\p{sc=Han}ぁ-ー]+$/u.test(word)),
  ({ word }) => word,
);
for (const [phrase, all] of spellings) {
  const entry = all.find(({ isCommon }) => isCommon) ?? all.find((one) => !isOutdated(one));
  const { tokens, words } = read(phrase);
  if (LITERAL.test(phrase)) continue;
  if (!entry || tokens.length < 2 || all.some(({ reading }) => reading === kanaOf(tokens)))
    continue;
  for (const [at, { surface }] of tokens.entries()) {
    const [before, after] = [kanaOf(tokens.slice(0, at)), kanaOf(tokens.slice(at + 1))];
    if (!entry.reading.startsWith(before) || !entry.reading.endsWith(after)) continue;
    const reading = entry.reading.slice(before.length, entry.reading.length - after.length);
    const isReading =
      reader.kanji.split(surface, reading) ||
      spellings.get(surface)?.some((known) => known.reading === reading);
    // A cue makes every use of a word slower, which two rare kanji are not worth.
    if (phrase.length === 2 && !entry.isCommon && !words[at].homograph) continue;
    // A few kana beside a word are as likely to be there by chance.
    const rest = phrase.replace(surface, '');
    if (isReading && (KANJI.test(rest) || rest.length > 3)) note(phrase, at, reading);
  }
}

// Each token of a name. What follows a name can change how it is split.
const names = readText(packageFile('scripts/readings/names.txt')).matchAll(/(\S+)=(\S+)/g);
for (const [, spelling, kana] of names) {
  const readings = toKatakana(kana).split('/');
  const byCharacter = spelling.split('/').flatMap((part, n) => shareAmong(part, readings[n]));
  const phrase = spelling.replaceAll('/', '');
  for (const after of ['', 'が', 'の', 'さん']) {
    for (const [at, { start, end, reading }] of read(phrase + after).tokens.entries()) {
      const right = byCharacter.slice(start, end).join('');
      if (end <= phrase.length && right && right !== reading) note(phrase, at, right, after);
    }
  }
}

/** A reading for each character: its own where it has one, and otherwise an even share. */
function shareAmong(word: string, reading: string): string[] {
  const pieces = reader.kanji.split(word, reading);
  if (pieces?.length === word.length) return pieces.map((piece) => piece.reading);
  const morae = reading.match(/.[ャュョ]?/g) ?? [];
  const cut = (n: number): number => Math.ceil((n * morae.length) / word.length);
  return Array.from(word, (_, n) => morae.slice(cut(n), cut(n + 1)).join(''));
}

const lines = Array.from(
  groupBy([...cues.values()], ({ name }) => name),
  ([name, own]) => {
    const listed = sets.get(name)?.candidates.map(({ reading }) => reading) ?? [OWN_READING];
    const byReading = [...groupBy(own, ({ reading }) => reading)].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    const kept = [...new Set([...listed, ...byReading.map(([reading]) => reading)])].slice(
      0,
      MAX_READINGS,
    );
    const parts = byReading
      .filter(([reading]) => kept.includes(reading))
      .map(
        ([reading, rows]) =>
          `${toHiragana(reading)} ${rows.map(({ pattern }) => `${pattern}=${PHRASE_WEIGHT}`).join(' ')}`,
      );
    return `${name} ${(sets.has(name) ? parts : [OWN_READING, ...parts]).join(' | ')}\n`;
  },
);
writeWhole(packageFile('data/readings/phrases.txt'), HEADER + lines.sort().join(''));
