import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate, learn, loadAnalyser, readUserDictionary } from '../../src/index.js';
import { packageFile } from '../../src/support/files/package.js';
import { scratchFolder } from '../store/engines.js';
import { readJsonLines } from '../support/shared.js';
import { wakachi } from './run.js';

const sample = readJsonLines(packageFile('data/sample-channel.jsonl')).map(({ text }) => text);
/** Enough for a worker to start and take a share. */
const lines = Array.from({ length: 200_000 }, (_, n) => sample[n % sample.length]);

function fileOf(name: string, content: string[]) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, `${content.join('\n')}\n`);
  return file;
}

test("a large input keeps its order, and every thread knows the user's words", async () => {
  const words = fileOf('words.txt', ['うちの猫']);
  const analyser = loadAnalyser().withWords(readUserDictionary(words));
  const { stdout } = await wakachi(['tag', '-Owakati', '-u', words, '--from', fileOf('in', lines)]);
  const printed = stdout.split('\n');
  const spaced = sample.map((line) =>
    analyser
      .tokenize(line)
      .map(({ surface }) => `${surface} `)
      .join(''),
  );
  expect(stdout).toContain(' うちの猫 ');
  expect(printed).toHaveLength(lines.length + 1);
  expect(lines.findIndex((_, n) => printed[n] !== spaced[n % sample.length])).toBe(-1);
});

test('a fault late in a large input names its line, after all that came before it', async () => {
  const input = Array.from({ length: 400_000 }, (_, n) => (n === 390_000 ? 'abc' : 'abababab'));
  const file = fileOf('in', input);
  const { stdout, stderr } = await wakachi(['tag', '-Owakati', '--words', 'ab', '--from', file]);
  expect(stderr).toContain(`${file}:390001:`);
  expect(stdout.split('\n')).toHaveLength(390_001);
});

test('a large history gives the sentences that one thread gives', async () => {
  // Cleaning would change a line with markup in it, and the library does not clean.
  const plain = lines.filter((line) => /^[ぁ-ヿ一-鿿、。]+$/.test(line));
  const from = fileOf('in.txt', plain);
  const { stdout } = await wakachi(['markov', 'generate', '--raw', '--seed', '7', '--from', from]);
  expect(stdout).toBe(`${generate(learn(plain), { raw: true, seed: 7 })}\n`);
});
