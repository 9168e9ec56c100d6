import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Analyser } from '../../src/analyser/analyser.js';
import type { Token } from '../../src/analyser/token.js';
import { loadAnalyser } from '../../src/models/load.js';
import { wakachi } from '../cli/run.js';
import { allPaths, jsonLines, modelOf, sum, toy, toyFile, toyText } from './support.js';

const label = (tokens: Token[]) =>
  tokens.map(({ surface, pos }) => `${surface}/${pos[0]}`).join(' ');

test('おおかみは has exactly five paths in the textbook model', async () => {
  const args = ['tag', '--model', 'textbook', '--nbest', '9', '--format', 'json', 'おおかみは'];
  const paths = jsonLines((await wakachi(args)).stdout);
  expect(paths.map(({ tokens, probability }) => [label(tokens), probability])).toEqual([
    ['おおかみ/名詞 は/助詞', expect.closeTo(0.0075, 15)],
    ['おお/接頭辞 かみ/名詞 は/助詞', expect.closeTo(0.0009, 15)],
    ['おお/感動詞 かみ/名詞 は/助詞', expect.closeTo(0.00045, 15)],
    ['おお/接頭辞 かみ/動詞 は/助詞', expect.closeTo(0.00006, 15)],
    ['おお/感動詞 かみ/動詞 は/助詞', expect.closeTo(0.00003, 15)],
  ]);
  for (const { probability, posterior } of paths) {
    expect(posterior).toBeCloseTo(probability / 0.00894, 12);
  }
  expect(paths[0].posterior).toBeCloseTo(0.8389, 4);
  expect(paths[0].tokens.map(({ confidence }: Token) => confidence)).toEqual([
    expect.closeTo(0.8389, 4),
    expect.closeTo(1, 12),
  ]);
});

test("the textbook's lattice is drawn with its own probabilities", () => {
  const { nodes, edges } = loadAnalyser('textbook').draw('おおかみは');
  const rounded = (items: readonly { probability?: number }[]) =>
    items.map(({ probability }) => Number(probability?.toFixed(9))).sort();
  expect(rounded(nodes)).toEqual([0.1, 0.1, 0.2, 0.3, 0.3, 0.5]);
  expect(rounded(edges)).toEqual([0.1, 0.1, 0.1, 0.2, 0.2, 0.3, 0.3, 0.3, 0.5, 0.5, 1]);
});

test.each([
  ['おおかみが', 'character 5, “が”'],
  ['はおお', 'character 1, “はおお”'],
  ['かみ は かみ', 'character 6, “かみ”'],
])('%s is refused with its place', async (text, place) => {
  const { code, stdout, stderr } = await wakachi(['tag', '--model', 'textbook', text]);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain(place);
});

test('paths, probabilities and confidences equal those of brute force', () => {
  fc.assert(
    fc.property(toy, toyText, (model, text) => {
      const expected = new Map(allPaths(model, text).map((path) => [path.label, path.probability]));
      const total = sum(expected.values());
      const found = new Analyser(modelOf(toyFile(model))).nbest(text, 5000);
      expect(found.map(({ tokens }) => label(tokens)).sort()).toEqual([...expected.keys()].sort());
      for (const { tokens, probability = 0, posterior = 0 } of found) {
        expect(probability / (expected.get(label(tokens)) ?? 0)).toBeCloseTo(1, 9);
        expect(posterior).toBeCloseTo(probability / total, 9);
      }
      expect((found[0].probability ?? 0) / Math.max(...expected.values())).toBeCloseTo(1, 2);
      const first = label(found[0].tokens.slice(0, 1));
      const sharing = [...expected].filter(([path]) => path.split(' ')[0] === first);
      expect(found[0].tokens[0].confidence).toBeCloseTo(sum(sharing.map(([, p]) => p)) / total, 9);
    }),
    { numRuns: 60 },
  );
});

test('a long text does not underflow', () => {
  const model = modelOf(`[transitions]
    start A 0.5
    start B 0.5
    A A 0.5
    A B 0.5
    B A 0.5
    B B 0.5
    [words]
    あ A 0.003
    あ B 0.001`);
  const { logProbability, tokens } = new Analyser(model).analyse('あ'.repeat(20_000));
  expect(logProbability).toBeCloseTo(20_000 * Math.log(0.5 * 0.003), 4);
  for (const at of [0, 10_000, 19_999]) expect(tokens[at].confidence).toBeCloseTo(0.75, 5);
});

test('probabilities far too small for the usual costs still rank rightly', () => {
  const model = modelOf('[transitions]\nstart A 1e-300\nstart B 1e-200\n[words]\nx A 1\nx B 1e-50');
  const [best, second] = new Analyser(model).nbest('x', 2);
  expect(best.tokens[0].pos).toEqual(['B']);
  expect([best.logProbability, second.logProbability]).toEqual([
    expect.closeTo(Math.log(1e-250)),
    expect.closeTo(Math.log(1e-300)),
  ]);
});
