import { describe, expect, it } from 'vitest';
import { formatCostTable, parseCostTable } from '../../src/analyser/chat/cost-table.js';
import {
  barredBy,
  compileNeighbours,
  NEIGHBOURS,
} from '../../src/analyser/dictionary/neighbours.js';
import { Crf } from '../../src/analyser/training/costs/crf.js';
import { kanaLabel } from '../../src/analyser/training/costs/kana-label.js';
import { describeFeature } from '../../src/analyser/training/costs/label.js';
import { NeighbourCounts } from '../../src/analyser/training/costs/neighbour-counts.js';
import {
  findKnownWords,
  knownWordsLabel,
  parsePatterns,
} from '../../src/analyser/training/costs/patterns.js';
import { unidicLabel } from '../../src/analyser/training/costs/unidic-label.js';
import { COST_PER_NAT, Weights } from '../../src/analyser/training/costs/weights.js';

const span = (start: number, end: number, feature: string) => ({
  start,
  end,
  word: describeFeature(feature, 'ipadic'),
});
const noun = (start: number, word: string, reading: string) =>
  span(start, start + word.length, `名詞,一般,*,*,*,*,${word},${reading}`);

describe('the CRF', () => {
  // The text is ab, and the words a, ab and b cost 1, 1 and 2 nats. The label is against ab.
  const nodes = () => Int32Array.of(0, 1, 0, 0, 0, 0, 2, 1, 0, 20 * COST_PER_NAT, 1, 2, 2, 0, 0);
  const toy = () => {
    const costs = [1, 1, 2].map((nats) => nats * COST_PER_NAT);
    const words = new Weights(costs, (entry) => [['a', 'ab', 'b'][entry]]);
    const connections = new Weights(new Int16Array(16), (at) => [String(at)]);
    const entries = Int16Array.of(1, 1, 0, 2, 2, 0, 3, 3, 0);
    return { words, connections, crf: new Crf({ entries, rightIdCount: 4 }, words, connections) };
  };

  it('has the loss and the gradient that listing the paths gives', () => {
    const { crf, words, connections } = toy();
    const whole = Math.exp(-1) / (Math.exp(-1) + Math.exp(-3));
    expect(crf.learn(nodes())).toBeCloseTo(-Math.log(1 - whole));
    expect([...words.gradient]).toEqual([whole, -whole, whole].map((n) => expect.closeTo(n)));
    expect(connections.gradient[3 * 4 + 1]).toBeCloseTo(whole);
    expect(crf.wins[0]).toBeCloseTo(1);
  });

  it('learns to prefer the labelled path', () => {
    const { crf, words, connections } = toy();
    for (let step = 0; step < 30; step++) {
      crf.learn(nodes());
      words.step();
      connections.step();
    }
    expect(crf.learn(nodes())).toBeLessThan(0.1);
    expect(words.costs(0).get('ab')).toBeGreaterThan(0);
    expect(words.costs(0).get('a')).toBeLessThan(0);
  });
});

describe('labels', () => {
  it("a sentence's kana rule out other readings, and say nothing where no word fits", () => {
    const spans = [
      noun(0, '金', 'カネ'),
      noun(0, '金', 'キン'),
      span(1, 2, '助詞,係助詞,*,*,*,*,は,ハ'),
      noun(2, '鯖', 'セイ'),
      span(3, 4, '助詞,連体化,*,*,*,*,の,ノ'),
      noun(4, '寿司', 'スシ'),
    ];
    expect(spans.map(kanaLabel('金は鯖の寿司', 'かねわさばのずし', spans))).toEqual([
      0, 1, 0, 0, 0, 0,
    ]);
  });

  it("UniDic's words allow IPADIC's units, and no others", () => {
    const word = (surface: string, tag: string, lemma: string) => ({
      surface,
      tag,
      lemma,
      standard: lemma,
      reading: '',
    });
    const words = [
      word('行こう', '動詞,非自立可能,*,*,五段-カ行,意志推量形', '行く'),
      word('か', '助詞,終助詞,*,*,*,*', 'か'),
      word('な', '助詞,終助詞,*,*,*,*', 'な'),
    ];
    const spans = [
      span(0, 2, '動詞,自立,*,*,五段・カ行促音便,未然ウ接続,行く,イコ'),
      span(2, 3, '助動詞,*,*,*,不変化型,基本形,う,ウ'),
      noun(0, '行', 'ギョウ'),
      noun(3, 'かな', 'カナ'),
    ];
    expect(spans.map(unidicLabel(words, () => false))).toEqual([0, 0, 1, 2]);
    expect(spans.map(unidicLabel(words, (start) => start >= 3))).toEqual([0, 0, 1, 0]);
  });

  it('a pattern labels every place where it matches, and a later one overrules it', () => {
    const text = '(?<=雨)や/x し\n(?<=^雨)やし/n:ヤシ';
    const known = findKnownWords(parsePatterns({ name: 'test', text }), [
      '大雨やし',
      '雨やし',
      'やし',
    ]);
    const spansOf = (n: number) => known[n].map(({ start, end }) => [start, end]);
    expect([0, 1, 2].map(spansOf)).toEqual([
      [
        [2, 3],
        [3, 4],
      ],
      [[1, 3]],
      [],
    ]);
    const spans = [
      span(2, 3, '助動詞,*,*,*,特殊・ヤ,基本形,や,ヤ'),
      span(2, 3, '助詞,並立助詞,*,*,*,*,や,ヤ'),
      noun(2, 'やし', 'ヤシ'),
    ];
    expect(spans.map(knownWordsLabel(known[0]))).toEqual([0, 1, 2]);
  });
});

describe('neighbours', () => {
  it('bar a word only where it stood often and was never likely', () => {
    const [na, su, ne, ga] = [...'なすねが'].map((name) => NEIGHBOURS.indexOf(name));
    const counts = new NeighbourCounts();
    counts.appear(7, ga, na, 1000);
    counts.win(7, ga, na, 50);
    counts.appear(7, ga, su, 1000);
    counts.appear(7, ga, ne, 3);
    expect(counts.barred()).toEqual(new Map([[7, ['', 'す']]]));
  });

  it('mark each barred homograph, and none beside white space', () => {
    const neighbours = compileNeighbours(
      [
        { surface: 'い' },
        { surface: 'い', barred: ['', 'す漢'] },
        { surface: 'い', barred: ['$', 'す'] },
      ],
      () => 5,
    );
    const barred = (before: string, after: string, first = 5) =>
      barredBy(neighbours)(first, before.charCodeAt(0), after.charCodeAt(0)) & 0b111;
    expect([barred('が', 'す'), barred('が', '猫'), barred('\0', 'な')]).toEqual([6, 2, 4]);
    expect([barred(' ', ' '), barred('が', 'す', 2), barred('が', 'す', 99)]).toEqual([0, 0, 0]);
  });
});

it('a table of costs reads back as it was written', () => {
  const table = {
    words: new Map([['や 1', -300]]),
    connections: new Map([['名詞\t12', 90]]),
    dropped: new Set(['ゆ 776']),
    barred: new Map([
      ['い 619', ['', 'すで'] as const],
      ['す 12', ['ま$', ''] as const],
    ]),
  };
  expect(parseCostTable({ name: 'test', text: formatCostTable(table) })).toEqual(table);
});
