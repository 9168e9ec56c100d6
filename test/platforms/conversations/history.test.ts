import { beforeAll, describe, expect, test } from 'vitest';
import type { Room } from '../../stand-ins/world.js';
import { hasShared, readJsonLines, sharedChat } from '../../support/shared.js';
import { PNG, platforms, useCommunity } from '../support/community.js';
import { until } from '../support/stage.js';

const sample = readJsonLines(new URL('../../../data/sample-channel.jsonl', import.meta.url));

describe.each(platforms)('commands on a learned channel on %s', (platform) => {
  const community = useCommunity(platform);

  let room: Room;
  beforeAll(async () => {
    room = await community.learnedChannel(sample.map(({ text }) => text));
  });

  test('a seed repeats a sentence, "again" makes another and "why?" explains it', async () => {
    const { chat, bob } = community;
    const generate = () =>
      chat.command(room, bob, 'markov generate', { seed: 7, word: 'ラーメン' });
    const answer = await generate();
    expect(answer).toMatchObject({
      text: expect.stringContaining('ラーメン'),
      onlyFor: undefined,
    });
    expect((await generate()).text).toBe(answer.text);
    const why = await chat.press(answer, 'Why', bob);
    expect((await chat.press(why, 'Exact', bob)).text).toMatch(/BOS → /);
    expect((await chat.press(answer, 'Again', bob)).text).not.toBe(answer.text);
  });

  test('prob, graph, haiku and many sentences all fit the platform', async () => {
    const { chat, bob } = community;
    const likeness = await chat.command(room, bob, 'markov prob', { text: '猫が' });
    expect(likeness.text).toContain('Like this channel');
    expect((await chat.press(likeness, 'Exact', bob)).text).toContain('BOS → 猫');
    const graph = await community.uploadFrom(() => chat.command(room, bob, 'markov graph'));
    expect(graph.bytes.toString('hex', 0, 4)).toBe(PNG);
    const lines = async (values) =>
      (await chat.command(room, bob, 'markov generate', { seed: 1, ...values })).text.split('\n');
    expect((await lines({ form: 'haiku' })).length).toBeGreaterThanOrEqual(3);
    expect((await lines({ count: 10 })).length).toBeGreaterThanOrEqual(10);
  });

  test("the history's CSV and its concordance go to the caller alone", async () => {
    const { chat, alice, bob } = community;
    const answer = await chat.command(room, alice, 'ngram', { n: 2, unit: 'word', word: '猫' });
    expect((await community.uploadFrom(() => chat.press(answer, 'CSV', bob))).onlyFor).toBe(bob);
    expect((await chat.press(answer, 'In context', bob)).onlyFor).toBe(bob);
    expect(chat.shown.get(answer.id)?.text).toBe(answer.text);
  });

  test('a member is imitated only with their leave', async () => {
    const { chat, alice, bob } = community;
    const asAlice = () => chat.command(room, bob, 'markov generate', { user: alice });
    expect(await asAlice()).toMatchObject({
      text: expect.stringContaining('not agreed'),
      onlyFor: bob,
    });
    await chat.command(room, alice, 'markov imitate');
    expect(await asAlice()).toMatchObject({
      text: expect.stringContaining('style of alice'),
      onlyFor: undefined,
    });
  });

  test('a barred word stays out until it is let back in', async () => {
    const { chat, manager } = community;
    await chat.command(room, manager, 'markov block', { word: 'らーめん' });
    expect(await community.following(room, '味噌')).not.toContain('ラーメン');
    await chat.command(room, manager, 'markov unblock', { word: 'ラーメン' });
    expect(await community.following(room, '味噌')).toContain('ラーメン');
  });

  test('the bot answers a mention once, and nothing else', async () => {
    const { chat, bob } = community;
    chat.say(room, bob, '誰も呼んでいない');
    chat.say(room, bob, `<@${chat.bot.id}> 機械です`, { kind: 'bot' });
    chat.deliver(chat.say(room, bob, `<@${chat.bot.id}> ラーメンどう？`));
    await community.expectLearned(room, sample.length + 1);
    await until(() =>
      expect(community.spokenIn(room)).toMatchObject([
        { text: expect.stringContaining('ラーメン') },
      ]),
    );
  });

  test('the bot speaks unasked once a manager lets it', async () => {
    const { chat, manager, bob, learnedChannel } = community;
    const lively = await learnedChannel(sample.map(({ text }) => text));
    await chat.command(lively, manager, 'markov chatter', { chance: 100 });
    chat.say(lively, bob, '猫がいる');
    await until(() => expect(community.spokenIn(lively)).toHaveLength(1));
  });

  test.skipIf(!hasShared)('a real chat is learned whole, and sentences come from it', async () => {
    const { chat, manager, bob, learned } = community;
    const room = chat.addChannel();
    const messages = sharedChat('three-person');
    const authors = new Map(
      [...new Set(messages.map(({ author }) => author))].map((id) => [
        id,
        chat.addMember(`m${id}`),
      ]),
    );
    chat.fill(
      room,
      messages.map(({ author, text }) => ({ author: authors.get(author), text })),
    );
    await chat.command(room, manager, 'markov learn');
    const progress = () => chat.posted.find((shown) => shown.room === room)?.text;
    await expect.poll(progress, { timeout: 100_000 }).toContain('Finished');
    // A few messages are no more than a mention or a quotation.
    expect(await learned(room)).toBeGreaterThan(messages.length * 0.99);
    const [sentence] = (await chat.command(room, bob, 'markov generate', { seed: 1 })).text.split(
      '\n',
    );
    const everything = messages.map(({ text }) => text).join('\n');
    const pairs = Array.from(sentence.slice(1), (_, at) => sentence.slice(at, at + 2));
    // A pair may be new where a space or a mention stood between its words.
    expect(pairs.filter((pair) => everything.includes(pair)).length).toBeGreaterThan(
      pairs.length * 0.8,
    );
    expect(everything.includes(sentence)).toBe(false);
  });
});
