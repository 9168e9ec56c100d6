import { describe, expect, test } from 'vitest';
import { type GenerateOptions, makeSentences } from '../../src/corpus/markov/generate.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { generate, learn } from '../../src/library/corpus.js';
import { atOnce } from '../../src/support/work.js';
import { hasShared, sharedChat } from '../support/shared.js';

/** Nearly all that a few messages can give. */
const allOf = (messages: string[], options: GenerateOptions = {}) => [
  ...new Set(
    atOnce(makeSentences(learn(messages), options, 25, seededRandom(1))).map(({ text }) => text),
  ),
];

describe('two halves are joined only if they fit', () => {
  test.each([
    {
      rule: 'a question word keeps its question',
      messages: [
        'どんな種類の映画が好きですか',
        '古い日本のアニメが大好きです',
        '駅前の店のカレーが苦手です',
      ],
      fault: /どんな.*す$/,
    },
    {
      rule: 'nobody asks about themselves',
      messages: [
        '私は駅前の店のカレーが好きです',
        '昔の日本の映画が苦手ですか',
        '甘い南国の果物が嫌いです',
      ],
      fault: /私.*か$/,
    },
    {
      rule: 'the future is not in the past',
      messages: [
        '来年の夏の映画を楽しみます',
        '古い日本のアニメをたくさん見ました',
        '海外の長いドラマをよく見ます',
      ],
      fault: /来年.*た$/,
    },
    {
      rule: 'a set phrase keeps its noun',
      messages: [
        '最近の若い選手の役に立ちたいです',
        '海の近くの温泉にまた行きたいです',
        '山の奥の神社に毎年行きます',
      ],
      fault: /[^役]に立|役に(また|毎年)/,
    },
    {
      rule: 'あまり keeps its negative',
      messages: [
        '駅前の店のカレーはあまり好きじゃないんですよね',
        '母の手作りのケーキはとても美味しいです',
      ],
      fault: /あまり好き$/,
    },
  ])('$rule', ({ messages, fault }) => {
    const texts = allOf(messages, { strict: true });
    expect(texts.filter((text) => fault.test(text))).toEqual([]);
  });

  test('a small history repeats itself rather than give up grammar', () => {
    const texts = allOf(['母の手作りのケーキを全部食べました', '駅前の店のカレーを毎日作ります']);
    expect(texts.filter((text) => !/^[^を]+を(全部食べ|毎日作り)ま(す|した)$/.test(text))).toEqual(
      [],
    );
  });
});

test('a history that holds no good haiku says so', () => {
  const corpus = learn([
    'そうですね',
    'たしかにそれはありますね',
    'わかります、私もそうです',
    'なるほどです',
  ]);
  expect(() => generate(corpus, { form: 'haiku', seed: 1 })).toThrow(/no new 5-7-5/);
});

test.skipIf(!hasShared)('what a seed gives depends only on the messages that remain', () => {
  const texts: string[] = sharedChat('two-person')
    .slice(0, 1200)
    .map(({ text }) => text);
  const used = learn(texts);
  const outputs = (corpus: typeof used) =>
    Array.from({ length: 30 }, (_, seed) => generate(corpus, { seed }));
  outputs(used);
  for (let key = 0; key < texts.length; key += 6) used.remove(key);
  expect(outputs(used)).toEqual(outputs(learn(texts.filter((_, key) => key % 6 !== 0))));
});
