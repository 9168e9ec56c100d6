import { describe, expect, test } from 'vitest';
import { fold } from '../../src/corpus/fold.js';
import { type GenerateOptions, makeSentences } from '../../src/corpus/markov/generate.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { isPresentable } from '../../src/corpus/markov/safety.js';
import { type Corpus, generate, learn, probability } from '../../src/library/corpus.js';
import { loadAnalyser } from '../../src/models/load.js';
import { atOnce } from '../../src/support/work.js';
import { hasShared, sharedChat } from '../support/shared.js';
import { sample, wordsOf } from './channel.js';

const corpus = learn(sample);
const many = (from: Corpus, options: GenerateOptions = {}, count = 100) =>
  atOnce(makeSentences(from, options, count, seededRandom(1))).map(({ text }) => text);

const runsOf = (words: string[], length: number) =>
  words.slice(length - 1).map((_, at) => words.slice(at, at + length).join('\n'));

function expectGuarded(messages: { text: string }[], sentences: string[]) {
  const learned = `\n${messages.map(({ text }) => wordsOf(text).join('\n')).join('\n\n')}\n`;
  for (const sentence of sentences) {
    const words = wordsOf(sentence);
    const tooLong = Math.min(8, Math.round(0.7 * words.length)) + 1;
    expect(runsOf(words, tooLong).filter((run) => learned.includes(`\n${run}\n`))).toEqual([]);
    expect(words.length).toBeGreaterThanOrEqual(3);
    expect(sentence.length).toBeLessThanOrEqual(160);
    for (const [open, close] of ['「」', '『』', '【】', '（）']) {
      expect(sentence.split(open).length).toBe(sentence.split(close).length);
    }
  }
}

describe('a guarded sentence', () => {
  test.each([1, 2, 3])('at order %i is new, readable, and a walk of that chain', (order) => {
    const sentences = many(corpus, { order }, [200, 60, 4][order - 1]);
    expectGuarded(sample, sentences);
    for (const text of sentences)
      expect(probability(corpus, text, { order }).probability).toBeGreaterThan(0);
    expect(new Set(sentences).size).toBeGreaterThan(0.9 * sentences.length);
  });

  test.skipIf(!hasShared).each([1, 3])('from real chat at order %i is too', (order) => {
    const messages = sharedChat('three-person').slice(0, 30_000);
    const sentences = many(learn(messages), { order });
    expectGuarded(messages, sentences);
    expect(sentences.filter((text) => /[@＠<]/.test(text) || text.length < 8)).toEqual([]);
  });

  test('comes even of two short messages', () => {
    expect(new Set(many(learn(['猫が走る', '犬が寝る']), {}, 10))).toEqual(
      new Set(['猫が寝る', '犬が走る']),
    );
  });

  test('comes of one long text', () => {
    const essay = sample.map(({ text }) => `${text}。`).join('');
    for (const text of many(learn([essay]), { word: '猫' }, 3))
      expect(text).toMatch(/^.{0,80}猫.{0,80}$/u);
  });

  test('is not a learned message with another ending', () => {
    expect(() => generate(learn(['猫が好き。', '好き！', '好き🐈']))).toThrow(
      /Too little history: 3 messages/,
    );
  });

  test('has spaces in English and none in Japanese', () => {
    expect(many(learn(['the cat sat, purring', 'a dog sat down']), {}, 8)).toContain(
      'a dog sat, purring',
    );
    expect(many(learn(['猫が　走る', '犬が\n寝る']), {}, 4).join('')).not.toMatch(/\s/);
  });

  test('holds no link, mention or command, but keeps custom emoji', () => {
    const noisy = [
      'https://example.com/a',
      '<@123456789012345678>',
      '@everyone',
      '<!channel>',
      '<:neko:123456789012345678>',
      ':tada:',
    ].flatMap((noise) => [`猫が ${noise} を見て笑った`, `白い犬が庭で走る ${noise}`]);
    const text = many(
      learn([
        ...noisy,
        '!play 猫が歌を歌う',
        '/roll 犬は骨を見て走る',
        '小さな青い鳥が空を見て歌う',
        '隣の家の子供が来た',
      ]),
    ).join('\n');
    expect(text).not.toMatch(/http|example|@|<!|^[!/]/m);
    expect(text).toContain('<:neko:123456789012345678>');
    expect(text).toContain(':tada:');
  });

  test.each([
    '「猫』が好き',
    '猫」が「好き',
    '（猫が好き',
    'a "cat',
    'see evil.com',
    '!skip it',
    '猫 ||が',
  ])('is never %s', (text) => expect(isPresentable(text)).toBe(false));

  test('is the same for the same seed, and differs for another', () => {
    const seeded = (seed: number) => generate(learn(sample), { seed });
    expect(seeded(5)).toBe(seeded(5));
    expect(new Set([5, 6, 2 ** 32 + 5].map(seeded)).size).toBe(3);
  });
});

describe('barred words', () => {
  test.each([
    ['ﾗｰﾒﾝ', 'らーめん'],
    ['らーめん', 'らーめん'],
    ['猫 が', '猫が'],
    ['食べる', '食べ'],
  ])('%s keeps %s out', (barred, folded) => {
    const holding = (options: GenerateOptions) =>
      many(corpus, options, 300).filter((text) => fold(text).includes(folded));
    expect(holding({})).not.toEqual([]);
    expect(
      holding({ barredWords: [barred] }).filter((text) => !/食べ(?:物|放題)/.test(text)),
    ).toEqual([]);
  });

  test('match in any letter case and width', () => {
    const small = learn(['the cat sat down', 'a dog sat up']);
    expect(many(small, {}, 8).join()).toContain('cat');
    expect(many(small, { barredWords: ['ＣＡＴ'] }, 8).join()).not.toContain('cat');
  });

  test('cannot be asked for, and are not offered', () => {
    const barredWords = ['ラーメン'];
    expect(() => generate(corpus, { word: 'らーめん', barredWords })).toThrow(/barred/);
    expect(() => generate(corpus, { word: 'ラーメソ', barredWords })).not.toThrow(/ラーメン/);
  });
});

describe('word:', () => {
  test.each([1, 2])('stands anywhere in the sentence at order %i', (order) => {
    const places = many(corpus, { word: '猫', order }, 40).map((text) => text.indexOf('猫'));
    expect(Math.min(...places)).toBe(0);
    expect(Math.max(...places)).toBeGreaterThan(3);
  });

  test.each(['会議室の前', '月曜日の猫', 'Good morning'])('takes the phrase %s', (word) => {
    for (const text of many(corpus, { word }, 5)) expect(text).toContain(word);
  });

  test.each([
    ['走る', '走っ'],
    ['食べたい', '食べる'],
    ['ﾊﾟﾝ', 'パン'],
    ['パンを食べた', 'パンを食べる'],
  ])('finds %s as %s', (word, found) => {
    const small = learn([
      '猫が庭を走った',
      '犬がパンを食べる',
      '鳥が空を飛んだ',
      '父はパンを焼いた',
    ]);
    for (const text of many(small, { word }, 5)) expect(text).toContain(found);
  });

  test.each([
    ['マイクラ', ['マインクラフト']],
    ['パソンコ', ['パソコン']],
    ['温泉街', ['温泉']],
    ['温度', []],
    ['ねじ', []],
  ])('offers for %s only words that are near', (word, near) => {
    const small = learn(['いくらが好き', 'マイクでマインクラフト', 'パソコンと温泉', 'ねこと枕']);
    expect(() => generate(small, { word })).toThrow(expect.objectContaining({ near }));
  });

  test.each([
    ['ラーメソ', /"ラーメソ" is not in the learned messages\. Near words: ラーメン/],
    ['ねこ', /Near words: 猫$/],
    ['猫とシマウマ', /"シマウマ" is not in/],
    ['https://example.com', /link/],
    ['\0', /no words/],
  ])('says what is wrong with %j', (word, message) => {
    expect(() => generate(corpus, { word })).toThrow(message);
  });
});

describe("one member's chain", () => {
  test('takes only their steps, and copies nobody', () => {
    const own = learn(sample.filter(({ author }) => author === 'ぺんぎん'));
    const sentences = many(corpus, { author: 'ぺんぎん' });
    expectGuarded(sample, sentences);
    for (const text of sentences) expect(probability(own, text).probability).toBeGreaterThan(0);
  });

  test('says what it lacks', () => {
    expect(() => generate(corpus, { author: 'nobody' })).toThrow(/No messages of that member/);
    expect(() => generate(corpus, { author: 'ぺんぎん', word: '俺' })).toThrow(
      /that member's messages/,
    );
  });
});

describe('a haiku', () => {
  test.each([{}, { word: '猫' }, { author: 'たぬき' }, { order: 2 }])(
    'is 5-7-5 in phrases, with %j',
    (options) => {
      const poems = many(corpus, { ...options, form: 'haiku' }, 4);
      for (const poem of poems) {
        const lines = poem.split(' ').map((line) => loadAnalyser().tokenize(line));
        const readings = lines.map((tokens) => tokens.map(({ reading }) => reading).join(''));
        expect(
          readings.map((reading) => reading.replace(/[ァィゥェォャュョヮ]/g, '').length),
        ).toEqual([5, 7, 5]);
        for (const [first] of lines)
          expect(first.pos.join()).not.toMatch(/助詞,|助動詞|非自立|接尾|記号/);
        expect(poem).toContain(options.word ?? '');
      }
      expectGuarded(
        sample,
        poems.map((poem) => poem.replaceAll(' ', '')),
      );
    },
  );

  test('says why it cannot be made', () => {
    expect(() => generate(corpus, { form: 'haiku', word: 'pudding' })).toThrow(
      /cannot go into a haiku/,
    );
    expect(() => generate(learn(['a cat sat', 'a dog ran']), { form: 'haiku' })).toThrow(
      /More Japanese messages/,
    );
  });
});

describe('grammar steers the walk', () => {
  test('an object keeps a verb that takes one', () => {
    const messages = [
      '隣の席の部長を大きな冷蔵庫に入れました',
      'うちの白い猫を毎朝きれいに洗っています',
      '駅前の古い店が突然空に消えました',
    ];
    const texts = many(learn(messages), {}, 20);
    expect(texts).toContain('うちの白い猫を大きな冷蔵庫に入れました');
    expect(texts.filter((text) => /を.*消え/.test(text))).toEqual([]);
  });

  test.each([
    ['endings are not spliced', /ですます|たます|ましたん|ますた/],
    ['no particle is piled up', /は(?!ん)[^、。]{0,6}[^でにと]は(?!ん)|を[^ぁ-ん]*を/],
    ['it is one sentence', /[。！？!?]+[^。！？!?]*[ぁ-ん]/],
    ['nothing is left hanging', /(^[、をにがはの]|[をが、])$/],
  ])('%s', (_, fault) => {
    expect(many(corpus, {}, 200).filter((text) => fault.test(text))).toEqual([]);
  });

  test('sentences are long enough, and varied from one call to the next', () => {
    const texts = Array.from({ length: 100 }, (_, seed) => generate(corpus, { seed }));
    expect(texts.join('').length / 100).toBeGreaterThanOrEqual(15);
    expect(new Set(texts).size).toBeGreaterThan(65);
  });
});

test('two sentences that only a gap parted are not run together', () => {
  const animals = ['猫', '犬', '鳥', '馬', '牛', '羊'];
  const messages = animals.flatMap((animal, at) => [
    `昨日は大きな${animal}が庭で静かに寝た\n${animals[(at + 1) % 6]}が来た`,
    `今朝は白い${animal}が屋根の上で寝た`,
  ]);
  expect(many(learn(messages), {}, 10).filter((text) => /た./.test(text))).toEqual([]);
});
