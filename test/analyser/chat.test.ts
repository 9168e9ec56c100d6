import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate, loadAnalyser, readTagged, tag } from '../../src/index.js';
import { hasShared, readJsonLines, sharedPath } from '../support/shared.js';
import { split } from './toy.js';

type Wanted = { surface: string; pos?: string; lemma?: string };

const failures = (cases: { text: string; has: Wanted[] }[]) =>
  cases.filter(({ text, has }) => {
    const tokens = tag(text).map(({ surface, pos, lemma }) => ({ surface, pos: pos[0], lemma }));
    const holds = (wanted: Wanted) =>
      tokens.some((token) => Object.entries(wanted).every(([key, value]) => token[key] === value));
    return !has.every(holds);
  });

describe('cases', () => {
  it.skipIf(!hasShared)('passes all the shared ones', () => {
    expect(failures(readJsonLines(sharedPath('chat-cases.jsonl')))).toEqual([]);
  });

  it.each(['chat', 'chat-regression'])('passes 97 in 100 of %s.jsonl', (name) => {
    const cases = readJsonLines(new URL(`../cases/${name}.jsonl`, import.meta.url));
    expect(failures(cases).length / cases.length).toBeLessThan(0.03);
  });

  it.each([
    ['行きたいなーって', '行き たい なー って'],
    ['サッカーチーム', 'サッカー チーム'],
    ['１０月に3つ', '１０月 に 3つ'],
    ['二〇二四年の二三日', '二〇二四 年 の 二 三 日'],
    ['終わった:完了::いい感じ:', '終わっ た :完了: :いい感じ:'],
    ['場所:未定:要相談', '場所 : 未定 : 要 相談'],
    ['値段が高そうな店まで歩こう', '値段 が 高 そう な 店 まで 歩こ う'],
    ['滑舌が中々いい', '滑舌 が 中々 いい'],
    ['もう探せんわ', 'もう 探せ ん わ'],
    ['詳しくは知らないけど', '詳しく は 知ら ない けど'],
    ['何か頼もっか', '何 か 頼も っ か'],
    ['東京〜大阪', '東京 〜 大阪'],
    ['OKww', 'OK ww'],
    ['(^^)ノートです', '(^^) ノート です'],
    ['(x>0)', '( x > 0 )'],
    ['https://example.com/wiki/日本語を見て', 'https://example.com/wiki/日本語 を 見 て'],
    ['https://example.com/見て', 'https://example.com/ 見 て'],
  ])('splits %s', (text, expected) => {
    expect(split(tag(text))).toBe(expected);
  });

  it.each([
    ['会議やし遅れる', 'や', '助動詞', 'や'],
    ['一日中曇りやった', 'やっ', '助動詞', 'や'],
    ['もう帰ってそう', 'そう', '名詞', 'そう'],
    ['ちょっとセマいね', 'セマい', '形容詞', '狭い'],
    ['卓球やった', 'やっ', '動詞', 'やる'],
    ['犬や猫', 'や', '助詞', 'や'],
    ['勝てるわけないよ', 'ない', '形容詞', 'ない'],
    ['見たことねーな', 'ねー', '形容詞', 'ない'],
    ['もう疲れた からだが痛い', 'からだ', '名詞', 'からだ'],
    ['行ってきた\nでも閉まってた', 'でも', '接続詞', 'でも'],
    ['わたし は がくせい です', 'は', '助詞', 'は'],
    ['iPhone を 買った', 'を', '助詞', 'を'],
  ])('reads %j with %s as %s', (text, surface, pos, lemma) => {
    expect(failures([{ text, has: [{ surface, pos, lemma }] }])).toEqual([]);
  });

  it('gives a word for every kana on its own, whatever its neighbours bar', () => {
    for (const kana of 'がをにはのでとすなんっ') {
      for (const text of [kana, `「${kana}」`, `${kana}${kana}${kana}`]) {
        expect(
          tag(text)
            .map(({ surface }) => surface)
            .join(''),
        ).toBe(text);
      }
    }
  });

  it('finds the same least cost across white space by both searches', () => {
    const analyser = loadAnalyser('chat');
    const unit = fc.constantFrom('猫', 'が', 'でも', 'だ', 'から', '見', 'た', '。', ' ', '\n');
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        const [best, second = best] = analyser.nbest(text, 2);
        expect(best.cost).toBe(analyser.scan(text).cost);
        expect(second.cost).toBeGreaterThanOrEqual(best.cost);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.skipIf(!hasShared)('segments UD Japanese GSD no worse than MeCab does', () => {
    const gold = readTagged(sharedPath('data/ud-gsd/dev.conllu'));
    const score = (model: string) => evaluate(loadAnalyser(model), gold).segmentation.f1;
    expect(score('chat')).toBeGreaterThanOrEqual(score('ipadic'));
  });
});

describe.each(['chat', 'hmm'])('%s loses no text', (model) => {
  const analyser = loadAnalyser(model);
  const BLANK = /^[\p{White_Space}\p{Cc}]*$/u;

  function expectCovered(text: string) {
    let covered = 0;
    for (const { surface, start, end } of analyser.tokenize(text)) {
      const isSound =
        start >= covered &&
        BLANK.test(text.slice(covered, start)) &&
        text.slice(start, end) === surface &&
        !BLANK.test(surface) &&
        (text.codePointAt(end - 1) ?? 0) <= 0xffff;
      if (!isSound) expect.fail(`"${surface}" at ${start} of ${JSON.stringify(text.slice(0, 99))}`);
      covered = end;
    }
    expect(text.slice(covered)).toMatch(BLANK);
  }

  const awkward = [
    ...'あいおゃっぁねかすごー〜~アンｹﾞﾟｰ猫々笑草葛𩸽𠮷wm1:.,/@<>()^_!。 \n\0🍜👍🏽🇯',
    ...[
      '\u3099',
      '\ufe0f',
      '\u200d',
      '\u20e3',
      '\u{e0100}',
      '\ud83d',
      '\udc00',
      '\ufeff',
      '\uffff',
    ],
    ...['https://', '(´・ω・`)', 'ゲーム', 'ありがとう'],
  ];

  it('of any string', () => {
    const unit = fc.oneof(
      { arbitrary: fc.constantFrom(...awkward), weight: 9 },
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    );
    fc.assert(fc.property(fc.string({ unit, maxLength: 20, size: 'max' }), expectCovered), {
      numRuns: 20_000,
    });
  });

  it('of a long run of one character', () => {
    for (const unit of awkward) expectCovered(`す${unit.repeat(20_000)}`);
    expectCovered('あ'.repeat(1_000_000));
  });
});

it('keeps tokens whole after later calls', () => {
  const tokens = tag('ｹﾞｰﾑする');
  expect(tag('ゲームする')[0].surface).toBe('ゲーム');
  expect(tokens[0]).toMatchObject({ surface: 'ｹﾞｰﾑ', lemma: 'ゲーム', start: 0, end: 4 });
});
