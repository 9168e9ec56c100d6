import { PermissionFlagsBits as Can } from 'discord.js';
import { afterEach, describe, expect, test } from 'vitest';
import { ROLES } from '../../stand-ins/discord/payloads.js';
import type { SlackStandIn } from '../../stand-ins/slack/index.js';
import type { Room } from '../../stand-ins/world.js';
import { platforms, useCommunity } from '../support/community.js';
import { until } from '../support/stage.js';

const about = (...words: string[]) => words.map((word) => `あれは${word}です`);

/** A community in which each test begins with nothing shared. */
function useSharing(platform: (typeof platforms)[number]) {
  const community = useCommunity(platform);
  const shared: Room[] = [];
  const share = (room: Room, state = 'on') =>
    community.chat.command(room, community.admin, 'markov share', { state });
  afterEach(async () => {
    for (const room of shared.splice(0)) await share(room, 'off');
  });
  async function sharedChannel(texts: string[]) {
    const room = await community.learnedChannel(texts);
    await share(room);
    shared.push(room);
    return room;
  }
  return { community, share, sharedChannel };
}

describe.for(platforms)('on %s', (platform) => {
  const { community, share, sharedChannel } = useSharing(platform);

  test('only a manager shares, only a public channel that learns, and with a notice', async () => {
    const { chat, alice } = community;
    const room = await community.learnedChannel(about('猫'));
    const refused = await chat.command(room, alice, 'markov share', { state: 'on' });
    expect(refused.text).toContain('Only a manager');
    expect((await share(chat.addChannel())).text).toContain('not being learned');
    const closed = await community.learnedChannel(about('犬'), { private: true });
    expect((await share(closed)).text).toContain('Only a public channel');

    const notice = await share(room);
    expect(notice.onlyFor).toBeUndefined();
    expect(notice.text).toContain('now shared');
    expect((await share(room)).onlyFor).toBeDefined();
    expect((await share(room, 'off')).text).toContain('no longer shared');
  });

  test('a channel that is not learning uses the shared ones, says so, and gives none of its own', async () => {
    const { chat, alice } = community;
    const sources = [await sharedChannel(about('猫')), await sharedChannel(about('犬'))];
    await community.learnedChannel(about('鳥'));
    const room = chat.addChannel();
    chat.say(room, alice, 'あれは魚です');
    expect(await community.following(room, 'あれは')).toEqual(['犬', '猫']);
    const { text } = await chat.command(room, alice, 'markov next', { text: 'あれは' });
    for (const { id } of sources) expect(text).toContain(`#room-${id}`);
    const own = await chat.command(room, alice, 'markov generate', { from: 'channel' });
    expect(own.text).toContain('not being learned');
  });

  test('the explanation of a borrowed sentence names its channels too', async () => {
    const { chat, alice } = community;
    const source = await sharedChannel([
      '今日は駅前で猫を見ました。',
      '昨日は公園で猫を探します。',
    ]);
    const sentence = await chat.command(chat.addChannel(), alice, 'markov generate');
    expect((await chat.press(sentence, 'Why?', alice)).text).toContain(`#room-${source.id}`);
  });

  test('a small channel borrows, and one with enough keeps to its own', async () => {
    const many = (word: string, count: number) => about(...Array(count).fill(word));
    await sharedChannel(many('猫', 210));
    const small = await community.learnedChannel(many('犬', 3));
    const large = await community.learnedChannel(many('鳥', 200));
    expect(await community.following(small, 'あれは')).toEqual(['猫']);
    expect(await community.following(small, 'あれは', { from: 'channel' })).toEqual(['犬']);
    expect(await community.following(large, 'あれは')).toEqual(['鳥']);
    expect(await community.following(large, 'あれは', { from: 'server' })).toEqual(['猫']);
  });

  test('a sentence is new to every shared channel', async () => {
    const { chat, alice } = community;
    const [first, second] = [
      ['今日は駅前で猫を見ました。', '昨日は公園で犬を見ました。', '明日は学校で鳥を見ます。'],
      ['今日は駅前で犬を見ました。', '昨日は公園で猫を見ました。', '今日は公園で猫を見ました。'],
    ];
    await sharedChannel(first);
    await sharedChannel(second);
    const { text } = await chat.command(chat.addChannel(), alice, 'markov generate', { count: 10 });
    expect(text).toContain('を見ま');
    for (const written of [...first, ...second]) expect(text).not.toContain(written.slice(0, -1));
  });

  test('pages and buttons follow sharing and consent as they are when pressed', async () => {
    const { chat, alice, bob } = community;
    const numbered = Array.from({ length: 400 }, (_, at) => `第${1000 + (at >> 1)}号`);
    await sharedChannel(['こんにちは']);
    const source = await sharedChannel(numbered);
    const room = chat.addChannel();
    const table = (values = {}) =>
      chat.command(room, bob, 'ngram', { n: 1, unit: 'word', top: 200, ...values });
    expect((await table({ user: alice })).text).toContain('has not agreed');

    await chat.command(room, alice, 'markov imitate');
    const imitating = await table({ user: alice });
    const second = await chat.press(imitating, /Next/, bob);
    expect(second.text).toMatch(/1[01]\d\d/);
    await chat.command(room, alice, 'markov imitate', { allow: 'off' });
    expect((await chat.press(second, /Previous/, bob)).text).toContain('has not agreed');

    const [paged, filed] = [await table(), await table()];
    chat.changeRoom(source, { private: true });
    expect((await chat.press(paged, /Next/, bob)).text).not.toMatch(/1[01]\d\d\s/);
    const csv = await community.uploadFrom(() => chat.press(filed, /CSV/, bob));
    expect(csv.bytes.toString()).not.toContain('号');
  });

  test('settings show a manager only the channels that they can see', async () => {
    const { chat, manager, admin } = community;
    const open = await sharedChannel(about('猫'));
    const closed = await sharedChannel(about('犬'));
    const denied = { [manager.id]: Can.ViewChannel, [admin.id]: 0n };
    chat.changeRoom(closed, { private: true, members: [admin], denied });
    const shownTo = async (member) => (await chat.command(open, member, 'markov settings')).text;
    expect(await shownTo(manager)).toContain(`#room-${open.id} (shared)`);
    expect(await shownTo(manager)).not.toContain(closed.id);
    expect(await shownTo(admin)).toContain(`#room-${closed.id} (sharing paused`);
  });
});

describe('on Discord', () => {
  const { community, share, sharedChannel } = useSharing('discord');

  test('no gated channel or private thread can be shared', async () => {
    const { chat, alice, bob } = community;
    const start = chat.say(chat.addChannel(), alice, 'ここから');
    const rooms = [
      chat.addChannel({ nsfw: true }),
      chat.addChannel({ denied: { [ROLES.manager.id]: Can.ViewChannel } }),
      chat.addChannel({ denied: { [bob.id]: Can.ReadMessageHistory } }),
      chat.addChannel({ kind: 'voice', denied: { [bob.id]: Can.Connect } }),
      chat.addThread(start, { private: true }),
    ];
    for (const room of rooms) {
      await chat.command(room, community.admin, 'markov learn');
      expect((await share(room)).text).toContain('Only a public channel');
    }
  });

  test("a shared channel's private thread stays private, and can borrow", async () => {
    const { chat, alice, manager } = community;
    const source = await sharedChannel(about('猫'));
    const thread = chat.addThread(chat.say(source, alice, 'ここから'), { private: true });
    await chat.command(thread, manager, 'markov learn');
    chat.say(thread, alice, 'あれは犬です');
    await community.expectLearned(thread, 1);
    expect(await community.following(chat.addChannel(), 'あれは')).toEqual(['猫']);
    expect(await community.following(thread, 'あれは', { from: 'server' })).toEqual(['猫']);
    // A guest, who can read no other channel, may be in a voice channel.
    expect(await community.following(chat.addChannel({ kind: 'voice' }), 'あれは')).toEqual([]);
  });

  test('a category is learned where the caller manages and a notice can be posted', async () => {
    const { chat, manager, alice } = community;
    const category = chat.addChannel({ kind: 'category' });
    const add = (traits: Partial<Room> = {}) => chat.addChannel({ category, ...traits });
    const learned = [add(), add()];
    const hidden = add({ denied: { [manager.id]: Can.ViewChannel } });
    const skipped = [
      add({ denied: { [manager.id]: Can.ManageChannels } }),
      add({ denied: { [chat.bot.id]: Can.SendMessages } }),
      add({ kind: 'forum' }),
      add({ closedToBot: true }),
    ];
    chat.fill(learned[1], [{ author: alice, text: '猫です' }]);

    const answer = await chat.command(learned[0], manager, 'markov learn', { scope: 'category' });
    expect(answer.onlyFor).toBe(manager);
    expect(answer.text).not.toContain(hidden.id);
    await community.expectLearned(learned[1], 1);
    const notices = chat.posted.filter(({ text }) => text.includes('Now learning'));
    expect(notices.map(({ room }) => room)).toEqual(learned);
    for (const room of [hidden, ...skipped, chat.addChannel()]) {
      expect((await chat.command(room, community.admin, 'markov stats')).text).toContain(
        'not being',
      );
    }
  });
});

describe('on Slack', () => {
  const { community, sharedChannel } = useSharing('slack');

  test('a private room that the bot is not in is told to invite it', async () => {
    const { chat, alice } = community;
    await sharedChannel(about('猫'));
    const room = chat.addChannel({ private: true, closedToBot: true });
    expect((await chat.command(room, alice, 'markov generate')).text).toContain('Invite it');
  });

  test('a room with an outsider, or with a member who has become a guest, is refused', async () => {
    const { chat, alice } = community;
    await sharedChannel(about('猫'));
    const connected = chat.addChannel({ shared: true });
    const { text } = await chat.command(connected, alice, 'markov generate', { from: 'server' });
    expect(text).toContain('guests or outsiders');

    const leaver = chat.addMember('leaver');
    const room = chat.addChannel({ members: [alice, leaver] });
    await community.expectFollowing(room, 'あれは', ['猫']);
    leaver.guest = true;
    await community.expectFollowing(room, 'あれは', []);
  });

  test('a guest on a later page of members counts, and so does a refusal to list them', async () => {
    const { alice, bob, admin } = community;
    const chat = community.chat as SlackStandIn;
    await sharedChannel(about('猫'));
    const guest = chat.addMember('guest', { guest: true });
    const room = chat.addChannel({ members: [alice, bob, admin, guest] });
    chat.pageLimit = 2;
    expect(await community.following(room, 'あれは')).toEqual([]);
    chat.changeRoom(room, { members: [alice, bob, admin] });
    await until(async () => expect(await community.following(room, 'あれは')).toEqual(['猫']));
    chat.refusals.set('conversations.members', 'restricted_action');
    const { text } = await chat.command(room, alice, 'markov next', { text: 'あれは' });
    expect(text).toContain('could not check');
    chat.refusals.clear();
  });
});
