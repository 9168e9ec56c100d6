import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strongestTransitions } from '../../src/corpus/markov/transitions.js';
import { learn, nextWords, probability } from '../../src/library/corpus.js';
import { atOnce } from '../../src/support/work.js';
import { bytesOf, channelOf, commandLine, FISH, rowsOf, textOf } from './channel.js';

const { wakachi, json, file } = commandLine();
const fish = ['--from', file('fish.txt', `${FISH}\n`)];
const PNG = '89504e47';

describe('the fish', () => {
  test('has a probability of 1/256, and of 1 at order 2', () => {
    const answer = json(['markov', 'prob', FISH, ...fish]);
    expect(answer.probability).toBe(1 / 256);
    expect(answer.logProbability).toBeCloseTo(Math.log(1 / 256), 12);
    expect(answer.steps[2]).toMatchObject({ from: 'fish', to: 'two', count: 1, total: 4 });
    expect(json(['markov', 'prob', FISH, '--order', '2', ...fish]).probability).toBe(1);
  });

  test('in chat too, where a zero is explained', async () => {
    const { run } = channelOf([FISH]);
    const prob = async (text: string, order = 1) =>
      textOf(await run('markov prob', { text, order, exact: true }));
    expect(await prob(FISH)).toContain('P = 1/256');
    expect(await prob(FISH, 2)).toMatch(/^P = 1\n.*BOS BOS → One/s);
    expect(await prob('One fish')).toContain('P = 1/4');
    expect(await prob('One blue')).toMatch(
      /^P = 0\nIt is 0 because the step One → blue .*Perplexity \d/s,
    );
  });

  test('is followed by two, red, blue or EOS, a quarter each', () => {
    expect(json(['markov', 'next', 'fish', ...fish]).candidates).toEqual(
      ['two', 'red', 'blue', 'EOS'].map((word) => ({ word, count: 1, probability: 0.25 })),
    );
  });

  test.each(['One', 'two', 'red', 'blue'])('always follows %s', async (text) => {
    expect(rowsOf(await channelOf([FISH]).run('markov next', { text }))).toEqual([
      ['fish', '1', '100.0%'],
    ]);
  });

  test('is drawn with its nine transitions, from no history', async () => {
    const reply = await channelOf([]).run('markov graph', { text: FISH });
    expect(rowsOf(reply).map(([step, odds]) => `${step} ${odds}`)).toEqual([
      'BOS → One 1/1',
      'One → fish 1/1',
      'fish → two 1/4',
      'two → fish 1/1',
      'fish → red 1/4',
      'red → fish 1/1',
      'fish → blue 1/4',
      'blue → fish 1/1',
      'fish → EOS 1/4',
    ]);
    expect(bytesOf(reply).toString('hex', 0, 4)).toBe(PNG);
    const out = file('fish.png');
    expect(wakachi(['markov', 'graph', FISH, '--out', out]).status).toBe(0);
    expect(readFileSync(out).toString('hex', 0, 4)).toBe(PNG);
  });

  test('has one message, eight words and five different ones', () => {
    expect(json(['markov', 'stats', ...fish])).toMatchObject({
      messages: 1,
      tokens: 8,
      vocabulary: 5,
    });
  });
});

test('私はイチゴが好き has six steps', async () => {
  const text = '私はイチゴが好き';
  const steps = rowsOf(await channelOf([text]).run('markov prob', { text, exact: true })).map(
    ([step]) => step,
  );
  expect(steps).toEqual([
    'BOS → 私',
    '私 → は',
    'は → イチゴ',
    'イチゴ → が',
    'が → 好き',
    '好き → EOS',
  ]);
});

describe('against a naive count', () => {
  const sentence = fc.array(fc.constantFrom('cat', 'dog', 'ate', 'EOS'), {
    minLength: 1,
    maxLength: 6,
  });
  const messages = fc.array(sentence, { minLength: 1, maxLength: 12 });
  const stepsOf = (words: string[], order: number) => {
    const padded = [...Array(order).fill('^'), ...words, '$'];
    return padded
      .slice(order)
      .map((to, at) => ({ from: padded.slice(at, at + order).join(' '), to }));
  };

  test('each step has its count and its total, at every order', () => {
    fc.assert(
      fc.property(messages, sentence, fc.integer({ min: 1, max: 3 }), (learned, asked, order) => {
        const seen = learned.flatMap((words) => stepsOf(words, order));
        const expected = stepsOf(asked, order).map(({ from, to }) => ({
          count: seen.filter((step) => step.from === from && step.to === to).length,
          total: seen.filter((step) => step.from === from).length,
        }));
        const corpus = learn(learned.map((words) => words.join(' ')));
        const { steps, perplexity } = probability(corpus, asked.join(' '), { order });
        expect(steps).toMatchObject(expected);
        expect(perplexity).toBeGreaterThan(1);
        expect(perplexity).toBeLessThan(Infinity);
        const counts = nextWords(corpus, asked.join(' '), { order }).candidates.map(
          ({ count }) => count,
        );
        expect(counts).toEqual(counts.toSorted((a, b) => b - a));
        expect(counts.reduce((sum, count) => sum + count, 0)).toBe(expected.at(-1)?.total);
      }),
    );
  });

  test('the strongest transitions are the most frequent', () => {
    fc.assert(
      fc.property(messages, fc.integer({ min: 1, max: 8 }), (learned, limit) => {
        const counts = new Map<string, number>();
        for (const { from, to } of learned.flatMap((words) => stepsOf(words, 1))) {
          counts.set(`${from} ${to}`, (counts.get(`${from} ${to}`) ?? 0) + 1);
        }
        const corpus = learn(learned.map((words) => words.join(' ')));
        const found = atOnce(strongestTransitions(corpus, { limit }));
        expect(
          new Map(found.map(({ from = '^', to = '$', count }) => [`${from} ${to}`, count])),
        ).toEqual(new Map([...counts].sort(([, a], [, b]) => b - a).slice(0, limit)));
      }),
    );
  });
});

test('perplexity follows Witten-Bell', () => {
  // The base is (count + 1) / 16. BOS and One have one follower each, and fish has four.
  const smoothed = [(1 + 2 / 16) / 2, (1 + 5 / 16) / 2, (1 + (4 * 2) / 16) / 8];
  const expected = smoothed.reduce((product, step) => product * step) ** (-1 / 3);
  expect(probability(learn([FISH]), 'One fish').perplexity).toBeCloseTo(expected, 12);
});

test('a probability too small for a number is still shown', () => {
  const long = `One fish${' two fish'.repeat(600)}`;
  expect(wakachi(['markov', 'prob', long, ...fish]).stdout).toMatch(/^P = 1\.452e-362\n/);
});

test('--raw draws each word with its probability', () => {
  const from = file(
    'pets.txt',
    'a cat sat\na cat sat\na cat ran\na dog sat\nthe dog ran far\nthe cat\n',
  );
  const draws = 20_000;
  const raw = (...more: string[]) =>
    wakachi([
      'markov',
      'generate',
      '--raw',
      '--from',
      from,
      '--count',
      `${draws}`,
      '--seed',
      '7',
      ...more,
    ])
      .stdout.trimEnd()
      .split('\n');
  const chiSquare = (lines: string[], odds: Record<string, number>) => {
    expect(lines).toHaveLength(draws);
    expect(new Set(lines)).toEqual(new Set(Object.keys(odds)));
    return Object.entries(odds).reduce((sum, [text, p]) => {
      const observed = lines.filter((line) => line === text).length;
      return sum + (observed - p * draws) ** 2 / (p * draws);
    }, 0);
  };
  const starts = { 'a cat': 1 / 2, 'a dog': 1 / 6, 'the cat': 1 / 6, 'the dog': 1 / 6 };
  const endings = {
    cat: { '': 1 / 4, ' sat': 1 / 2, ' ran': 1 / 8, ' ran far': 1 / 8 },
    dog: { ' sat': 1 / 2, ' ran': 1 / 4, ' ran far': 1 / 4 },
  };
  const bigram = Object.entries(starts).flatMap(([start, p]) =>
    Object.entries(endings[start.endsWith('cat') ? 'cat' : 'dog']).map(([end, q]) => [
      start + end,
      p * q,
    ]),
  );
  // The 99.9th percentiles of chi-square with 13 and with 4 degrees of freedom.
  expect(chiSquare(raw(), Object.fromEntries(bigram))).toBeLessThan(34.5);
  const trigram = {
    'a cat sat': 2 / 6,
    'a cat ran': 1 / 6,
    'a dog sat': 1 / 6,
    'the dog ran far': 1 / 6,
    'the cat': 1 / 6,
  };
  expect(chiSquare(raw('--order', '2'), trigram)).toBeLessThan(18.5);
});

describe('the command line', () => {
  test('reads a stored channel as it reads the file', () => {
    expect(wakachi(['import', fish[1], '--channel', 'pond']).status).toBe(0);
    expect(json(['markov', 'prob', FISH, '--channel', 'pond']).probability).toBe(1 / 256);
    expect(json(['ngram', '1', '--unit', 'word', '--channel', 'pond']).rows[0]).toMatchObject({
      gram: 'fish',
      count: 4,
    });
  });

  test.each([
    [['generate'], 2, /--from FILE or --channel ID/],
    [['generate', '--order', '4', ...fish], 2, /order/],
    [['generate', '--raw', '--form', 'haiku', ...fish], 2, /cannot be raw/],
    [['prob', ...fish], 2, /text/],
    [['generate', '--from', 'absent.txt'], 1, /absent\.txt/],
    [['generate', '--from', file('empty.txt')], 1, /No messages/],
    [['generate', '--word', 'fist', ...fish], 1, /"fist" is not in .* fish/],
  ])('%j fails plainly', (args, status, message) => {
    const answer = wakachi(['markov', ...args]);
    expect(answer).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  });
});
