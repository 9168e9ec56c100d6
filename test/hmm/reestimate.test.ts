import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { HmmModel } from '../../src/analyser/hmm/hmm-model.js';
import { parseModel } from '../../src/analyser/hmm/read-model.js';
import { expectCounts } from '../../src/analyser/training/expected-counts.js';
import { reestimate } from '../../src/analyser/training/reestimate.js';
import { parseTagged } from '../../src/analyser/training/tagged-text.js';
import { trainHmm } from '../../src/models/hmm-files.js';
import { packageFile } from '../../src/support/files/package.js';
import { wakachi } from '../cli/run.js';
import { readJsonLines } from '../support/shared.js';
import {
  allPaths,
  conllu,
  folderWith,
  modelOf,
  sum,
  TINY_CORPUS,
  toy,
  toyFile,
  toyText,
} from './support.js';

const texts = fc.array(toyText, { minLength: 1, maxLength: 4 });

function objectives(model: HmmModel, lines: string[], prior: number, rounds: number) {
  const steps = reestimate(model, lines, prior);
  return Array.from({ length: rounds }, () => steps.next().value.objective);
}

function expectNeverFalls(values: number[]) {
  for (const [n, value] of values.slice(1).entries())
    expect(value).toBeGreaterThan(values[n] - 1e-9);
}

test('expected counts and the likelihood equal those of brute force', () => {
  fc.assert(
    fc.property(toy, texts, (model, lines) => {
      const expected = new Map<string, number>();
      let logLikelihood = 0;
      for (const paths of lines.map((line) => allPaths(model, line))) {
        const total = sum(paths.map(({ probability }) => probability));
        logLikelihood += Math.log(total);
        for (const { uses, probability } of paths) {
          for (const use of uses) expected.set(use, (expected.get(use) ?? 0) + probability / total);
        }
      }
      const counts = expectCounts(modelOf(toyFile(model)), lines);
      expect(counts.logLikelihood).toBeCloseTo(logLikelihood, 9);
      for (const table of ['transitions', 'words', 'unknown'] as const) {
        for (const [state, row] of Object.entries(model[table])) {
          for (const outcome of Object.keys(row)) {
            const count = counts[table].get(state)?.get(outcome) ?? 0;
            expect(count).toBeCloseTo(expected.get(`${table} ${state} ${outcome}`) ?? 0, 7);
          }
        }
      }
    }),
  );
});

test('the objective never falls, however weak or strong the prior', () => {
  fc.assert(
    fc.property(toy, texts, fc.constantFrom(1e-6, 0.1, 1, 100), (model, lines, prior) => {
      expectNeverFalls(objectives(modelOf(toyFile(model)), lines, prior, 8));
    }),
    { numRuns: 40 },
  );
});

test('nor does it for a trained model, with its dictionary words and its * transitions', () => {
  const model = trainHmm(parseTagged(conllu(...TINY_CORPUS), 'tiny'));
  const lines = readJsonLines(packageFile('data/sample-channel.jsonl')).map(({ text }) => text);
  const values = objectives(model, lines.slice(0, 60), 1, 6);
  expectNeverFalls(values);
  expect(values[5]).toBeGreaterThan(values[0] + 100);
});

test('one round on the textbook model is what a student works out', async () => {
  const cwd = folderWith({ 'text.txt': 'おおかみは\r\n\r\n猫だ\r\n' });
  const args = ['hmm', 'reestimate', 'textbook', 'text.txt', '--out', 'new.hmm', '--rounds', '1'];
  const { code, stdout, stderr } = await wakachi(args, { cwd });
  const rounds = stdout
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split(/\s+/).map(Number));
  expect(code).toBe(0);
  expect(rounds[0]).toEqual([0, expect.closeTo(Math.log(0.00894), 3), expect.any(Number), 0]);
  expect(rounds[1][1]).toBeGreaterThan(rounds[0][1]);
  expect(stderr).toMatch(/cannot cover them: 1\. The first: text\.txt:3: .*character 1/);

  // The row had 0.6 in all and keeps it. The text adds one count, and the prior 0.6.
  const { transitions } = parseModel(readFileSync(join(cwd, 'new.hmm'), 'utf8'), 'new.hmm');
  expect(transitions.get('start')?.get('名詞')).toBeCloseTo(
    (0.6 * (0.0075 / 0.00894 + 0.3)) / 1.6,
    6,
  );
});

test.each([
  [['textbook', 'none.txt'], 1, 'none.txt:1: This model cannot analyse'],
  [['textbook', 'empty.txt'], 1, 'empty.txt: holds no text'],
  [['textbook', 'gold.conllu'], 1, 'gold.conllu:1: this text is tagged'],
  [['ipadic', 'none.txt'], 2, 'is compiled, and cannot be re-estimated'],
  [['textbook', 'none.txt', '--rounds', '0'], 2, 'whole number'],
  [['textbook', 'none.txt', '--prior', 'x'], 2, 'Give a number'],
])('reestimate %j is refused, and writes nothing', async (args, code, message) => {
  const cwd = folderWith({ 'none.txt': '猫', 'empty.txt': '\n', 'gold.conllu': conllu('は/ADP') });
  const result = await wakachi(['hmm', 'reestimate', ...args, '--out', 'new.hmm'], { cwd });
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, 'new.hmm'))).toBe(false);
});
