import { describe, expect, test } from 'vitest';
import { standIns } from '../../stand-ins/index.js';
import type { StandIn } from '../../stand-ins/stand-in.js';
import { openCommunity, platforms, useCommunity } from '../support/community.js';
import { until } from '../support/stage.js';

const FISH = ['猫が魚を食べる', '犬が肉を食べる', '猫が寝る'];

describe.each(platforms)('forgetting on %s', (platform) => {
  const community = useCommunity(platform);

  test('edits and deletions are followed, and a late retry brings nothing back', async () => {
    const { chat, bob, learnedChannel, expectLearned } = community;
    const room = await learnedChannel(FISH);
    const spam = chat.say(room, bob, '猫が踊る');
    await community.expectFollowing(room, 'が', ['魚', '肉', '寝る', '踊る']);
    chat.edit(room.posts[2], '猫が走る');
    chat.remove(room.posts[0], spam);
    chat.deliver(spam);
    chat.say(room, bob, '終わり');
    await community.expectFollowing(room, 'が', ['肉', '走る']);
    await expectLearned(room, 3);
  });

  test('public threads count with their channel, and go when they are deleted', async () => {
    const { chat, manager, alice } = community;
    const room = chat.addChannel();
    const [start] = chat.fill(room, [{ author: alice, text: '猫が寝る' }]);
    const old = chat.addThread(start, { archived: true });
    chat.fill(old, [{ author: alice, text: '犬が走る' }]);
    await chat.command(room, manager, 'markov learn');
    await community.expectFollowing(room, 'が', ['寝る', '走る']);
    chat.say(chat.addThread(chat.say(room, alice, '相談')), alice, '鳥が飛ぶ');
    await community.expectFollowing(room, 'が', ['寝る', '走る', '飛ぶ']);
    chat.removeRoom(old);
    await community.expectFollowing(room, 'が', ['寝る', '飛ぶ']);
  });

  test('opting out erases a member from every channel, until they opt in', async () => {
    const { chat, bob, learnedChannel, expectLearned } = community;
    const carol = chat.addMember('carol');
    const rooms = [await learnedChannel(['猫が寝る']), await learnedChannel(['猫が寝る'])];
    for (const room of rooms) chat.say(room, carol, '犬が走る');
    await expectLearned(rooms[1], 2);
    expect((await chat.command(rooms[0], carol, 'markov optout')).onlyFor).toBe(carol);
    expect(await community.following(rooms[1], 'が')).toEqual(['寝る']);
    chat.say(rooms[1], carol, '魚が泳ぐ');
    chat.say(rooms[1], bob, '鳥が飛ぶ');
    await community.expectFollowing(rooms[1], 'が', ['寝る', '飛ぶ']);
    await chat.command(rooms[0], carol, 'markov optin');
    chat.say(rooms[1], carol, '馬が歩く');
    await community.expectFollowing(rooms[1], 'が', ['寝る', '飛ぶ', '歩く']);
  });

  test('/markov forget erases once it is confirmed', async () => {
    const { chat, manager, learned, learnedChannel } = community;
    const room = await learnedChannel(FISH);
    const question = await chat.command(room, manager, 'markov forget');
    expect(await learned(room)).toBe(3);
    expect((await chat.press(question, 'Erase', manager)).text).toContain('erased 3 messages');
    expect(await learned(room)).toContain('not being learned');
  });

  test('lost access erases nothing, but stops answers until what was missed is read', async () => {
    const { chat, learned, learnedChannel } = community;
    const room = await learnedChannel(FISH);
    chat.setBotAccess(room, false);
    await until(async () => expect(await learned(room)).toMatch(/View Channel|\/invite/));
    chat.remove(room.posts[0]);
    chat.setBotAccess(room, true);
    await community.expectFollowing(room, 'が', ['肉', '寝る']);
  });

  test('a deletion is found however briefly access was lost', async () => {
    const { chat, learnedChannel } = community;
    const room = await learnedChannel(FISH);
    await until(() => expect(chat.posted.find((shown) => shown.room === room)).toBeDefined());
    chat.setBotAccess(room, false);
    chat.remove(room.posts[0]);
    chat.setBotAccess(room, true);
    await community.expectFollowing(room, 'が', ['肉', '寝る']);
  });

  test('after a restart, what happened meanwhile is caught up, and buttons still work', async () => {
    const { chat, alice, bob, learnedChannel, restart } = community;
    const room = await learnedChannel(FISH);
    const thread = chat.addThread(room.posts[2]);
    const [, reply] = [chat.say(thread, bob, '魚が泳ぐ'), chat.say(thread, bob, '馬が歩く')];
    await community.expectLearned(room, 5);
    const short = await chat.command(room, alice, 'tag', { text: '車で待つ' });
    const long = await chat.command(room, alice, 'tag', { text: '車で待つ。'.repeat(20) });
    await restart(() => {
      chat.remove(room.posts[0]);
      chat.remove(reply);
      chat.edit(room.posts[0], '犬が走る');
      chat.say(room, bob, '鳥が飛ぶ');
    });
    await community.expectFollowing(room, 'が', ['寝る', '走る', '飛ぶ', '泳ぐ']);
    expect((await chat.press(short, 'Reading', alice)).text).toContain('くるまでまつ');
    expect((await chat.press(long, 'Reading', alice)).text).toMatch(/くるまでまつ|expired/);
  });

  test('deleting a channel, or removing the bot, erases what was stored', async ({
    onTestFinished,
  }) => {
    const { chat, learnedChannel, stored, close } = await openCommunity<StandIn>(
      await standIns[platform](),
    );
    onTestFinished(close);
    const deleted = await learnedChannel(FISH);
    await learnedChannel(FISH);
    expect(stored()).toBe(6);
    chat.removeRoom(deleted);
    await until(() => expect(stored()).toBe(3));
    // Slack's removal takes seven days, which removal.test.ts covers.
    if (platform === 'slack') return;
    chat.removeBot();
    await until(() => expect(stored()).toBe(0));
  });
});

test('a private thread on Discord is learned apart from its channel, and erased with it', async ({
  onTestFinished,
}) => {
  const { chat, alice, manager, stored, close, ...community } = await openCommunity(
    await standIns.discord(),
  );
  onTestFinished(close);
  const room = await community.learnedChannel(['猫が寝る']);
  const thread = chat.addThread(room.posts[0], { private: true });
  chat.say(thread, alice, '犬が走る');
  expect(await community.learned(thread)).toContain('not being learned');
  await chat.command(thread, manager, 'markov learn');
  await community.expectFollowing(thread, 'が', ['走る']);
  expect(await community.following(room, 'が')).toEqual(['寝る']);
  chat.removeRoom(room);
  await until(() => expect(stored()).toBe(0));
});

test('a Slack channel is no longer used once it is shared with another organisation', async ({
  onTestFinished,
}) => {
  const { chat, learned, learnedChannel, close } = await openCommunity(await standIns.slack());
  onTestFinished(close);
  const room = await learnedChannel(FISH);
  chat.share(room);
  await until(async () => expect(await learned(room)).toContain('another organisation'));
});
