import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { parseUserWords, parseWordList } from '../../src/analyser/word-lists/parse.js';
import { FileError, loadAnalyser, readUserDictionary } from '../../src/index.js';
import { damaged } from '../support/damage.js';
import { split } from './toy.js';

const chat = loadAnalyser();

describe.each(['chat', 'ipadic', 'hmm'])('an added word in %s', (model) => {
  const base = loadAnalyser(model);

  it('wins, and leaves the first analyser as it was', () => {
    const before = base.tokenize('今日は猫の会に行く');
    const tokens = base
      .withWords([{ word: '猫の会', reading: 'ねこのかい' }])
      .tokenize('今日は猫の会に行く');
    expect(tokens[2]).toMatchObject({ surface: '猫の会', reading: 'ネコノカイ', known: true });
    expect(base.tokenize('今日は猫の会に行く')).toEqual(before);
  });

  it('is conjugated', () => {
    const analyser = base.withWords([
      { word: 'わかちる', class: 'godan' },
      { word: 'ぬぽい', class: 'adjective' },
    ]);
    const tokens = analyser.tokenize('昨日わかちったらぬぽかった');
    expect(tokens.map(({ lemma }) => lemma)).toEqual(['昨日', 'わかちる', 'た', 'ぬぽい', 'た']);
  });

  it('wins whatever it is made of', () => {
    const piece = fc.constantFrom('の', 'です', 'は', '東京', 'ゲーム', 'する', '猫', 'ン', 'いい');
    const words = fc.array(piece, { minLength: 2, maxLength: 5 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(words, (word) => {
        const tokens = base.withWords([{ word }]).tokenize(`私も「${word}」と思う`);
        expect(tokens.map(({ surface }) => surface)).toContain(word);
      }),
    );
  });
});

it.each([
  ['ＷＡＫＡ部', 'WAKA部とＷＡＫＡ部', 'WAKA部 と ＷＡＫＡ部'],
  ['あ,い', 'あ,いです', 'あ,い です'],
  ['Deep Rock', 'Deep Rockやる', 'Deep Rock やる'],
  ['ズンドコ', 'ズンドコゲームとｽﾞﾝﾄﾞｺ', 'ズンドコ ゲーム と ｽﾞﾝﾄﾞｺ'],
  ['Waka', 'WakaBotとmyWaka2とWakayama', 'Waka Bot と my Waka 2 と Waka yama'],
  ['wakachi', 'wakachibotとwakachis', 'wakachi bot と wakachis'],
  ['cat', 'categoryとcat-lover', 'category と cat -lover'],
  ['AI', 'MAILとOpenAI', 'MAIL と Open AI'],
  ['ラー', 'ラーメンとラー', 'ラーメン と ラー'],
])('finds %s', (word, text, expected) => {
  expect(split(chat.withWords([{ word }]).tokenize(text))).toBe(expected);
});

it.each([
  [['　'], /empty/],
  [['猫', 'neko'], /hiragana or katakana/],
  [['猫', 'ねこ', 'animal'], /no class “animal”/],
  [['走った', 'はしった', '動詞'], /dictionary form/],
  [['猫\n犬'], /line break/],
  [['猫'.repeat(101)], /at most 100/],
])('refuses %j', ([word, reading, wordClass], message) => {
  expect(() => parseUserWord(word, reading, wordClass)).toThrow(message);
});

describe('a user dictionary file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wakachi-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const withFile = (text: string | Buffer) => {
    writeFileSync(join(folder, 'words.csv'), text);
    return chat.withWords(readUserDictionary(join(folder, 'words.csv')));
  };

  it.each([
    '猫の会,ネコノカイ,name',
    '\ufeffWord;Reading;Class\r\n\r\n猫の会;ねこのかい;NAME\r\n;;\r\n',
    '# 部活\n猫の会\tねこのかい\t固有名詞\t\t',
    '猫の会　ねこのかい　name',
    '猫の会,1288,1288,0,名詞,固有名詞,一般,*,*,*,猫の会,ネコノカイ,ネコノカイ',
    '猫の会; ; ; ; 名詞; 固有名詞; 一般; *; *; *; 猫の会; ネコノカイ; ネコノカイ',
    '単語リスト\n\n品詞,単語,メモ,読み\n固有名詞,猫の会,部活,ねこのかい',
    '!Microsoft IME Dictionary Tool\n!Version:\n\nねこのかい\t猫の会\t固有名詞\nめーる\ta@b.jp\t短縮よみ',
    '!!ATOK_TANGO_TEXT_HEADER_1\nねこのかい\t猫の会\t固有一般*',
    'ねこのかい\t猫の会\t固有名詞\tコメント',
    '猫の会,固有名詞,ネコノカイ',
    '# kuromoji\n猫の会,猫 の 会,ネコ ノ カイ,カスタム固有名詞',
    '猫の会,4786,4786,5000,猫の会,名詞,固有名詞,一般,*,*,*,ネコノカイ,猫の会,*,*,*,*,*',
    '表層形,左文脈ID,右文脈ID,コスト,品詞\n猫の会,,,1,名詞,固有名詞,一般,*,*,*,猫の会,ネコノカイ',
    '猫の会,,,,名詞,固有名詞,一般,*,*,*,猫の会,ネコノカイ,ネコノカイ',
  ])('reads %j', (text) => {
    expect(withFile(text).tokenize('猫の会です')[0]).toMatchObject({
      surface: '猫の会',
      pos: ['名詞', '固有名詞', '一般'],
      reading: 'ネコノカイ',
    });
  });

  it.each([
    ['ずももん\tズモモン\t名詞', { word: 'ズモモン', class: 'noun' }],
    ['ずももん,ズモモン', { word: 'ずももん' }],
    ['ズモモン\tずももん\t人名', { word: 'ズモモン', class: 'person' }],
    ['ぬぽ\t沼歩\tら行五段', { word: '沼歩る', reading: 'ヌポル', class: 'godan' }],
    ['ぬぽる\t沼歩る\t動詞ラ行五段', { word: '沼歩る', reading: 'ヌポル', class: 'godan' }],
    ['猫吸い部,カスタム名詞,ネコスイブ', { word: '猫吸い部', reading: 'ネコスイブ' }],
    ['私の辞書\nずももん\tズモモン\t名詞'.normalize('NFD'), { word: 'ズモモン' }],
    ['```csv\n沼歩,カスタム名詞,ヌポ,メモ\n```', { word: '沼歩', reading: 'ヌポ' }],
    ['言葉,ことば,名詞', { word: '言葉' }],
    ['単語\n沼歩', { word: '沼歩' }],
  ])('finds the columns of %j', (text, word) => {
    expect(parseUserWords(text, 'list')).toMatchObject([word]);
  });

  it.each([
    '名詞,固有名詞,人名,姓',
    '名詞,固有名詞,人名,名',
    '名詞,固有名詞,地域,国',
    '名詞,接尾,人名,*',
    'フィラー,*,*,*',
    '名詞,固有名詞,人名,*',
  ])('works out the ids of %s', (pos) => {
    const [, token] = withFile(`瑠々歌,-1,-1,1000,${pos},*,*,瑠々歌,ルルカ,ルルカ`).tokenize(
      '猫瑠々歌',
    );
    expect(token).toMatchObject({ surface: '瑠々歌', pos: pos.replaceAll(',*', '').split(',') });
  });

  it('lets a word with a cost win where it wins in MeCab, and only there', () => {
    const row = (word, cost) =>
      `${word},1288,1288,${cost},名詞,固有名詞,一般,*,*,*,${word},テスト,テスト\n`;
    const analyser = withFile(row('.38スペシャル', 4500) + row('東京', 20000));
    expect(analyser.tokenize('.38スペシャルを東京で').map(({ reading }) => reading)).toEqual([
      'テスト',
      'ヲ',
      'トウキョウ',
      'デ',
    ]);
  });

  it('gives words or a fault with its place, however it is cut or mutated', () => {
    const whole = `単語,読み,品詞\n沼る,ぬまる,動詞\n"a,b",えーびー\n猫部,猫 部,ネコ ブ,名詞\n猫部,,,9,名詞,一般,*,*,*,*,猫部,ネコブ
犬部,1,1,5,犬部,名詞,固有名詞,一般,*,*,*,イヌブ,犬部`;
    const lists = fc.oneof(
      damaged(whole),
      damaged('!!ATOK\nぬま\t沼\tラ行五段\nかお\t(^^)\t顔文字'),
    );
    fc.assert(
      fc.property(lists, (bytes) => {
        try {
          withFile(bytes).tokenize('猫部に沼る');
        } catch (error) {
          expect(error).toBeInstanceOf(FileError);
          expect(error.message).toMatch(/words\.csv:\d+: /);
        }
      }),
      { numRuns: 300 },
    );
  });

  it.each([
    ['猫\n犬,inu', /words\.csv:2: Write the reading/],
    ['猫,9999,1,0,名詞', /words\.csv:1: the left id/],
    ['猫,,,0,謎', /words\.csv:1: give the ids/],
  ])('names the line of a fault in %j', (text, message) => {
    expect(() => withFile(text)).toThrow(message);
  });
});

it('tells a title from a word in a list with no header, or asks', () => {
  const list = '猫の会,ねこのかい\n沼る,ぬまる,動詞\n';
  const wordsOf = (top) => parseUserWords(top + list, 'list').map(({ word }) => word);
  for (const title of ['単語リスト\n', '部の用語一覧,,\n4月版,,\n,,\n', 'Our word list\n'])
    expect(wordsOf(title)).toEqual(['猫の会', '沼る']);
  for (const word of ['ズモモン', 'プレイリスト', '電子辞書'])
    expect(wordsOf(`${word}\n`)).toContain(word);
  expect(() => wordsOf('猫サークル\n\n')).toThrow('list:1: this may be a title or a word');
});

it.each([
  ['猫サークル用,,', '猫の会,ねこのかい\n沼部,ぬまぶ'],
  ['Values', '猫の会 ねこのかい\n沼部 ぬまぶ'],
  ['猫サークル用', '猫の会,カスタム名詞,ネコノカイ\n沼部,カスタム名詞,ヌマブ'],
  ['スラング', '\n猫の会\n沼部'],
])('asks about a first line %j that is unlike the rest, and takes either answer', (top, rest) => {
  const count = (first) => parseUserWords(`${first}\n${rest}`, 'list').length;
  expect(() => count(top)).toThrow('list:1: this may be a title or a word');
  expect(count(`# ${top}`)).toBe(2);
  expect(count(`${top.replace(',,', '')},,noun`)).toBe(3);
});

it.each([
  '猫の会\n沼部\n犬部',
  '猫の会\n\n沼部\n\n犬部',
  'ズモモン\n沼部,ぬまぶ\n犬部,いぬぶ',
  '猫の会\n沼部,ぬまぶ\n犬部,いぬぶ,名詞',
])('keeps the lone first word of %j', (list) => {
  expect(parseUserWords(list, 'list')).toHaveLength(3);
});

it("finds a MeCab row's word that macOS saved decomposed, and takes 1.000 for no cost", () => {
  const withRow = (row) => loadAnalyser().withWords(parseWordList(row, 'list'));
  const [token] = withRow('猫ズンドコ部,,,,名詞,一般'.normalize('NFD')).tokenize('猫ズンドコ部だ');
  expect(token.surface).toBe('猫ズンドコ部');
  expect(() => withRow('猫部,,,1.000,名詞,一般')).toThrow('list:1: the cost');
});

describe('analysers with different added words', () => {
  const pathOf = (analyser: typeof chat, text: string) => {
    const { length, starts, ends, entries, cost } = analyser.scan(text);
    return [cost, ...[starts, ends, entries].map((values) => [...values.subarray(0, length)])];
  };

  it('keep their own words when they are used in turn', () => {
    const own = ['ひげじい', 'ぜんや', 'ししゃ'].map((reading, n) => {
      const word = n < 2 ? '髭爺' : '爺髭髭';
      return { word, reading, analyser: chat.withWords([{ word, reading }]) };
    });
    const read = [...own, ...own].map(({ word, analyser }) => analyser.tokenize(word)[0].reading);
    expect(read.join()).toBe('ヒゲジイ,ゼンヤ,シシャ,ヒゲジイ,ゼンヤ,シシャ');
  });

  it('tell the texts that those words cannot change', () => {
    const words = ['ぽよい', 'ガビ', 'ずう', 'Botan', '𠮷髙'].map((word) => ({ word }));
    const analyser = chat.withWords(words);
    const pieces = `ぽ よ ぽよ い ー 〜 ぃ ぅ っ ず す\u3099 う ううう ｶﾞ ﾋﾞ カ\u3099 ビ ガ \ufe0f Bo Ｂｏ tan my 𠮷 吉 高 猫 が 。 w`;
    const texts = fc.array(fc.constantFrom(' ', ...pieces.split(' ')), { maxLength: 8 });
    fc.assert(
      fc.property(texts, (parts) => {
        const text = parts.join('');
        fc.pre(!analyser.mayUseAddedWords(text));
        expect(pathOf(analyser, text)).toEqual(pathOf(chat, text));
      }),
      { numRuns: 5000 },
    );
    const mayUse = ['ぽよーい', 'ｶﾞﾋﾞ', 'ずー', 'myBotanical', 'ねむーい猫', 'ｶﾞﾗｽ'].map((text) =>
      analyser.mayUseAddedWords(text),
    );
    expect(mayUse).toEqual([true, true, true, true, false, false]);
    expect(chat.mayUseAddedWords('ガビ')).toBe(false);
  });
});
