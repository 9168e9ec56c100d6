/**
 * Remakes the weights that place phrase boundaries where the rules leave them open:
 * `npx tsx scripts/train-phrases.ts GOLD.tsv... > src/analyser/grammar/boundary-weights.json`.
 * The files are those that `wakachi eval` reads. Run it again when the chat model has changed.
 */

import { FEATURES, featuresAt, type Weights } from '../src/analyser/grammar/boundary-model.js';
import { boundaryByRule } from '../src/analyser/grammar/boundary-rules.js';
import { wordsOf } from '../src/analyser/grammar/words.js';
import { parsePhrases } from '../src/analyser/training/score-phrases.js';
import { loadAnalyser } from '../src/models/load.js';
import { readText } from '../src/support/files/text.js';

const ROUNDS = 20;
const STEP = 0.3;
/** The L1 penalty, which leaves most features at exactly 0. */
const PENALTY = 0.35;

interface Feature {
  weight: number;
  /** Sums of its gradients, for FTRL-Proximal (McMahan et al., 2013). */
  pull: number;
  squares: number;
}

const analyser = loadAnalyser();
const features = new Map<string, Feature>();
const examples: { active: Feature[]; isBoundary: boolean }[] = [];
for (const name of process.argv.slice(2)) {
  for (const phrases of parsePhrases({ name, text: readText(name) })) {
    const words = wordsOf(analyser.tokenize(phrases.join('')));
    const ends = phrases.map((_, n) => phrases.slice(0, n + 1).join('').length);
    for (let at = 1; at < words.length; at++) {
      if (boundaryByRule(words, at) !== undefined) continue;
      const active = featuresAt(words, at).map((answers, n) => {
        const key = [FEATURES[n], ...answers].join('\t');
        if (!features.has(key)) features.set(key, { weight: 0, pull: 0, squares: 0 });
        return features.get(key) as Feature;
      });
      const isBoundary = ends.some((end) => end >= words[at - 1].end && end <= words[at].start);
      examples.push({ active, isBoundary });
    }
  }
}

// A prime stride visits the examples in a scattered order that is the same on every run.
for (let step = 0; step < ROUNDS * examples.length; step++) {
  const { active, isBoundary } = examples[(step * 1_000_003) % examples.length];
  const penalty = PENALTY * (1 + step / examples.length);
  for (const feature of active) {
    const { pull, squares } = feature;
    const excess = Math.sign(pull) * Math.max(0, Math.abs(pull) - penalty);
    feature.weight = (-excess * STEP) / (1 + Math.sqrt(squares));
  }
  const score = active.reduce((sum, { weight }) => sum + weight, 0);
  const gradient = 1 / (1 + Math.exp(-score)) - Number(isBoundary);
  for (const feature of active) {
    const squares = feature.squares + gradient ** 2;
    const slowing = (Math.sqrt(squares) - Math.sqrt(feature.squares)) / STEP;
    feature.pull += gradient - slowing * feature.weight;
    feature.squares = squares;
  }
}

const weights: Weights = Object.fromEntries(FEATURES.map((name) => [name, {}]));
for (const key of [...features.keys()].sort()) {
  const [name, first, second] = key.split('\t');
  const weight = Math.round(10 * (features.get(key) as Feature).weight);
  if (weight !== 0) weights[name][first] = { ...weights[name][first], [second]: weight };
}
const lines = FEATURES.map((name) => `"${name}": ${JSON.stringify(weights[name])}`);
console.log(`{\n${lines.join(',\n')}\n}`);
