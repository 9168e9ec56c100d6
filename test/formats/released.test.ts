import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { withCache } from '../../src/app/cached-model.js';
import { ChannelCorpus } from '../../src/history/channel-corpus.js';
import { loadAnalyser } from '../../src/index.js';
import { scratchFolder, storeAt, textsOf } from '../store/engines.js';

/** Earlier versions wrote these files, and gave the answers below. Never write them again. */
function unpacked(name: string) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, gunzipSync(readFileSync(new URL(`${name}.gz`, import.meta.url))));
  return file;
}

const released = (name: string) => loadAnalyser(unpacked(name));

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

test('a compiled dictionary of format 2 gives the same answer', () => {
  const { cost, tokens } = released('dictionary-2.dic').analyse('猫は走った');
  expect(cost).toBe(64);
  expect(tokens.map(({ lemma }) => lemma).join(' ')).toBe('猫 は 走る た');
  expect(tokens.map(({ pronunciation }) => pronunciation).join('')).toBe('ネコワハシッタ');
});

test("a store of format 2 opens whole, and another build's cache is passed over", async () => {
  const store = await storeAt(unpacked('store-2.db'));
  const channel = await store.findChannel('general');
  expect(channel).toMatchObject({ server: 'guild', sharing: 1 });
  expect(await textsOf(store, 'general')).toEqual(['猫が好き', '犬も好き']);
  expect(await store.findMember('guild', 'leaver')).toMatchObject({ optedOut: true });
  expect((await store.readList('words guild', '')).items).toMatchObject([{ word: '猫吸い' }]);
  const stored = new ChannelCorpus(store, channel, withCache());
  await stored.load();
  expect(stored.corpus.countOf('好き')).toBe(2);
});

test('an HMM of format 1 gives the same answer', () => {
  const { logProbability, posterior, tokens } = released('hmm-1.hmm').analyse(
    '明日は公園でうどんを食べた',
  );
  expect(logProbability).toBeCloseTo(-48.073653, 5);
  expect(posterior).toBeCloseTo(0.865851, 5);
  expect(tokens.map(({ lemma }) => lemma).join(' ')).toBe('明日 は 公園 で うどん を 食べる た');
});
