/** Remakes data/readings/words.txt from Debian's `edict`: `npx tsx scripts/readings/list-words.ts`. */

import { toHiragana } from '../../src/analyser/kana.js';
import { parseCues } from '../../src/analyser/readings/cues.js';
import { groupBy } from '../../src/support/arrays.js';
import { packageFile } from '../../src/support/files/package.js';
import { writeWhole } from '../../src/support/files/text.js';
import { codesOf, type EdictEntry, isOutdated, readEdict } from '../edict.js';
import { chatReader } from './chat-reader.js';

const HEADER = `# Words that \`chat\` lacks and would guess wrongly, made by scripts/readings/list-words.ts.
# From EDICT (the Electronic Dictionary Research and Development Group, CC BY-SA 4.0).
`;
/** Two kanji with a kana after one or both, which older writing leaves out: 南向き as 南向. */
const WITH_OKURIGANA =
  /^(\p{sc=Han})[いきぎしちびみりえけげせてねべめれ]?(\p{sc=Han})[いきぎしちびみりえけげせてねべめれ]?$/u;

const { read, reader, sources } = chatReader([]);
const written = new Set(parseCues(sources.cues).flatMap(({ name }) => name.split('/')));
const entries = readEdict().filter((entry) => !isOutdated(entry));
const isNoun = (entry: EdictEntry): boolean => codesOf(entry).includes('n');
const shortened = entries.filter(isNoun).flatMap((entry) => {
  const [, first, second] = WITH_OKURIGANA.exec(entry.word) ?? [];
  return first ? [{ ...entry, word: first + second, isCommon: false }] : [];
});

const lines = [...groupBy([...entries, ...shortened], ({ word }) => word)].flatMap(
  ([word, all]) => {
    if (!/^\p{sc=Han}{2,3}$/u.test(word) || written.has(word)) return [];
    const [first] = read(word).tokens;
    const isWhole = first.surface === word;
    // Two kanji that are split here may be taken for one unknown word in another sentence.
    if (isWhole ? first.known : word.length > 2) return [];
    const guess = reader.habits.guess(word);
    if (all.some(({ reading }) => reading === guess)) return [];
    const { reading } = all.find(({ isCommon }) => isCommon) ?? all[0];
    return /^[ァ-ー]+$/.test(reading) ? [`${word} ${toHiragana(reading)}\n`] : [];
  },
);
writeWhole(packageFile('data/readings/words.txt'), HEADER + lines.sort().join(''));
