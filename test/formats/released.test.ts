import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadAnalyser } from '../../src/index.js';
import { scratchFolder } from '../store/engines.js';

/** Version 0.1.0 wrote these files, and gave the answers below. Never write them again. */
function released(name: string) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, gunzipSync(readFileSync(new URL(`${name}.gz`, import.meta.url))));
  return loadAnalyser(file);
}

test('a compiled dictionary of format 1 gives the same answer, and takes more words', () => {
  const analyser = released('dictionary-1.dic');
  const { cost, tokens } = analyser.analyse('猫はキリンが走った');
  expect(cost).toBe(1541);
  expect(tokens.map(({ lemma, reading, known }) => [lemma, reading, known])).toEqual([
    ['猫', 'ネコ', true],
    ['は', 'ハ', true],
    ['キリン', 'キリン', false],
    ['が', 'ガ', true],
    ['走る', 'ハシッ', true],
    ['た', 'タ', true],
  ]);
  const [dog] = analyser.withWords([{ word: '犬', reading: 'いぬ' }]).tokenize('犬が走る');
  expect(dog).toMatchObject({ surface: '犬', reading: 'イヌ', known: true });
});

test('an HMM of format 1 gives the same answer', () => {
  const { logProbability, posterior, tokens } = released('hmm-1.hmm').analyse(
    '明日は公園でうどんを食べた',
  );
  expect(logProbability).toBeCloseTo(-48.073653, 5);
  expect(posterior).toBeCloseTo(0.865851, 5);
  expect(tokens.map(({ lemma }) => lemma).join(' ')).toBe('明日 は 公園 で うどん を 食べる た');
});
