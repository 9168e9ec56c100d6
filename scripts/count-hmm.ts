/** Remakes data/hmm-counts.tsv, as its header says. `npm run build` then compiles the model. */
import { countAsTagged, formatCounts } from '../src/analyser/training/word-counts.js';
import { builtIn } from '../src/models/built-in.js';
import { readText } from '../src/support/files/text.js';

const NOTICE = `The counts behind the built-in hmm model: the words of each state, and the states that follow it.
Model-labelled: the tags are the chat model's. Licence: CC BY-SA 4.0.
From RealPersonaChat (Yamashita, Inoue, Guo, Mochizuki, Kawahara and Higashinaka, PACLIC 2023,
nu-dialogue/real-persona-chat) and the Multi-Relational Multi-Party Chat Corpus (Tsuda, Yamashita,
Inoue, Kawahara and Higashinaka, SemDial 2025, nu-dialogue/multi-relational-multi-party-chat-corpus).
The last tenth of each corpus is left out, for testing.
To remake it from JSON Lines of {text}: npx tsx scripts/count-hmm.ts CHAT.jsonl... > data/hmm-counts.tsv`;
const SHARE_COUNTED = 0.9;

const texts = process.argv.slice(2).flatMap((file): string[] => {
  const lines = readText(file).split('\n').filter(Boolean);
  return lines.slice(0, lines.length * SHARE_COUNTED).map((line) => JSON.parse(line).text);
});
const { analyser, dictionary } = builtIn('chat');
const counts = countAsTagged(analyser, dictionary, texts);
process.stdout.write(formatCounts(counts, NOTICE));
