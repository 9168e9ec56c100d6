/** Remakes data/usage.tsv: `npx tsx scripts/count-usage.ts CHAT.jsonl... > data/usage.tsv`. */

import { loadAnalyser } from '../src/models/load.js';
import { readText } from '../src/support/files/text.js';

const HEADER = `# How often each lemma is used in chat, which decides what a kana spelling stands for.
# Model-labelled: counted with the ipadic model by scripts/count-usage.ts. Licence: CC BY-SA 4.0.
# From RealPersonaChat (Yamashita, Inoue, Guo, Mochizuki, Kawahara and Higashinaka, PACLIC 2023)
# and the Multi-Relational Multi-Party Chat Corpus (Tsuda, Yamashita, Inoue, Kawahara and
# Higashinaka, SemDial 2025).`;
const CONTENT_WORD = /^(名詞,(?!固有名詞|接尾|非自立|数)|副詞|感動詞|動詞,自立|形容詞,自立)/;

const analyser = loadAnalyser('ipadic');
const counts = new Map<string, number>();
for (const line of process.argv.slice(2).flatMap((file) => readText(file).split('\n'))) {
  if (line === '') continue;
  for (const { known, pos, lemma } of analyser.tokenize(JSON.parse(line).text)) {
    if (known && CONTENT_WORD.test(pos.join())) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
  }
}
const rows = [...counts].sort(([, a], [, b]) => b - a).map((row) => row.join('\t'));
console.log([HEADER, ...rows].join('\n'));
