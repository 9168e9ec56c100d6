import { expect, test, vi } from 'vitest';
import { loadAnalyser } from '../../src/models/load.js';
import { you } from '../../src/platforms/terminal/channel.js';
import { openBot } from './harness.js';

test('the phrases explain each ending in order, and spell out a contraction', async () => {
  const { type, press } = await openBot();
  const { text } = await press(await type('tag 寿司を食べちゃった'), 'Phrases');
  expect(text).toContain('寿司を | 食べちゃった');
  expect(text).toMatch(
    /【食べちゃった】食べる（たべる）\n・ちゃっ \(= てしまう\): completely.*\n・た: past/,
  );
});

test("school grammar has the school's own 文節", async () => {
  const { type } = await openBot();
  const { text } = await type('tag view:school 静かな部屋で勉強している', you, 'ja');
  expect(text).toContain('静かな / 部屋で / 勉強して / いる');
  expect(text).toContain('【勉強し】動詞「勉強する」・サ行変格活用・連用形\n・て: 接続助詞');
});

test('the reading names a close rival, and leads to a picture with ruby', async () => {
  const { type, press } = await openBot();
  const reading = await type('tag view:reading 辛い');
  expect(reading.text).toMatch(/辛い: (つらい, or からい|からい, or つらい)/);
  const picture = await press(reading, 'Ruby picture');
  expect(picture.blocks).toContainEqual(
    expect.objectContaining({ kind: 'picture', name: 'ruby.png' }),
  );
});

test('listed words give the four paths of aabbab and their lattice', async () => {
  const { type } = await openBot();
  const { text, blocks } = await type('tag words:a,ab,b nbest:4 aabbab');
  const paths = [...text.matchAll(/cost (\d).*\n([ab ]+)/g)].map(
    ([, cost, path]) => `${cost} ${path}`,
  );
  expect(paths.sort()).toEqual(['4 a ab b ab', '5 a a b b ab', '5 a ab b a b', '6 a a b b a b']);
  expect(blocks).toContainEqual(expect.objectContaining({ kind: 'picture' }));
  expect((await type('tag words:a、b a b c')).text).toContain('character 5');
  expect((await type('tag words:, a')).text).toContain('commas');
});

test('a model is offered only the views that it can support', async () => {
  const { type, press } = await openBot();
  await expect(async () =>
    press(await type('tag model:textbook おおかみは'), 'Phrases'),
  ).rejects.toThrow();
  expect((await type('tag model:textbook view:school おおかみは')).text).toContain('chat');
});

test.for(['猫が好き', 'view:lattice 猫が好き', 'view:school nbest:3 猫が好き'])(
  '/tag %s searches once',
  async (line) => {
    const { type } = await openBot();
    const scan = vi.spyOn(loadAnalyser('ipadic'), 'scan');
    await type(`tag model:ipadic ${line}`);
    expect(scan).toHaveBeenCalledOnce();
    scan.mockRestore();
  },
);
