import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Analyser } from '../../src/analyser/analyser.js';
import { total } from '../../src/analyser/hmm/table.js';
import { formatModel } from '../../src/analyser/hmm/write-model.js';
import { parseTagged } from '../../src/analyser/training/tagged-text.js';
import { trainHmm } from '../../src/models/hmm-files.js';
import { packageFile } from '../../src/support/files/package.js';
import { scratchFolder, wakachi } from '../cli/run.js';
import { hasShared, readJsonLines, sharedPath } from '../support/shared.js';
import { anyText, conllu, folderWith, modelOf, TINY_CORPUS, visibleIn } from './support.js';

/** By way of its file, as the command line has it. */
const trained = (...sentences: string[]) =>
  modelOf(formatModel(trainHmm(parseTagged(conllu(...sentences), 'corpus')).parameters));

const tagged = (analyser: Analyser, text: string) =>
  analyser
    .tokenize(text)
    .map(({ surface, pos }) => `${surface}/${pos[0]}`)
    .join(' ');

describe('from three sentences', () => {
  const model = trained(...TINY_CORPUS);
  const analyser = new Analyser(model);

  test.each([
    ...TINY_CORPUS,
    '猫/NOUN は/ADP 水/NOUN を/ADP 食べる/VERB 。/PUNCT',
    '先生/NOUN が/ADP 手紙/NOUN を/ADP 書く/VERB 。/PUNCT',
    'ヌポポンガ/NOUN が/ADP 魚/NOUN を/ADP 飲む/VERB 。/PUNCT',
  ])('it gives %s', (sentence) => {
    expect(tagged(analyser, sentence.replace(/\/[A-Z]+ ?/g, ''))).toBe(sentence);
  });

  test('every row adds up to 1', () => {
    const { transitions, words, unknown } = model.parameters;
    for (const row of transitions.values()) expect(total(row)).toBeCloseTo(1, 5);
    for (const [state, row] of words)
      expect(total(row) + total(unknown.get(state))).toBeCloseTo(1, 5);
  });

  test('it covers any text, at a cost that is its probability rounded', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const { tokens, cost, logProbability = 0 } = analyser.analyse(text);
        expect(tokens.map(({ surface }) => surface).join('')).toBe(visibleIn(text));
        for (const { start, end, surface } of tokens) expect(text.slice(start, end)).toBe(surface);
        expect(Math.abs(cost + 1000 * logProbability)).toBeLessThanOrEqual(tokens.length + 1);
      }),
      { numRuns: 500 },
    );
  });

  test.each(['a', '1', 'ア', 'あ', '猫', '😀', '\u3099'])(
    'it covers a long run of %s',
    (character) => {
      const text = character.repeat(5000);
      expect(
        analyser
          .tokenize(text)
          .map(({ surface }) => surface)
          .join(''),
      ).toBe(text);
    },
  );

  test('a word of any length gets the best path, though its cost is huge', () => {
    for (let length = 10; length <= 200; length += 10) {
      const text = `猫が${'ж'.repeat(length)}を食べる`;
      const { tokens, cost, logProbability = 0 } = analyser.analyse(text);
      expect(tokens.map(({ surface }) => surface.length)).toEqual([1, 1, length, 1, 3]);
      expect(Math.abs(cost + 1000 * logProbability)).toBeLessThan(10);
    }
  });

  test('it keeps an emoji, a Latin word and a number whole', () => {
    const surfaces = analyser.tokenize('👨‍👩‍👧がwakachiを2027').map(({ surface }) => surface);
    expect(surfaces).toEqual(['👨‍👩‍👧', 'が', 'wakachi', 'を', '2027']);
  });

  test("it takes a user's words, and the model without them stays as it was", () => {
    const own = analyser.withWords([{ word: '猫が魚' }, { word: 'ぬぽる', class: 'verb' }]);
    expect(tagged(own, '猫が魚をぬぽる')).toBe('猫が魚/NOUN を/ADP ぬぽる/VERB');
    expect(own.analyse('ぬぽった').tokens[0]).toMatchObject({ lemma: 'ぬぽる', known: true });
    expect(tagged(analyser, '猫が魚')).toBe('猫/NOUN が/ADP 魚/NOUN');
  });
});

test.each([
  ['one word', ['猫/NOUN']],
  ['no rare word', Array(40).fill(TINY_CORPUS[0])],
  ["the file's own marks", ['#/SYM */SYM |/PUNCT %20/X [/END →/X']],
])('a corpus of %s gives a model that reads it back, and anything else', (_, sentences) => {
  const analyser = new Analyser(trained(...sentences));
  expect(tagged(analyser, sentences[0].replace(/\/[A-Z]+ ?/g, ''))).toBe(sentences[0]);
  expect(analyser.analyse('知らないコトバ123!').probability).toBeGreaterThan(0);
});

test('a corpus with a tag for every word is refused', () => {
  expect(() => trained(...Array.from({ length: 4000 }, (_, n) => `猫/T${n}`))).toThrow(
    'needs 4000 states',
  );
});

test("a model trained on MeCab's format keeps its tags, lemmas and readings", async () => {
  const messages = readJsonLines(packageFile('data/sample-channel.jsonl'));
  const input = messages.map(({ text }) => text).join('\n');
  const corpus = await wakachi(['tag', '--model', 'ipadic', '--format', 'mecab'], { input });
  const cwd = folderWith({ 'corpus.txt': corpus.stdout });
  await wakachi(['hmm', 'train', 'corpus.txt', '--out', 'a.hmm'], { cwd });
  expect(readFileSync(join(cwd, 'a.hmm'), 'utf8')).toMatch(/^wakachi-hmm 1\n/);

  const score = await wakachi(['eval', 'corpus.txt', '--model', 'a.hmm', '--format', 'json'], {
    cwd,
  });
  expect(JSON.parse(score.stdout).pos.f1).toBeGreaterThan(0.95);
  const { stdout } = await wakachi(['tag', '--model', 'a.hmm', '--format', 'mecab', '食べた'], {
    cwd,
  });
  expect(stdout).toMatch(/^食べ\t動詞,自立,\*,\*,一段,連用形,食べる,タベ\n/);
});

test.each([
  ['corpus.conllu', 2, 'would overwrite'],
  ['no/such/folder.hmm', 1, 'its folder does not exist'],
])('--out %s is refused', async (out, code, message) => {
  const cwd = folderWith({ 'corpus.conllu': conllu('猫/NOUN') });
  const result = await wakachi(['hmm', 'train', 'corpus.conllu', '--out', out], { cwd });
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(readFileSync(join(cwd, 'corpus.conllu'), 'utf8')).toBe(conllu('猫/NOUN'));
});

test.skipIf(!hasShared)('trained on UD Japanese GSD, it scores 98 and 96', async () => {
  const cwd = scratchFolder();
  const gsd = (part: string) => sharedPath(`data/ud-gsd/${part}.conllu`);
  await wakachi(['hmm', 'train', gsd('train'), '--out', 'gsd.hmm'], { cwd });
  const { stdout } = await wakachi(['eval', gsd('dev'), '--model', 'gsd.hmm', '--format', 'json'], {
    cwd,
  });
  const { segmentation, pos, uncovered } = JSON.parse(stdout);
  expect(segmentation.f1).toBeGreaterThan(0.98);
  expect(pos.f1).toBeGreaterThan(0.96);
  expect(uncovered).toBe(0);
});
