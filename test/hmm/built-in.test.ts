import { statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Analyser } from '../../src/analyser/analyser.js';
import { Entry } from '../../src/analyser/lattice/costs.js';
import { estimateDictionary } from '../../src/analyser/training/estimate-dictionary.js';
import { evaluate } from '../../src/analyser/training/evaluate.js';
import {
  countAsTagged,
  formatCounts,
  parseCounts,
} from '../../src/analyser/training/word-counts.js';
import { builtIn } from '../../src/models/built-in.js';
import { chatHmm, loadAnalyser } from '../../src/models/load.js';
import { packageFile } from '../../src/support/files/package.js';
import { hasShared, readJsonLines, sharedChat } from '../support/shared.js';
import { anyText, visibleIn } from './support.js';

const hmm = loadAnalyser('hmm');
const chat = loadAnalyser('chat');
const sample: string[] = readJsonLines(packageFile('data/sample-channel.jsonl')).map(
  ({ text }) => text,
);

const surfaces = (analyser: Analyser, text: string) =>
  analyser.tokenize(text).map(({ surface }) => surface);

const agreement = (analyser: Analyser, texts: string[]) =>
  evaluate(
    analyser,
    texts.map((text) => ({ text, words: chat.tokenize(text) })),
  ).segmentation.f1;

test('it loses no text, and its costs are its probabilities rounded', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, fc.constantFrom(...sample)), (text) => {
      const { tokens, cost, logProbability = 0, factors = [] } = hmm.analyse(text);
      expect(visibleIn(tokens.map(({ surface }) => surface).join(''))).toBe(visibleIn(text));
      if (tokens.every(({ surface }) => surface.length <= 32)) {
        expect(Math.abs(cost + 800 * logProbability)).toBeLessThanOrEqual(tokens.length + 1);
      }
      for (const { transition, word } of factors)
        expect(Math.max(transition, word)).toBeLessThanOrEqual(1);
    }),
    { numRuns: 500 },
  );
});

test("each state's words, and the states that follow it, add up to 1", () => {
  const { costs, probabilities } = hmm.model;
  const words = new Float64Array(costs.rightIdCount);
  for (let entry = 0; entry < costs.entries.length / Entry.Size; entry++) {
    words[costs.entries[entry * Entry.Size]] += Math.exp(probabilities?.word(entry, '', 0) ?? 0);
  }
  for (const sum of words.filter(Boolean)) expect(sum).toBeCloseTo(1, 6);
  for (const from of words.keys()) {
    const onward = words.map((_, to) => Math.exp(probabilities?.transition(from, to) ?? 0));
    expect(onward.reduce((a, b) => a + b)).toBeCloseTo(1, 6);
  }
});

test.each([
  '👨‍👩‍👧',
  'https://example.com/a?b=1',
  '<@123456>',
  '<:neko:123>',
  '(´・ω・`)',
  'ヌポポンガ',
])('it keeps %s whole', (piece) => {
  expect(surfaces(hmm, `これは${piece} です`)).toEqual(['これ', 'は', piece, 'です']);
});

test('a long link stays whole, and each of its letters lowers its probability alike', () => {
  const logOf = (length: number) => {
    const { tokens, logProbability = 0 } = hmm.analyse(
      `これ https://example.com/${'a'.repeat(length)} です`,
    );
    expect(tokens).toHaveLength(3);
    return logProbability;
  };
  expect(logOf(1010) - logOf(10)).toBeCloseTo(1000 * (logOf(11) - logOf(10)), 6);
});

test('it finds a word that the counted chat never spelt that way', () => {
  expect(surfaces(hmm, 'おおかみは')).toEqual(['おおかみ', 'は']);
});

test('it is sure of a plain sentence, and has doubts somewhere in a channel', () => {
  const least = (text: string) =>
    Math.min(...hmm.analyse(text).tokens.map(({ confidence = 0 }) => confidence));
  expect(least('私は猫が好きです。')).toBeGreaterThan(0.95);
  expect(Math.min(...sample.map(least))).toBeLessThan(0.6);
});

test("it takes a server's words, as a list or as MeCab's CSV", () => {
  const fields = [
    '今日のご飯',
    '1285',
    '1285',
    '-9000',
    '名詞,一般,*,*,*,*,今日のご飯,キョウノゴハン',
  ];
  const own = hmm.withWords([
    { word: 'ぬぽる', class: 'verb' },
    { word: '猫の日' },
    { fields, fail: (problem) => expect.fail(problem) },
  ]);
  const { tokens, factors = [] } = own.analyse('猫の日は今日のご飯をぬぽった');
  expect(tokens.map(({ lemma }) => lemma)).toEqual([
    '猫の日',
    'は',
    '今日のご飯',
    'を',
    'ぬぽる',
    'た',
  ]);
  for (const { word } of factors) expect(word).toBeLessThanOrEqual(1);
  expect(surfaces(hmm, '今日のご飯')).toEqual(['今日', 'の', 'ご飯']);
});

test('counts made with one dictionary serve another', () => {
  const counted = countAsTagged(loadAnalyser('ipadic'), builtIn('ipadic').dictionary, sample);
  const counts = parseCounts(formatCounts(counted, 'A notice'), 'counts');
  expect(counts).toEqual({ words: counted.words, transitions: counted.transitions });
  const { dictionary } = builtIn('chat');
  const model = chatHmm(estimateDictionary(dictionary, counts));
  expect(agreement(new Analyser(model), sample)).toBeGreaterThan(0.9);
});

test('the committed counts are under 2 MB', () => {
  expect(statSync(packageFile('data/hmm-counts.tsv')).size).toBeLessThan(2_000_000);
});

test('it agrees with chat on the sample channel, which it was not counted from', () => {
  expect(agreement(hmm, sample)).toBeGreaterThan(0.98);
});

test.skipIf(!hasShared).each(['two-person', 'three-person'] as const)(
  'it agrees with chat on the tenth of %s that was left out',
  (name) => {
    const texts = sharedChat(name).map(({ text }) => text);
    expect(agreement(hmm, texts.slice(texts.length * 0.9))).toBeGreaterThan(0.98);
  },
);
