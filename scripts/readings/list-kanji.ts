/** Remakes data/readings/kanji.tsv from Debian's `kanjidic-xml` and `edict`: `npx tsx scripts/readings/list-kanji.ts`. */

import { gunzipSync } from 'node:zlib';
import { toKatakana } from '../../src/analyser/kana.js';
import { Kanji } from '../../src/analyser/readings/kanji.js';
import { type Row, sortedLines, tableOf } from '../../src/analyser/readings/table.js';
import { packageFile } from '../../src/support/files/package.js';
import { readBytes, writeWhole } from '../../src/support/files/text.js';
import { readEdict } from '../edict.js';

const HEADER = `# Each kanji, its on readings and its kun readings, by how many of EDICT's words use them.
# From KANJIDIC2 and EDICT (the Electronic Dictionary Research and Development Group, CC BY-SA 4.0),
# by scripts/readings/list-kanji.ts.
`;
/** A common word counts as this many others. */
const COMMON_WEIGHT = 5;

const xml = gunzipSync(readBytes('/usr/share/edict/kanjidic2.xml.gz')).toString();
const listed = Array.from(
  xml.matchAll(/<literal>(.+?)<(.*?)<\/character>/gs),
  ([, kanji, body]) => {
    const all = (tag: string): string[] =>
      [
        ...new Set(
          Array.from(body.matchAll(new RegExp(`${tag}>([^<]+)</`, 'g')), ([, kana]) =>
            toKatakana(kana).replaceAll('-', ''),
          ),
        ),
      ].filter((kana) => /^[ァ-ー.]+$/.test(kana));
    const [on, kun] = [all('"ja_on"'), all('"ja_kun"')];
    return { kanji, on, kun: on.length + kun.length > 0 ? kun : all('<nanori') };
  },
).filter(({ kanji, on, kun }) => on.length + kun.length > 0 && kanji === kanji.normalize('NFKC'));

const rowsOf = (rows: typeof listed): Row[] =>
  rows.map(({ kanji, on, kun }) => [kanji, `${on.join(' ')}\t${kun.join(' ')}`]);

const table = new Kanji(tableOf(rowsOf(listed)));
const uses = new Map<string, number>();
for (const { word, reading, isCommon } of readEdict()) {
  for (const piece of table.split(word, reading) ?? []) {
    const key = piece.text + piece.reading;
    uses.set(key, (uses.get(key) ?? 0) + (isCommon ? COMMON_WEIGHT : 1));
  }
}
for (const { kanji, on, kun } of listed) {
  const use = (reading: string): number => uses.get(kanji + reading.split('.')[0]) ?? 0;
  for (const readings of [on, kun]) readings.sort((a, b) => use(b) - use(a));
}
writeWhole(packageFile('data/readings/kanji.tsv'), HEADER + sortedLines(rowsOf(listed)));
