import { expect, test } from 'vitest';
import { school } from '../../../src/library/tag.js';
import { scoreSchool } from '../../support/school.js';

test.for(['school', 'school-later'])('95%% of the words of %s.txt are right', (name) => {
  const { total, share, wrong } = scoreSchool(`test/cases/${name}.txt`);
  expect(total).toBeGreaterThan(400);
  expect(share, wrong.join('\n')).toBeGreaterThanOrEqual(0.95);
});

test('a word has only the facts that apply to it', () => {
  expect(school('静かな海を見た。')).toEqual([
    { surface: '静かな', class: '形容動詞', base: '静かだ', form: '連体形' },
    { surface: '海', class: '名詞', base: '海' },
    { surface: 'を', class: '助詞', base: 'を', type: '格助詞' },
    { surface: '見', class: '動詞', base: '見る', type: '上一段活用', form: '連用形' },
    { surface: 'た', class: '助動詞', base: 'た', form: '終止形', meaning: '過去' },
    { surface: '。', class: '記号', base: '。' },
  ]);
});

test('a sense that only context can settle names the others', () => {
  expect(school('母にほめられる').at(-1)).toMatchObject({
    meaning: '受け身',
    otherMeanings: ['可能', '自発', '尊敬'],
  });
});
