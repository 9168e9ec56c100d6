import { expect, test } from 'vitest';
import { splitWordList } from '../../src/support/word-list.js';
import { openBot } from './harness.js';

test.for([
  ['甲\u3000乙;丙\n丁\t甲', ['甲', '乙', '丙', '丁']],
  ['・甲\r\n・乙\r\n', ['甲', '乙']],
  ['1. 甲\n2. 乙', ['甲', '乙']],
  ['spam eggs', ['spam', 'eggs']],
  ['New York, 甲 乙', ['New York', '甲', '乙']],
  ['「1,000円」、『ハリー・ポッター』', ['1,000円', 'ハリー・ポッター']],
] as const)('the list %j is split', ([text, words]) => {
  expect(splitWordList(text, { atSpaces: true })).toEqual(words);
});

test('block and unblock say what became of each word of a list', async () => {
  const { type } = await openBot();
  await type('markov block 甲 "New York"');
  expect((await type('markov block 甲、乙、ﾊﾞｶ、ばか')).text).toMatch(
    /“乙”, “ﾊﾞｶ” are now barred.*\n“甲” is barred already/,
  );
  expect((await type('markov unblock new york')).text).toMatch(/no longer barred/);
  expect((await type('markov unblock 乙、丁')).text).toMatch(/“乙” is no longer.*\n“丁” is not/);
  expect((await type(`markov block 丙、${'あ'.repeat(101)}`)).text).toMatch(/too long/);
  expect((await type('markov block')).text.match(/^\S+(?= +channel part$)/gm)).toEqual([
    '甲',
    'ﾊﾞｶ',
  ]);
});
