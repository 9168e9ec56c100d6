/**
 * Remakes the classes of nouns and the frames that take them, which steer word salad:
 * `npx tsx scripts/count-frames.ts`. It writes `src/corpus/markov/frames.json`.
 * It counts each noun with the particle and the word that it leans on, sorts the nouns into the
 * classes that best predict those frames, and lists the classes that each frame was seen with.
 */

import { writeFileSync } from 'node:fs';
import { Turn } from '../src/corpus/markov/joints.js';
import { Syntax } from '../src/corpus/markov/syntax.js';
import { BOUNDARY } from '../src/corpus/vocabulary.js';
import { learn } from '../src/library/corpus.js';
import { readLines, sharedChat, sharedPath } from '../test/support/shared.js';

/** The rest of each corpus is kept for reading the sentences that come of it. */
const TRAINING_SHARE = 0.8;
const CLASSES = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-'];
const MIN_NOUN_FRAMES = 4;
const MIN_FRAME_NOUNS = 3;
const ROUNDS = 12;
/** A class must be seen in a frame at least this often, relative to chance. */
const MIN_RATIO = 0.5;
const MIN_DESCRIBING_SHARE = 0.05;
const MIN_LIKENESS = 0.3;

type Counts = Map<string, number>;

function add(counts: Counts, key: string, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** By noun, how often it stood in each frame. */
function countFrames(texts: string[]): Map<string, Counts> {
  const { stream } = learn(texts);
  const syntax = new Syntax(stream);
  const nouns = new Map<string, Counts>();
  for (let position = 1; position < stream.length; position++) {
    if (stream.formAt(position) === BOUNDARY) continue;
    const { positions, roles, joints } = syntax.sentenceAt(position);
    const joint = joints.find(({ at }) => positions[at] === position);
    if (!joint?.governor || joint.turn === Turn.Noun || joint.noun.doubtful) continue;
    const { marksTopic, lemma } = roles[joint.at];
    const frames = nouns.get(joint.noun.lemma) ?? new Map();
    nouns.set(joint.noun.lemma, frames);
    if (!marksTopic) add(frames, `${lemma}\t${joint.governor.lemma}`, 1);
    // Any subject or object can be made a topic.
    if (marksTopic || /^[がを]$/.test(lemma)) add(frames, `は\t${joint.governor.lemma}`, 1);
  }
  // A set phrase is one piece of evidence, however often it is said.
  for (const [noun, frames] of nouns) {
    for (const [frame, count] of frames) frames.set(frame, 1 + Math.log(count));
    if (frames.size < MIN_NOUN_FRAMES) nouns.delete(noun);
  }
  return nouns;
}

const sum = (counts: Counts): number => [...counts.values()].reduce((a, b) => a + b, 0);
const xLogX = (x: number): number => (x > 1e-9 ? x * Math.log(x) : 0);

/** The exchange algorithm: each noun in turn moves to the class where the likelihood gains most. */
function cluster(nouns: Map<string, Counts>): Map<string, number> {
  const ranked = [...nouns].sort(([, a], [, b]) => sum(b) - sum(a));
  const byFrame = new Map<string, Float64Array>();
  const totals = new Float64Array(CLASSES.length);
  const classes = new Map<string, number>();
  const move = (frames: Counts, to: number, sign: number): void => {
    for (const [frame, count] of frames) {
      const row = byFrame.get(frame) ?? new Float64Array(CLASSES.length);
      byFrame.set(frame, row);
      row[to] += sign * count;
      totals[to] += sign * count;
    }
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [noun, frames] of ranked) {
      const old = classes.get(noun);
      if (old !== undefined) move(frames, old, -1);
      const size = sum(frames);
      const gains = totals.map((total) => xLogX(total) - xLogX(total + size));
      for (const [frame, count] of frames) {
        const row = byFrame.get(frame);
        for (let at = 0; at < gains.length; at++)
          gains[at] += xLogX((row?.[at] ?? 0) + count) - xLogX(row?.[at] ?? 0);
      }
      const best = gains.indexOf(Math.max(...gains));
      move(frames, best, 1);
      classes.set(noun, best);
    }
  }
  return classes;
}

const training = (texts: string[]): string[] => texts.slice(0, TRAINING_SHARE * texts.length);
const nouns = countFrames([
  ...training(sharedChat('two-person').map(({ text }) => text)),
  ...training(sharedChat('three-person').map(({ text }) => text)),
  ...training(readLines(sharedPath('data/forum/posts.txt'))),
]);
const classes = cluster(nouns);

const lines = new Map<string, string[]>();
const list = (key: string, lemma: string): unknown =>
  lines.set(key, [...(lines.get(key) ?? []), lemma]);
/** By frame, and in all: how many different nouns of each class. */
const seen = new Map<string, Counts>();
const overall: Counts = new Map();
for (const [noun, at] of classes) {
  list(`= ${CLASSES[at]}`, noun);
  for (const frame of nouns.get(noun)?.keys() ?? []) {
    const counts = seen.get(frame) ?? new Map();
    seen.set(frame, counts);
    add(counts, CLASSES[at], 1);
    add(overall, CLASSES[at], 1);
  }
}
const telling = [...seen.values()]
  .map((counts) => [counts, sum(counts)] as const)
  .filter(([, size]) => size >= 8);
/** The cosine of two classes, over the frames that tell classes apart. */
function likeness(one: string, other: string): number {
  const product = (a: string, b: string): number =>
    telling.reduce(
      (total, [counts, size]) => total + ((counts.get(a) ?? 0) * (counts.get(b) ?? 0)) / size,
      0,
    );
  return product(one, other) / Math.sqrt(product(one, one) * product(other, other));
}
const all = sum(overall);
for (const [frame, counts] of seen) {
  const total = sum(counts);
  const taken = CLASSES.filter((name) => {
    const count = counts.get(name) ?? 0;
    return (
      count >= MIN_FRAME_NOUNS && count / total >= (MIN_RATIO * (overall.get(name) ?? 0)) / all
    );
  });
  const [particle, lemma] = frame.split('\t');
  if (taken.length > 0) list(`${particle} ${taken.join('')}`, lemma);
}
for (const name of CLASSES) {
  const like = CLASSES.filter((other) => other !== name && likeness(name, other) >= MIN_LIKENESS);
  if (like.length > 0) list(`~ ${like.join('')}`, name);
}

/** By the class of B, how many different pairs AのB each class of A makes. */
const described = new Map<string, Counts>();
for (const [frame, counts] of seen) {
  const [particle, lemma] = frame.split('\t');
  if (particle !== 'の') continue;
  const name = CLASSES[classes.get(lemma) ?? -1] ?? '?';
  const row = described.get(name) ?? new Map();
  described.set(name, row);
  for (const [own, count] of counts) {
    add(row, own, count);
  }
}
for (const [name, row] of described) {
  const likely = CLASSES.filter(
    (own) => (row.get(own) ?? 0) >= Math.max(5, MIN_DESCRIBING_SHARE * sum(row)),
  );
  if (likely.length > 0) list(`< ${likely.join('')}`, name);
}
const existing = (verb: string, name: string): number => seen.get(`が\t${verb}`)?.get(name) ?? 0;
list(
  `! ${CLASSES.filter((name) => existing('いる', name) > existing('ある', name)).join('')}`,
  '!',
);
const table = [...lines.keys()].sort().map((key) => `${key} ${lines.get(key)?.join(' ')}`);
writeFileSync(
  new URL('../src/corpus/markov/frames.json', import.meta.url),
  `${JSON.stringify(table, undefined, 1)}\n`,
);
