import { expect, test } from 'vitest';
import { termName } from '../../commands/tag/tag-names.js';
import { probability } from '../../src/bot/wording/numbers.js';
import { loadAnalyser } from '../../src/models/load.js';
import { you } from '../../src/platforms/terminal/channel.js';
import { displayWidth } from '../../src/platforms/text-table.js';
import { readJsonLines } from '../support/shared.js';
import { openBot, textOf } from './harness.js';

test('the split sentence stands over a table that fits a phone', async () => {
  const { type } = await openBot();
  const { blocks } = await type('tag model:ipadic 私の友人は吹奏楽団に所属している', you, 'ja');
  expect(blocks[0]).toMatchObject({
    text: '私 | の | 友人 | は | 吹奏楽 | 団 | に | 所属 | し | て | いる',
  });
  expect(blocks[1]).toMatchObject({ rows: expect.arrayContaining([['し', '動詞', 'する', 'シ']]) });
  expect(Math.max(...textOf([blocks[1]]).split('\n').map(displayWidth))).toBeLessThanOrEqual(36);
});

test('a long word does not widen the other rows, and lines stay lines', async () => {
  const { type } = await openBot();
  const { text } = await type('tag 猫だ\nhttps://example.com/a/very/long/address');
  expect(text).toContain('猫 | だ\nhttps:');
  expect(text).toMatch(/^猫 {1,9}noun/m);
});

test('rivals show their gaps to the best', async () => {
  const { type } = await openBot();
  const [best, second] = loadAnalyser('ipadic').nbest('くるまでまつ', 2);
  const { text } = await type('tag model:ipadic nbest:3 くるまでまつ');
  expect(text).toContain(`#2  cost ${second.cost} (+${second.cost - best.cost})`);
  expect(text).toContain('くる/verb まで/particle');
});

test("the textbook's five paths come with factors, P(W,S) and posteriors", async () => {
  const { type } = await openBot();
  const { text } = await type('tag model:textbook nbest:9 おおかみは');
  expect([...text.matchAll(/P\(W,S\) = ([\d.]+),/g)].map(([, value]) => value)).toEqual([
    '0.0075',
    '0.0009',
    '0.00045',
    '0.00006',
    '0.00003',
  ]);
  expect(text).toContain('posterior 0.8389\nおおかみ/noun は/particle\n(0.3×0.1) × (0.5×0.5)\n');
  expect(text).toContain('Only 5 analyses');
});

test('a long text gets rivals a passage at a time, and loses no word', async () => {
  const { type, everyPage } = await openBot();
  const pages = await everyPage(
    await type(`tag nbest:2 ${'くるまでまつ。'.repeat(120)}これでおわり`),
  );
  const text = textOf(pages.flatMap(({ blocks }) => blocks));
  const splits = text.split('\n').filter((line) => line.includes(' | '));
  expect(splits.join('').replaceAll(' | ', '')).toBe(`${'くるまでまつ。'.repeat(120)}これでおわり`);
  expect(text.match(/^#2 /gm)?.length).toBeGreaterThan(5);
});

test('a doubtful word is marked, and a sure one is not', async () => {
  const { type } = await openBot();
  const { text } = await type('tag model:textbook おおかみは');
  expect(text).toMatch(/おおかみ +noun\? .*\nは +particle /);
  expect(text).toContain('おおかみ 83.9%');
});

test('a probability too small for a number is still shown', () => {
  expect(probability(0, Math.log(2.5) - 1000 * Math.LN10)).toBe('2.5e-1000');
  expect(probability(9.99999e-8)).toBe('1e-7');
});

test('the buttons lead to the reading, the detail and the lattice', async () => {
  const { type, press } = await openBot();
  const table = await type('tag model:ipadic ラーメンを食べた');
  const reading = await press(table, 'Reading');
  expect(reading.text).toContain('ラーメンを食（た）べた\nラーメンをたべた\nrāmen o tabeta');
  expect((await press(reading, 'Detail')).text).toContain(
    'verb, independent / from 食べる / ichidan / continuative',
  );
  const lattice = await press(table, 'Lattice');
  expect(lattice.answer.replaces).toBe(false);
  expect(lattice.blocks).toContainEqual(
    expect.objectContaining({ kind: 'picture', name: 'lattice.png' }),
  );
  expect(lattice.text).toContain('食べ/verb');
});

test('the lattice says when it is trimmed, and only then', async () => {
  const { type } = await openBot();
  expect((await type('tag view:lattice model:textbook おおかみは')).text).not.toContain('Trimmed');
  expect((await type('tag view:lattice くるまでまつ')).text).toMatch(
    /Trimmed .*: \d+ of \d+ words/,
  );
  expect((await type(`tag view:lattice ${'猫が好き。'.repeat(60)}`)).text).toContain(
    'first 14 of 240 words',
  );
});

test.for([
  ['\0', 'nothing to analyse'],
  ['model:textbook おおかみが', 'character 5'],
  ['あ'.repeat(6001), 'limit is 6000'],
])('refusal %#', async ([line, problem]) => {
  const { type } = await openBot();
  expect(await type(`tag ${line}`)).toMatchObject({
    private: true,
    text: expect.stringContaining(problem),
  });
});

test("a server's words reach the default model, and never MeCab's", async () => {
  const { type } = await openBot();
  const before = await type('tag model:ipadic 猫吸いだ');
  await type('dict add 猫吸い ねこすい');
  expect((await type('tag 猫吸いだ')).text).toContain('猫吸い | だ');
  expect((await type('tag model:ipadic 猫吸いだ')).text).toBe(before.text);
});

test("an operator's model is among the choices", async () => {
  const { bot, type } = await openBot({
    environment: { WAKACHI_MODELS: 'Class=data/textbook.hmm' },
  });
  expect(bot.models).toContain('class');
  expect((await type('tag model:class おおかみは')).text).toContain('0.0075');
});

test('every term that real chat brings up has an English name', () => {
  const texts = ['data/sample-channel.jsonl', 'test/cases/chat.jsonl'].flatMap(readJsonLines);
  const tokens = texts.flatMap(({ text }) => loadAnalyser().tokenize(text));
  const terms = new Set(tokens.flatMap(({ pos, conjugation }) => [...pos, ...conjugation]));
  expect([...terms].filter((term) => !/^[a-z]/.test(termName(term, 'en')))).toEqual([]);
});
