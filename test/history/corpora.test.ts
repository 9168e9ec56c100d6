import { expect, test, vi } from 'vitest';
import { parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { loadAnalyser } from '../../src/models/load.js';
import { atOnce } from '../../src/support/work.js';
import { general, Source, said, scene } from './scene.js';

const surfaces = (analyser, text) => analyser.tokenize(text).map(({ surface }) => surface);
const chatter = (count, place = general) =>
  Array.from({ length: count }, (_, id) => said(id + 1, `猫の森で第${id}話を読んだ`, place));

test('a live message, edit or delete changes the corpus in place', async () => {
  const { learn, hear, observe, view, texts } = await scene();
  await learn();
  await hear(said(1, '猫'));
  const { corpus } = await view();
  void hear(said(2, '犬'));
  void hear(said(2, '鳥', { editedAt: 1 }));
  void observe({ kind: 'messages-deleted', within: 'general', ids: ['1'] });
  expect(await texts()).toEqual(['鳥']);
  expect((await view()).corpus).toBe(corpus);
  expect((await view()).corpus.period()).toEqual({ first: 2000, last: 2000 });
});

test('a large channel is loaded at the start, before anyone asks', async () => {
  const analyser = loadAnalyser().withWords([parseUserWord('猫の森')]);
  const scan = vi.spyOn(analyser, 'scan');
  const { learn, source, view, history, reconnect } = await scene({ analyser });
  const messages = chatter(20_000);
  source.page = async () => ({ messages, threads: [] });
  await learn();
  history.warm();
  await reconnect();
  await history.upkeep();
  expect(scan).toHaveBeenCalled();
  scan.mockClear();
  expect((await view()).corpus.messageCount).toBe(20_000);
  expect(scan).not.toHaveBeenCalled();
});

test('a new word serves new text at once, and history once it is analysed again', async () => {
  const { learn, hear, view, controls, history } = await scene();
  await learn();
  await Promise.all(chatter(6000).map(hear));
  const { corpus: old } = await view();
  await controls().addWords([parseUserWord('猫の森')]);

  expect(surfaces(await history.analyser('guild'), '猫の森で')).toEqual(['猫の森', 'で']);
  expect(await history.analyser('another')).toBe(loadAnalyser());
  expect((await view()).corpus).toBe(old);
  await hear(said(9000, '途中'));
  await vi.waitFor(async () => expect((await view()).corpus === old).toBe(false), 20_000);
  const { corpus } = await view();
  expect(corpus.analyser).toBe(await history.analyser('guild'));
  expect(corpus.messageCount).toBe(6001);
});

test('words added at the same moment are all kept', async () => {
  const { controls } = await scene();
  await Promise.all(['あ', 'い', 'う'].map((word) => controls().addWords([parseUserWord(word)])));
  expect((await controls().words()).map(({ word }) => word).sort()).toEqual(['あ', 'い', 'う']);
});

test('the corpus longest unused gives way to the budget, and loads again when asked', async () => {
  const places = ['a', 'b', 'c'].map((channel) => ({ ...general, channel }));
  const fill = async (here) => {
    for (const place of places) {
      await here.learn(place);
      await Promise.all(chatter(1500, place).map(here.hear));
    }
    return here;
  };
  const { bytes } = (await (await fill(await scene())).view(places[0])).corpus;
  const { view } = await fill(await scene({ memoryMb: (2.5 * bytes) / 2 ** 20 }));
  const corpusOf = async (index) => (await view(places[index])).corpus;
  const [a, b] = [await corpusOf(0), await corpusOf(1)];
  await corpusOf(0);
  await corpusOf(2);
  expect((await corpusOf(0)) === a).toBe(true);
  expect((await corpusOf(1)) === b).toBe(false);
  expect((await corpusOf(1)).messageCount).toBe(1500);
});

test('a channel past the whole budget is refused, and can still be erased', async () => {
  const { learn, hear, view, controls } = await scene({ memoryMb: 0.01 });
  await learn();
  await Promise.all(chatter(2500).map(hear));
  await expect(view()).rejects.toThrow('WAKACHI_MEMORY_MB');
  expect(await controls().forget()).toBe(2500);
});

test('what is erased while a corpus loads is not in the answer', async () => {
  const { learn, hear, view, controls } = await scene();
  await learn();
  await Promise.all([...chatter(6000), said(9000, '残る', { author: 'kitsune' })].map(hear));
  const [{ corpus }] = await Promise.all([view(), controls('tanuki').optOut()]);
  expect(corpus.messageCount).toBe(1);
});

test("a job that fits only without a channel's indexes takes their place", async () => {
  const source = new Source();
  source.messages = [said(1, '猫が好きです'), said(2, '犬が嫌いです')];
  const { learn, view, history } = await scene({ source, memoryMb: 8 });
  await learn();
  const { corpus } = await view();
  const room = 8 * 2 ** 20 - corpus.bytes;
  atOnce(corpus.stream.phrases(1));
  await expect(history.reserve(corpus, room + 1)).rejects.toThrow('WAKACHI_MEMORY_MB');
  expect(corpus.stream.indexBytes).toBeGreaterThan(0);
  (await history.reserve(corpus, room))();
  expect(corpus.stream.indexBytes).toBe(0);
});
