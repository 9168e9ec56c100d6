import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { units } from '../../src/corpus/ngram/units.js';
import {
  bytesOf,
  channelOf,
  commandLine,
  rowsOf,
  sample,
  speechOf,
  textOf,
} from '../markov/channel.js';

const KISHA = 'きしゃがきしゃにきしゃできしゃした';
const { wakachi, json } = commandLine();

describe(KISHA, () => {
  test.each([
    [1, 17, 7, { し: 5, き: 4, ゃ: 4 }],
    [2, 16, 10, { きし: 4, しゃ: 4 }],
    [3, 15, 12, { きしゃ: 4, しゃが: 1 }],
  ])('at n = %i has %i windows, %i different', async (n, total, distinct, top) => {
    const answer = json(['ngram', `${n}`, KISHA]);
    const expected = Object.entries(top).map(([gram, count]) => ({
      gram,
      count,
      frequency: count / total,
    }));
    expect(answer).toMatchObject({ n, unit: 'char', total });
    expect(answer.rows).toHaveLength(distinct);
    expect(answer.rows.slice(0, expected.length)).toEqual(expected);

    const reply = await channelOf([]).run('ngram', { n, text: KISHA });
    expect(rowsOf(reply)[0]).toEqual([
      expected[0].gram,
      `${expected[0].count}`,
      `${(100 * expected[0].frequency).toFixed(1)}%`,
    ]);
    expect(textOf(reply)).toContain(`${total} in all, ${distinct} different.`);
  });
});

describe('/ngram of a text', () => {
  const { run, press } = channelOf([]);

  test('says what is wrong', async () => {
    expect(textOf(await run('ngram', { n: 9, text: '猫' }))).toContain('too short');
    await expect(run('ngram', { n: 0, text: '猫' })).rejects.toThrow(/1 to 10/);
    await expect(run('ngram', { n: 1, text: '猫', sort: 'collocation' })).rejects.toThrow(
      /2 or more/,
    );
  });

  test('shows white space, and names parts of speech in the reader’s language', async () => {
    expect(rowsOf(await run('ngram', { text: 'a b' }))[0][0]).toBe('a␣b');
    const reply = await run('ngram', { n: 2, unit: 'pos', word: 'verb', text: '猫が走る' });
    expect(rowsOf(reply).map(([gram]) => gram)).toEqual(['particle verb']);
  });

  test('offers to count by word where the word is longer than n', async () => {
    const reply = await run('ngram', { word: 'ラーメン', text: 'ラーメンが好き' });
    expect(rowsOf(await press(reply, 'Count by word'))[0][0]).toBe('ラーメン が 好き');
  });

  test('has a chart, and the full table as CSV in which no cell is a formula', async () => {
    const reply = await run('ngram', { n: 2, top: 1, text: '=1+"-,@＝ =\t;猫' });
    expect(bytesOf(await press(reply, 'Chart')).toString('latin1', 1, 4)).toBe('PNG');
    const answer = await press(reply, 'CSV');
    expect(answer.private).toBeFalsy();
    const csv = bytesOf(answer).toString();
    expect(csv).toMatch(/^\ufeffgram,count,frequency\r\n/);
    expect(parse(csv, { from: 2, bom: true }).map(([gram]) => gram)).toEqual([
      "'=1",
      '1+',
      `'+"`,
      '"-',
      "'-,",
      ',@',
      "'@＝",
      "'＝ ",
      "' =",
      "'=\t",
      "'\t;",
      ';猫',
    ]);
  });
});

describe('/ngram of the history', () => {
  test('leaves out what only one message holds, and says so, in its CSV too', async () => {
    const { run, press } = channelOf(['ひみつひみつ', 'おはよう', 'おはよー']);
    const reply = await run('ngram');
    expect(rowsOf(reply).map(([gram]) => gram)).toEqual(['おはよ']);
    expect(textOf(reply)).toContain('only one message are left out');
    const csv = await press(reply, 'CSV');
    expect(csv.private).toBe(true);
    expect(bytesOf(csv).toString()).toMatch(/^.*\r\nおはよ,2,0\.25\r\n$/);
  });

  test('sort:collocation alone pairs content words, in its CSV too', async () => {
    const { run, press } = channelOf([
      { text: '写真を撮った', author: 'a' },
      { text: '写真は撮るよ', author: 'b' },
    ]);
    const reply = await run('ngram', { sort: 'collocation' });
    expect(rowsOf(reply).map(([gram]) => gram)).toEqual(['写真 撮る']);
    expect(bytesOf(await press(reply, 'CSV')).toString()).toContain('写真 撮る');
  });

  const SECRET = '合言葉は月夜のたぬき';
  const by = (author: string | undefined, tail = '') => ({ text: SECRET + tail, author });
  test.each([
    ['one author, twice', [by('a'), by('a', 'だよ')], false],
    ['an import and its learned copy', [by(undefined), by('a')], false],
    [
      'two messages, each imported and learned',
      [by(undefined), by(undefined, 'だ'), by('a'), by('a', 'だ')],
      false,
    ],
    [
      'one unsigned text, imported again and again',
      [by(undefined), by(undefined), by(undefined)],
      false,
    ],
    ['an unsigned text and its edit', [by(undefined), by(undefined, 'だ'), by(undefined)], false],
    ['three unsigned texts', [by(undefined), by(undefined, 'だ'), by(undefined, 'かな')], true],
    ['two authors', [by(undefined), by('a'), by('a'), by('b')], true],
  ])('a long n-gram of %s', async (_, messages, listed) => {
    const { run } = channelOf(messages);
    for (const query of [{ n: 10 }, { n: 4, unit: 'word' }]) {
      expect(rowsOf(await run('ngram', query)).length > 0).toBe(listed);
    }
  });

  test("a member's long n-gram needs another author too", async () => {
    const own = [by('me'), by('me')];
    expect(rowsOf(await channelOf(own).run('ngram', { n: 10, user: 'me' }))).toEqual([]);
    const echoed = await channelOf([...own, by('b'), by('c')]).run('ngram', { n: 10, user: 'me' });
    expect(rowsOf(echoed)).toEqual([[SECRET, '2', '100.0%']]);
  });

  test('a word barred as a whole leaves the words that it is a part of', async () => {
    const barredWords = ['カス', 'ばか野郎'].map((word) => ({ word, match: 'word' as const }));
    const messages = ['なんかすごいカステラ', 'あいつはカスだ', 'このバカ野郎'];
    const { run } = channelOf([...messages, ...messages], { barredWords });
    const grams = rowsOf(await run('ngram', { n: 1, unit: 'word' })).map(([gram]) => gram);
    expect(grams).toEqual(['なんか', 'すごい', 'カステラ', 'あいつ', 'は', 'だ', 'この']);
    await expect(run('ngram', { word: 'ｶｽ' })).rejects.toThrow(/barred/);
    await expect(run('markov prob', { text: 'なんかすごい' })).resolves.toBeDefined();
  });

  test.each(units.filter((unit) => unit !== 'pos'))(
    'by %s shows no piece of a barred word',
    async (unit) => {
      const text = '今日はラーメン屋で馬鹿を見た';
      const { run } = channelOf([text, text], { barredWords: ['めん屋', 'ばか', '見る'] });
      for (const n of [1, 2]) {
        const grams = rowsOf(await run('ngram', { n, unit, top: 100 })).join();
        expect(grams).toMatch(/今|キョウ/);
        expect(grams).not.toMatch(/[ラメン屋見ミ]|バカ/);
      }
      await expect(run('ngram', { unit, word: 'バカ' })).rejects.toThrow(/barred/);
    },
  );

  test('shows a word in context to the caller alone, newest first, up to any barred word', async () => {
    const messages = ['昔々あるところに住んでいた大きな猫が好き', '子猫', 'あの猫は馬鹿だ'];
    const { run, press } = channelOf(messages, { barredWords: ['馬鹿'] });
    const context = await press(
      await run('ngram', { n: 2, unit: 'word', word: '猫' }),
      'In context',
    );
    expect(context.private).toBe(true);
    expect(speechOf(context)).toEqual(['あの【猫】は', '…ところに住んでいた大きな【猫】が好き']);
    const byCharacter = await press(await run('ngram', { word: '猫' }), 'In context');
    expect(speechOf(byCharacter)[1]).toBe('子【猫】');
  });

  test('shows only the latest of many', async () => {
    const context = await channelOf(sample).run('context', { word: 'の' });
    expect(speechOf(context)).toHaveLength(20);
    expect(textOf(context)).toContain('the latest 20');
  });
});

describe('/ngram about us', () => {
  const say = (times: number, author: string, daysAgo: number, text: string) =>
    Array(times).fill({ text, author, time: Date.now() - daysAgo * 86_400_000 });
  const { run, press } = channelOf(
    [
      ...say(20, 'a', 20, '猫が魚を食べた。庭です'),
      ...say(5, 'a', 2, '猫が魚を食べる'),
      ...say(6, 'me', 0.5, '猫は温泉が好きだと思う'),
      ...['b', 'c'].map((author) => ({ text: '化石', author })),
    ],
    { allowsImitation: async (member) => member === 'a' },
  );
  const grams = async (query) => rowsOf(await run('ngram', query)).map(([gram]) => gram);

  test('pos: counts lemmas of one kind, next to each other within a sentence', async () => {
    expect(await grams({ pos: 'content' })).toEqual([
      '猫',
      '魚',
      '食べる',
      '庭',
      '温泉',
      '好き',
      '化石',
    ]);
    expect(await grams({ pos: 'verb' })).toEqual(['食べる', '思う']);
    expect(await grams({ pos: 'content', n: 2, user: 'a' })).toEqual(['猫 魚', '魚 食べる']);
    await expect(run('ngram', { pos: 'noun', unit: 'char' })).rejects.toThrow(/no part of speech/);
  });

  test('period: and user: pick the messages, and user: needs consent', async () => {
    expect(await grams({ pos: 'noun', period: 'day' })).toEqual(['猫', '温泉']);
    expect(await grams({ pos: 'noun', period: 'week', user: 'a' })).toEqual(['猫', '魚']);
    await expect(run('ngram', { user: 'b' })).rejects.toThrow(/has not agreed/);
    await expect(run('csv', { user: 'b' })).rejects.toThrow(/has not agreed/);
    await expect(run('ngram', { text: '猫', period: 'day' })).rejects.toThrow(/no times/);
  });

  test('sort:trend compares with the past, or a member with the others', async () => {
    expect(rowsOf(await run('ngram', { sort: 'trend' }))).toEqual([
      ['温泉', '6', 'new'],
      ['好き', '6', 'new'],
    ]);
    expect(await grams({ sort: 'trend', user: 'a' })).toEqual(['魚', '食べる', '庭']);
    await expect(run('ngram', { sort: 'trend', period: 'year' })).rejects.toThrow(/shorter period/);
  });

  test('view:cloud draws content words, names the first, and leads to their table', async () => {
    const cloud = await run('ngram', { view: 'cloud' });
    expect(bytesOf(cloud).toString('latin1', 1, 4)).toBe('PNG');
    expect(textOf(cloud)).toContain('猫, 魚, 食べる');
    expect(rowsOf(await press(cloud, 'Table'))[0].slice(0, 2)).toEqual(['猫', '31']);
  });
});

describe('wakachi ngram', () => {
  test('reads a message a line, however the file was saved', () => {
    const rows = [{ gram: 'ねこ', count: 2, frequency: 1 }];
    expect(json(['ngram', '2'], '\ufeffねこ\r\n\r\nねこ').rows).toEqual(rows);
    expect(json(['ngram', '2'], '')).toMatchObject({ total: 0, rows: [] });
  });

  test('takes a million characters on a line', () => {
    expect(json(['ngram', '3', '--top', '1'], '猫が👩‍👩‍👧'.repeat(100_000)).rows[0].count).toBe(
      100_000,
    );
  });

  test('gives every row of JSON and CSV unless --top is set', () => {
    const input = sample.map(({ text }) => text).join('\n');
    const { rows, distinct } = json(['ngram', '3'], input);
    expect(rows).toHaveLength(distinct);
    expect(
      parse(wakachi(['ngram', '3', '--format', 'csv'], input).stdout, { bom: true }),
    ).toHaveLength(distinct + 1);
    expect(json(['ngram', '3', '--top', '2'], input).rows).toEqual(rows.slice(0, 2));
  });

  test.each([[['0', '猫']], [['999', '猫']], [['2', '']], [['2', '猫', '--unit', 'byte']]])(
    'refuses %j',
    (args) => {
      expect(wakachi(['ngram', ...args])).toMatchObject({ status: 2, stdout: '' });
    },
  );
});
