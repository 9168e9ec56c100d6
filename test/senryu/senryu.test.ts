import { describe, expect, test } from 'vitest';
import { rankSenryu } from '../../src/corpus/senryu/rank.js';
import { learn, senryu } from '../../src/index.js';
import { atOnce } from '../../src/support/work.js';
import { channelOf, commandLine, rowsOf, sample, speechOf, textOf } from '../markov/channel.js';
import { hasShared, sharedChat } from '../support/shared.js';

const POEM = '終電を見送ってから思い出す';
const LINES = ['終電を', '見送ってから', '思い出す'];
const OTHER = '目覚ましを止めた記憶がまるでない';

const { wakachi } = commandLine();

describe('the finder', () => {
  test.each([
    POEM,
    '終電を　見送ってから　思い出す',
    '終電を\n見送ってから\n思い出す',
    '「終電を、見送ってから、思い出す…」😭',
    `まただよ。${POEM}。どうしよう`,
    `聞いてよ\n${POEM}www`,
  ])('finds the lines of %j', (text) => expect(senryu(text)).toEqual(LINES));

  test('ends a line at きり, whatever the model takes it for', () => {
    const text = '二人きり駅のホームで待ちぼうけ';
    expect(senryu(text)).toEqual(['二人きり', '駅のホームで', '待ちぼうけ']);
    expect(atOnce(rankSenryu(learn([text]))).total).toBe(1);
  });

  test('counts numbers as they are read', () => {
    expect(senryu('3人で8時に駅で待ち合わせ')).toEqual(['3人で', '8時に駅で', '待ち合わせ']);
  });

  test.each([
    ['only part of a sentence', `昨日も${POEM}`],
    ['one mora too many', `${POEM}よ`],
    ['a line that begins with a particle', '新しい自転車置き場がありますね'],
    ['a line that cuts a word', '私はラーメンが大好きなんですよね'],
    ['a sentence that ends within a line', '終電を見た。それからは思い出す'],
    ['a word with no certain reading', '終電をqzxwvから思い出す'],
    ['nothing', ''],
  ])('refuses %s', (_, text) => expect(senryu(text)).toBeNull());
});

test('/senryu check sets out the poem, or says what is wrong', async () => {
  const { run } = channelOf([]);
  expect(speechOf(await run('senryu check', { text: POEM }))).toEqual([
    '終電を\n　見送ってから\n　　思い出す',
  ]);
  expect(textOf(await run('senryu check', { text: `${POEM}よ` }))).toContain('18 morae');
  expect(textOf(await run('senryu check', { text: '猫とqzxwv' }))).toContain('"qzxwv"');
});

describe('/senryu rank', () => {
  const messages = [
    { text: POEM, author: 'a', time: 1 },
    { text: `${POEM}！`, author: 'a', time: 2 },
    { text: POEM, author: 'b', time: 3 },
    { text: OTHER, author: 'b', time: Date.now() },
    { text: '五七五ではない', author: 'c', time: 4 },
  ];

  test("counts each member's different poems, and forgets with the history", async () => {
    const { run, corpus } = channelOf(messages);
    expect(rowsOf(await run('senryu rank'))).toEqual([
      ['1', 'b', '2'],
      ['2', 'a', '1'],
    ]);
    expect(rowsOf(await run('senryu rank', { period: 'week' }))).toEqual([['1', 'b', '1']]);
    corpus.remove(3);
    expect(rowsOf(await run('senryu rank')).map(([place]) => place)).toEqual(['1', '1']);
  });

  test('leaves out poems with a barred word', async () => {
    const { run } = channelOf(messages, { barredWords: ['終電', '記憶'] });
    expect(textOf(await run('senryu rank'))).toContain('No message is 5-7-5 yet');
  });

  function expectAllFound(texts: string[]) {
    const poems = new Set(texts.flatMap((text) => senryu(text)?.join('') ?? []));
    expect(poems.size).toBeGreaterThan(8);
    expect(atOnce(rankSenryu(learn(texts))).total).toBe(poems.size);
  }

  test('finds all that the finder does', () => {
    expectAllFound([
      ...sample.map(({ text }) => text),
      '3人で8時に駅で待ち合わせ',
      `よし！${OTHER}`,
    ]);
  });

  test.skipIf(!hasShared)('in real chat too', () => {
    expectAllFound(
      sharedChat('two-person')
        .slice(0, 10_000)
        .map(({ text }) => text),
    );
  });
});

test('wakachi senryu prints each poem, or as JSON each text', () => {
  const input = `おはよう\r\n${POEM}\r\n`;
  expect(wakachi(['senryu'], input).stdout).toBe(`${LINES.join(' ')}\n`);
  const lines = wakachi(['senryu', '--format', 'json'], input).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { text: 'おはよう', lines: null },
    { text: POEM, lines: LINES },
  ]);
});
