import { describe, expect, it } from 'vitest';
import { countMorae, moraeOf } from '../../../src/analyser/grammar/morae.js';
import { kindOf } from '../../../src/analyser/grammar/tag-sets.js';
import { traitsOf } from '../../../src/analyser/grammar/traits.js';

const word = (tag: string, lemma = '', form = '') => ({
  pos: tag.split(','),
  lemma,
  reading: '',
  conjugation: form ? ['', form] : [],
  known: true,
});

describe('tag sets', () => {
  it.each([
    [
      'noun',
      ['名詞', '名詞,一般', '名詞,普通名詞,一般', 'NOUN', 'NOUN,名詞,普通名詞,一般', 'NOUN,NN'],
    ],
    ['name', ['名詞,固有名詞,人名,姓', '名詞,地名', 'PROPN']],
    ['verbalNoun', ['名詞,サ変接続', '名詞,サ変名詞', 'VERB,名詞,普通名詞,サ変可能']],
    ['naAdjective', ['形容動詞', '名詞,形容動詞語幹', '形状詞,一般', 'ADJ,形状詞,一般']],
    ['helperVerb', ['動詞,非自立', 'AUX,動詞,非自立可能']],
    ['verb', ['動詞,自立', 'VERB,動詞,非自立可能']],
    ['prefix', ['接頭辞', '接頭詞,名詞接続', 'NOUN,接頭辞']],
    ['symbol', ['記号,句点', '特殊,句点', '補助記号,句点', 'PUNCT']],
    ['other', ['hot', 'constructor', 'X']],
  ])('reads %s in every spelling', (kind, tags) => {
    expect(tags.map((tag) => kindOf(word(tag)))).toEqual(tags.map(() => kind));
  });
});

describe('traits', () => {
  it('tells an unfinished verb by its form or, where the model has none, by its lemma', () => {
    expect(traitsOf(word('動詞,自立', '書く', '未然形'), '書か').dangling).toBe(true);
    expect(traitsOf(word('動詞,自立', '書く', '基本形'), '書く').closing).toBe(true);
    expect(traitsOf(word('VERB', '書く'), '書か').dangling).toBe(true);
    expect(traitsOf(word('VERB', '書く'), '書く').closing).toBe(true);
  });

  it('takes a word without letters for a symbol, whatever its tag', () => {
    expect(traitsOf(word('名詞,サ変接続'), '!?')).toMatchObject({ symbol: true, morae: 0 });
  });
});

describe('morae', () => {
  it('counts beats, not kana', () => {
    expect(['キョウ', 'がっこう', 'ファン', 'ｷｬｰ', '猫', ''].map(countMorae)).toEqual([
      2,
      4,
      2,
      2,
      undefined,
      undefined,
    ]);
  });

  it('counts kana without a reading, and doubts a stretched word', () => {
    expect(moraeOf('', 'ねこ')).toBe(2);
    expect(moraeOf('ネムイ', 'ねむーい')).toBeUndefined();
  });
});
