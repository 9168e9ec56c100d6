import { describe, expect, test } from 'vitest';
import { bytesOf, channelOf, FISH, rowsOf, sample, speechOf, textOf, wordsOf } from './channel.js';

describe('/markov generate', () => {
  const { run, press } = channelOf(sample, {
    allowsImitation: async (member) => member === 'たぬき',
  });

  test('keeps its seed with the exact figures', async () => {
    const reply = await run('markov generate', { count: 3 });
    expect(new Set(speechOf(reply)).size).toBe(3);
    expect(textOf(reply)).not.toContain('seed');
    const figures = await press(await press(reply, 'Why?'), 'Exact figures');
    const seed = /seed:(\d+)/.exec(textOf(figures))?.[1];
    expect(speechOf(await run('markov generate', { count: 3, seed }))).toEqual(speechOf(reply));
  });

  test('does not say again what it has just said, while there is anything else', async () => {
    const small = channelOf(['猫が走る', '犬が寝る']);
    const [first, second] = [
      await small.run('markov generate'),
      await small.run('markov generate'),
    ];
    expect(speechOf(first)).not.toEqual(speechOf(second));
  });

  test('"again" keeps the options but for the seed', async () => {
    const reply = await run('markov generate', { word: '猫', form: 'haiku', seed: 2 ** 40 });
    const again = await press(reply, 'Again');
    expect(speechOf(again)[0].split('\n')).toHaveLength(3);
    expect(speechOf(again)[0]).toContain('猫');
    expect(again.repeatWith).not.toEqual(reply.repeatWith);
  });

  test('"why?" explains that very sentence, to the caller, after others have spoken', async () => {
    const channel = channelOf(sample);
    const reply = await channel.run('markov generate', { seed: 1 });
    channel.corpus.add(-1, '猫が来た');
    const why = await channel.press(reply, 'Why?');
    expect(why.private).toBe(true);
    expect(speechOf(why)[0].replaceAll(' ／ ', '')).toBe(speechOf(reply)[0]);
    expect(textOf(why)).not.toMatch(/P =|BOS/);
    const rows = rowsOf(await channel.press(why, 'Exact figures'));
    const steps = rows.filter(([label]) => label.includes('→'));
    expect(steps.map(([label]) => label.split(' → ')[1])).toEqual([
      ...wordsOf(speechOf(reply)[0]),
      'EOS',
    ]);
    expect(steps[0][1]).toMatch(new RegExp(`^[1-9]\\d*/${sample.length + 1}$`));
    expect(rows[1][0]).toContain('└');
  });

  test('imitates only those who agreed, and says that it is generated', async () => {
    const reply = await run('markov generate', { user: 'たぬき' });
    expect(textOf(reply)).toMatch(/^Generated in the style of たぬき/);
    await expect(run('markov generate', { user: 'ぺんぎん' })).rejects.toThrow(/has not agreed/);
    await expect(run('why', { user: 'ぺんぎん', text: '私' })).rejects.toThrow(/has not agreed/);
    const mine = channelOf(sample.map(({ text }) => ({ text, author: 'me' })));
    expect(speechOf(await mine.run('markov generate', { user: 'me' }))).toHaveLength(1);
  });

  test('offers near words as buttons', async () => {
    const offer = await run('markov generate', { word: 'ラーメソ' });
    expect(offer.private).toBe(true);
    expect(speechOf(await press(offer, 'ラーメン'))[0]).toContain('ラーメン');
  });

  test('says so when the history gives fewer than were asked for, or none', async () => {
    const few = await channelOf(['猫が走る', '犬が寝る']).run('markov generate', { count: 5 });
    expect(speechOf(few)).toHaveLength(2);
    expect(textOf(few)).toContain('only 2');
    await expect(channelOf([FISH]).run('markov generate', { order: 3 })).rejects.toThrow(
      /a lower order/,
    );
    const loading = channelOf([], { backfill: 'running' });
    await expect(loading.run('markov generate')).rejects.toThrow(/still reading/);
  });
});

test('"why?" cuts a sentence into the scraps that it was made of', async () => {
  const { run } = channelOf(['大きな猫が走る', '犬が寝る', '鳥が寝る']);
  expect(speechOf(await run('why', { text: '大きな猫が寝る' }))).toEqual([
    '大きな猫が ／ 寝る',
    'Stitched together from 2 scraps of talk.\nThe boldest leap is "が" → "寝る" (2 of 3 times).',
  ]);
});

test('/markov prob leads with how like the channel a sentence is', async () => {
  const { run, press } = channelOf([FISH]);
  const reply = await run('markov prob', { text: 'One blue' });
  expect(textOf(reply)).toMatch(/^Like this channel: ★★☆☆☆ 33%[\s\S]*Never seen: "One" → "blue"/);
  expect(textOf(reply)).not.toMatch(/Witten|BOS|EOS/);
  expect(textOf(await press(reply, 'Exact figures'))).toMatch(/^P = 0\n[\s\S]*Witten-Bell/);
});

describe('corpus:', () => {
  const { run, press, request } = channelOf([]);
  request.history = () => Promise.reject(new Error('No history may be read'));

  test("works a textbook's examples", async () => {
    const prob = await run('markov prob', { corpus: FISH, text: 'One fish' });
    expect(textOf(prob)).toContain('P = 1/4 = 0.25');
    expect(rowsOf(await run('markov next', { corpus: FISH, text: 'fish' }))).toEqual(
      ['two', 'red', 'blue', 'EOS'].map((word) => [word, '1', '25.0%']),
    );
  });

  test('takes a message a line, and its buttons keep to it', async () => {
    const reply = await run('markov generate', { corpus: '猫が走る\r\n犬が寝る', count: 2 });
    expect(speechOf(reply).sort()).toEqual(['犬が走る', '猫が寝る']);
    expect(speechOf(await press(reply, 'Again'))).toHaveLength(2);
    expect(textOf(await press(reply, 'Why?'))).toContain('P = 0.25');
  });

  test('gives the text back if it allows nothing new, but never a mention', async () => {
    const text = '私はイチゴが好き';
    expect(speechOf(await run('markov generate', { corpus: text }))).toEqual([text]);
    await expect(run('markov generate', { corpus: '@everyone 集合' })).rejects.toThrow(
      /Too little/,
    );
    await expect(run('markov generate', { corpus: text, user: 'me' })).rejects.toThrow(
      /no authors/,
    );
  });
});

describe('/markov digest', () => {
  const dated = (daysAgo: (at: number) => number) =>
    sample.map((message, at) => ({ ...message, time: Date.now() - daysAgo(at) * 86_400_000 }));

  test('has rising words, a cloud, a sentence and a haiku, but no barred word', async () => {
    const messages = dated((at) => (at < 325 ? 20 : 2));
    const reply = await channelOf(messages, { barredWords: ['猫'] }).run('markov digest');
    expect(textOf(reply)).toMatch(
      /from 6 members[\s\S]*Rising words[\s\S]*大根[\s\S]*sentence[\s\S]*haiku/,
    );
    expect(textOf(reply) + JSON.stringify(reply.data)).not.toContain('猫');
    expect(bytesOf(reply).toString('latin1', 1, 4)).toBe('PNG');
  });

  test('does without rising words where there is no past, and says when nobody wrote', async () => {
    const { run } = channelOf(dated(() => 2));
    expect(textOf(await run('markov digest'))).toMatch(/members\.\nFrequent words/);
    expect(textOf(await run('markov digest', { period: 'day' }))).toMatch(/^Nobody has written/);
    expect(textOf(await channelOf(sample).run('markov digest'))).toMatch(/^No message with a date/);
  });
});

test('/markov stats gives the size, the period, the backfill and the top nouns', async () => {
  const messages = [
    { text: '猫が魚を見る', time: new Date(2026, 0, 5) },
    { text: '猫が寝る', time: new Date(2026, 11, 24) },
  ];
  const reply = await channelOf(messages, { backfill: 'interrupted' }).run('markov stats');
  expect(textOf(reply)).toMatch(
    /Messages: 2\nWords: 8 \(6 different\)\nPeriod: 2026-01-05 to 2026-12-24\nBackfill: interrupted/,
  );
  expect(rowsOf(reply)).toEqual([
    ['猫', '2'],
    ['魚', '1'],
  ]);
});

test('/markov graph draws the channel, a word in it, and only so much of a long text', async () => {
  const { run } = channelOf(sample);
  expect(rowsOf(await run('markov graph'))).toHaveLength(16);
  const around = await run('markov graph', { word: '猫' });
  expect(rowsOf(around).filter(([step]) => step.includes('猫'))).toHaveLength(10);
  expect(bytesOf(around).length).toBeGreaterThan(1000);
  const text = sample
    .slice(0, 20)
    .map((message) => message.text)
    .join('');
  expect(textOf(await run('markov graph', { text }))).toContain('Only the 32 most frequent');
});

test('/markov next says why it has nothing', async () => {
  const { run } = channelOf([FISH]);
  expect(textOf(await run('markov next', { text: 'fist' }))).toMatch(/"fist" is not in .*fish/);
  expect(textOf(await run('markov next', { text: 'One red', order: 2 }))).toContain('lower order');
});

test('a barred word is in no answer about the model', async () => {
  const { run } = channelOf(sample, { barredWords: ['猫', 'らーめん'] });
  const replies = await Promise.all([
    run('markov next', { text: 'の', top: 200 }),
    run('markov graph'),
    run('markov graph', { word: 'が' }),
    run('markov stats'),
    run('why', { text: '私の朝' }),
  ]);
  expect(JSON.stringify(replies.map((reply) => [textOf(reply), reply.data]))).not.toMatch(
    /猫|ラーメン/,
  );
  for (const command of ['markov prob', 'markov next']) {
    await expect(run(command, { text: 'ﾗｰﾒﾝが' })).rejects.toThrow(/barred/);
  }
});
