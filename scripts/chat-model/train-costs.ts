/** Remakes data/costs.tsv: `npx tsx scripts/chat-model/train-costs.ts CORPORA`. */
import type { Candidate } from '../../src/analyser/chat/candidates.js';
import { formatCostTable } from '../../src/analyser/chat/cost-table.js';
import { framesOf } from '../../src/analyser/dictionary/calibrate.js';
import { kanaLabel } from '../../src/analyser/training/costs/kana-label.js';
import { cutLabel, type Span } from '../../src/analyser/training/costs/label.js';
import {
  findKnownWords,
  type KnownWord,
  knownWordsLabel,
  overlap,
  type Pattern,
  parsePatterns,
} from '../../src/analyser/training/costs/patterns.js';
import { CostTrainer, type Evidence } from '../../src/analyser/training/costs/trainer.js';
import { unidicLabel } from '../../src/analyser/training/costs/unidic-label.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { dataFile, readChatSources, readIpadic } from '../../src/models/build-dictionaries.js';
import { packageFile } from '../../src/support/files/package.js';
import { writeWhole } from '../../src/support/files/text.js';
import { agreedWords } from './agreement.js';
import { readSamples } from './corpora.js';
import { hasty, inKana, joinMarks, stretched } from './rewrite.js';
import { sudachi } from './sudachi.js';

const HEADER = `# What training adds to the starting costs of the chat model, and the words that it drops.
# Made by scripts/chat-model/train-costs.ts from the corpora in NOTICE.md. CC BY-SA 4.0.
`;

/** In nats for each wrong character. Sudachi is trusted least, and least of all on rough text. */
const TRUST = { own: 16, people: 8, chat: 6, written: 6, rough: 3, agreed: 1.5 };
/** Our own labels and people's phrases are few, and the polite chat is plentiful. */
const REPEATS = { sentence: 5, rough: 3, phrased: 2 };
const SHARE_OF_CHAT = 0.3;
/** More of the chat is rewritten, in kana, with a word stretched, or as if typed in haste. */
const REWRITES = [inKana, inKana, stretched, stretched, hasty, hasty, hasty];
const SHARE_REWRITTEN = 0.25;
const PASSES = { beforeThinning: 2, after: 2 };

/** Sudachi knows few spellings like ねむーい. */
const STRETCHED_WITHIN = /[ぁ-ゖ一-龠][ー〜～ぁぃぅぇぉ]+[ぁ-ゖ]/;

const random = seededRandom(1);
const trainer = new CostTrainer(readChatSources(readIpadic()));
const unmet = new Map<string, string>();

function ownEvidence(text: string, known: KnownWord[], spans: readonly Span[]): Evidence {
  const label = knownWordsLabel(known);
  for (const { start, end } of known) {
    const isMet = spans.some((span) => span.start === start && span.end === end && !label(span));
    if (!isMet) unmet.set(text.slice(start, end), text.slice(Math.max(0, start - 3), end + 3));
  }
  return [label, TRUST.own];
}

function isNewWord({ start, end, word }: Span, text: string): boolean {
  return /listed|selected/.test(word.origin) && /[^ぁ-ゖ]/.test(text.slice(start, end));
}

function patternsIn(...names: string[]): Pattern[] {
  return names.flatMap((name) => parsePatterns(dataFile(`labels/${name}.txt`)));
}

/** The corpora lack most of our own words and many common ones, so these are shown in frames too. */
function framesFor({ surface, feature, origin, use }: Candidate): readonly string[] {
  if (/^[ぁ-ゖー]{1,2}$/.test(surface)) return [];
  if (origin === 'listed') return framesOf(feature);
  // A longer run of kanji, such as 航空会社, may as well be cut.
  const isCommon =
    use?.isCommon &&
    /^[一-龠].$|^[一-龠].*[ぁ-ゖ]|^[ァ-ー]{5,}$/.test(surface) &&
    !/固有|接尾|非自立/.test(feature);
  const isPotential = origin === 'derived' && /^[一-龠]/.test(surface) && random() < 0.5;
  if (!isCommon && !isPotential) return [];
  const frames = framesOf(feature);
  return frames.length > 0 ? [frames[Math.floor(random() * frames.length)]] : [];
}

const samples = readSamples(process.argv[2]);
const texts = samples.map(({ text }) => text);
const chosen = samples.map(({ style }) => (style === 'chat' ? random() : 0));
const patterns = patternsIn('patterns');
const settled = findKnownWords(
  patterns,
  texts.map((text, n) => (chosen[n] < SHARE_OF_CHAT ? text : '')),
);
const settledRough = findKnownWords(
  [...patterns, ...patternsIn('rough', 'settled')],
  samples.map(({ text, style }) => (style === 'rough' ? text : '')),
);
let n = -1;
for (const read of sudachi(texts)) {
  const { text, style, kana, cuts } = samples[++n];
  if (chosen[n] > 1 - SHARE_REWRITTEN) {
    const words = REWRITES[Math.floor(random() * REWRITES.length)](read(), random);
    const label = unidicLabel(words, () => false);
    trainer.add(words.map(({ surface }) => surface).join(''), 1, () => [[label, TRUST.chat]]);
  }
  if (chosen[n] >= SHARE_OF_CHAT) continue;
  const [words, known] = [joinMarks(read()), (style === 'rough' ? settledRough : settled)[n]];
  if (words.map(({ surface }) => surface).join('') !== text) continue;
  const isIgnored = (start: number, end: number): boolean =>
    known.some((word) => overlap(word, start, end) > 0) ||
    STRETCHED_WITHIN.test(text.slice(Math.max(0, start - 2), end + 2));
  const unidic = unidicLabel(
    kana ? words.map((word) => ({ ...word, reading: '' })) : words,
    isIgnored,
  );
  const agreed = knownWordsLabel(agreedWords(text, unidic, isIgnored));
  const repeats = style === 'rough' ? REPEATS.rough : cuts ? REPEATS.phrased : 1;
  trainer.add(text, repeats, (spans) => [
    ownEvidence(text, known, spans),
    [unidic, TRUST[style]],
    // Two analysers that lack a word agree on its parts, which says nothing against it.
    [(span) => (isNewWord(span, text) && !unidic(span) ? 0 : agreed(span)), TRUST.agreed],
    [kana ? kanaLabel(text, kana, spans) : () => 0, TRUST.people],
    [cutLabel(cuts ?? []), TRUST.people],
  ]);
}
for (const { text, find } of patternsIn('sentences', 'readings')) {
  trainer.add(text, REPEATS.sentence, (spans) => [ownEvidence(text, find(text)[0], spans)]);
}
for (const word of trainer.candidates) {
  const { surface, feature } = word;
  for (const frame of framesFor(word)) {
    const start = frame.indexOf('_');
    const fits = ({ tag }: Span['word']): boolean => feature.startsWith(tag.split(',')[0]);
    const label = knownWordsLabel([{ start, end: start + surface.length, fits }]);
    trainer.add(frame.replace('_', surface), 1, () => [[label, TRUST.own]]);
  }
}
for (const [word, place] of unmet) console.warn(`No word fits ${word} in ${place}`);

for (let pass = 1; pass <= PASSES.beforeThinning + PASSES.after; pass++) {
  const loss = trainer.learn(random, pass === PASSES.beforeThinning + PASSES.after);
  console.log(`Pass ${pass}: loss ${loss.toFixed(3)}`);
  if (pass === PASSES.beforeThinning) trainer.thin();
}
writeWhole(packageFile('data/costs.tsv'), HEADER + formatCostTable(trainer.table()));
