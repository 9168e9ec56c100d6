/** Remakes data/readings/weights.txt from ../shared/data and our own labels: `npx tsx scripts/readings/train.ts`. */

import { toHiragana } from '../../src/analyser/kana.js';
import { parseCues } from '../../src/analyser/readings/cues.js';
import { NEARBY } from '../../src/analyser/readings/patterns.js';
import {
  type Example,
  learnWeights,
  patternsAt,
} from '../../src/analyser/training/reading-weights.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { packageFile } from '../../src/support/files/package.js';
import { writeWhole } from '../../src/support/files/text.js';
import { chatReader } from './chat-reader.js';
import { labelledText } from './labelled.js';

const HEADER = `# Weights that are added to the cues, made by scripts/readings/train.ts. Licence: CC BY-SA 4.0.
# Learned from JSUT's labels (Tomoki Koriyama and Shinnosuke Takamichi), the ITA corpus, Kyoto
# University's Wikipedia Annotated Corpus, and model-labelled examples and chat. See NOTICE.md.
`;
const SEED = 1;
/** A smaller weight changes nothing, and is left out. */
const LEAST_WEIGHT = 0.25;
/** A rarer pattern only remembers its examples. */
const LEAST_USES = 3;

/** Words whose readings are both right, and that the labelled sets read unlike each other. */
const UNSETTLED = ['日本', '国', '研究所', '皆', '等', '身体'];

const { sources, reader, read } = chatReader(['words.txt', 'phrases.txt']);
const sets = parseCues(sources.cues);
// Where no cue is a nearby word, as in voicing, such words have no bearing.
const heedsNearby = new Set(
  sets
    .filter(({ patterns }) => [...patterns.keys()].some((cue) => cue.startsWith(NEARBY)))
    .map(({ name }) => name),
);
const examples: Example[] = [];
for (const { text, trust, rightOf } of labelledText()) {
  const sentence = read(text);
  for (const [at, { homograph }] of sentence.words.entries()) {
    if (!homograph || UNSETTLED.includes(homograph.name) || sentence.words[at - 1]?.pos[1] === '数')
      continue;
    const { name, choices } = homograph;
    const right = rightOf(
      sentence.tokens,
      at,
      choices.map(({ reading }) => reading),
    );
    if (right < 0) continue;
    const scores = [
      ...reader.classifier.score(homograph, sentence, at, at).subarray(0, choices.length),
    ];
    // The table's own marks cannot be part of a pattern.
    const patterns = patternsAt(sentence, at, reader.kanji).filter(
      ([pattern]) =>
        !/[\s|=!?+-]|_.*_|^~.*_/.test(pattern) &&
        (heedsNearby.has(name) || !pattern.startsWith(NEARBY)),
    );
    examples.push({
      name,
      indexes: choices.map(({ index }) => index),
      scores,
      right,
      patterns,
      trust,
    });
  }
}

const random = seededRandom(SEED);
// Where the cues are always right, there is nothing to learn.
const misread = new Set(
  examples
    .filter(({ scores, right }) => scores[right] < Math.max(...scores))
    .map(({ name }) => name),
);
const uses = new Map<string, number>();
for (const { name, patterns } of examples) {
  for (const [pattern] of patterns) uses.set(name + pattern, (uses.get(name + pattern) ?? 0) + 1);
}
const withoutRare = (example: Example): Example => ({
  ...example,
  patterns: example.patterns.filter(
    ([pattern]) => (uses.get(example.name + pattern) ?? 0) >= LEAST_USES,
  ),
});
const learned = learnWeights(
  examples.filter(({ name }) => misread.has(name)).map(withoutRare),
  (items) =>
    items
      .map((item) => ({ item, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item),
);
const lines = sets.flatMap(({ name, candidates }) => {
  const rows = [...(learned.get(name) ?? [])].sort(([a], [b]) => (a < b ? -1 : 1));
  const parts = candidates.flatMap(({ reading }, index) => {
    const cues = rows.flatMap(([pattern, row]) => {
      // Only differences matter, so the commonest reading's weight is taken as 0.
      const weight = (row[index] ?? 0) - (index in row ? (Object.values(row)[0] ?? 0) : 0);
      return Math.abs(weight) < LEAST_WEIGHT
        ? []
        : [`${pattern.replace(/^~/, '')}=${weight.toFixed(1)}`];
    });
    return cues.length > 0 ? [[toHiragana(reading), ...cues].join(' ')] : [];
  });
  return parts.length > 0 ? [`${name} ${parts.join(' | ')}\n`] : [];
});
writeWhole(packageFile('data/readings/weights.txt'), HEADER + lines.join(''));
console.log(`${examples.length} examples of ${learned.size} homographs`);
