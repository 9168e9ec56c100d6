import { expect, test } from 'vitest';
import { parseTagged } from '../../src/analyser/training/tagged-text.js';
import { wakachi } from '../cli/run.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { conllu, folderWith } from './support.js';

const line = (id: string, form: string, upos = '_', misc = '_') =>
  [id, form, '_', upos, '_', '_', '_', '_', '_', misc].join('\t');

const read = (text: string) =>
  parseTagged(text, 'gold').map(({ text, words }) => [text, words.map(({ surface }) => surface)]);

async function score(gold: string, model: string) {
  const cwd = folderWith({ gold });
  return JSON.parse(
    (await wakachi(['eval', 'gold', '--model', model, '--format', 'json'], { cwd })).stdout,
  );
}

test('precision, recall and F1 are those counted by hand', async () => {
  // The model finds おおかみ/名詞 は/助詞, then かみ/名詞 は/助詞, then nothing.
  const gold =
    'おお\t接頭辞\nかみ\t名詞\nは\t助詞\nEOS\nかみ\t動詞\nは\t助詞\nEOS\n猫\t名詞\nEOS\n';
  expect(await score(gold, 'textbook')).toEqual({
    segmentation: { precision: 3 / 4, recall: 3 / 6, f1: 0.6 },
    pos: { precision: 2 / 4, recall: 2 / 6, f1: 0.4 },
    convertedToUpos: false,
    sentences: 3,
    uncovered: 1,
    goldWords: 6,
    foundWords: 4,
  });
});

test('a model that finds nothing scores 0', async () => {
  expect((await score(conllu('猫/NOUN'), 'textbook')).pos).toEqual({
    precision: 0,
    recall: 0,
    f1: 0,
  });
});

test("a dictionary's tags are compared with UPOS as UPOS, and the table says so", async () => {
  const cwd = folderWith({ gold: conllu('私/PRON は/ADP 東京/PROPN へ/ADP 行く/NOUN') });
  const { stdout } = await wakachi(['eval', 'gold', '--model', 'ipadic'], { cwd });
  expect(stdout).toMatch(/Segmentation( +100\.00){3}\nPart of speech( +80\.00){3}\n/);
  expect(stdout).toContain('compared as UPOS');
});

test.skipIf(!hasShared)("ipadic has MeCab's segmentation score on UD Japanese GSD", async () => {
  const args = [
    'eval',
    sharedPath('data/ud-gsd/dev.conllu'),
    '--model',
    'ipadic',
    '--format',
    'json',
  ];
  expect(JSON.parse((await wakachi(args)).stdout).segmentation.f1).toBeCloseTo(0.9207, 4);
});

test('multiword tokens and empty nodes are read as the text has them', () => {
  const gold = [
    line('1-2', "don't"),
    line('1', 'do', 'AUX'),
    line('2', "n't", 'PART'),
    line('2.1', 'go', 'VERB'),
    line('3-4', 'del', '_', 'SpaceAfter=No'),
    line('3', 'de', 'ADP'),
    line('4', 'el', 'DET'),
    line('5', '!', 'PUNCT'),
  ].join('\n');
  const expected = [["don't del!", ['do', "n't", 'del', '!']]];
  expect(read(gold)).toEqual(expected);
  expect(read(`# text = don't del!\n${gold}`)).toEqual(expected);
});

const TWO = conllu('猫/NOUN だ/AUX', '犬/NOUN');

test.each([
  ['CRLF', TWO.replaceAll('\n', '\r\n')],
  ['no blank line between sentences', TWO.replaceAll('\n\n', '\n')],
  ['a blank line after every line', TWO.replaceAll('\n', '\n\n')],
  ['comments and tabs at the ends', `# newdoc\n${TWO.replaceAll('\n', '\t\n')}`],
  ["MeCab's format", '猫\t名詞,一般\nだ\t助動詞\nEOS\nEOS\n犬\t名詞\n'],
  ["MeCab's format with blank lines in it", '猫\t名詞\n\nだ\t助動詞\n\nEOS\n\n犬\t名詞\n\nEOS'],
  ["MeCab's format with blank lines for EOS", '猫\t名詞\nだ\t助動詞\n\n犬\t名詞\n'],
])('a corpus with %s has the same sentences', (_, text) => {
  expect(read(text)).toEqual([
    ['猫だ', ['猫', 'だ']],
    ['犬', ['犬']],
  ]);
});

test.each([
  [TWO.replace('\tAUX\t_', '\tAUX'), 'gold:2: a line of CoNLL-U'],
  [TWO.replace('AUX', '_'), 'gold:2: the word has no UPOS'],
  [TWO.replace('2\t', '3\t'), 'gold:2: expected word 2'],
  [`# text = 猫です\n${TWO}`, 'gold:1: the words of this sentence do not spell its text'],
  ['猫が好き\n', 'gold:1: expected CoNLL-U, or MeCab'],
  ['猫\t名詞\nだ\t*,*\n', 'gold:2: the word has no part of speech'],
  ['# nothing\n', 'gold: holds no tagged sentence'],
])('fault %# in a corpus is reported with its line', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
