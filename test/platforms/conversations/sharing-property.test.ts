import { PermissionFlagsBits as Can } from 'discord.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROLES } from '../../stand-ins/discord/payloads.js';
import { standIns } from '../../stand-ins/index.js';
import type { StandIn } from '../../stand-ins/stand-in.js';
import type { Member, Post, Room } from '../../stand-ins/world.js';
import { openCommunity, platforms } from '../support/community.js';
import { until } from '../support/stage.js';

/** Each is written once, so a word in an answer names its message. None is a piece of another. */
const WORDS = [
  ...'猫犬鳥魚馬牛羊猿熊虎狐狸鹿蛇亀蛙蝶蜂竹梅桜松菊柿桃栗豆芋雲雪星島橋塔城寺駅船傘靴鍵皿鍋箱紙笛鏡窓壁畳',
];

/** Every action comes, in a random order. `close` comes once for each kind of gate. */
const ACTIONS = [
  ...['say', 'say', 'say', 'delete', 'delete', 'opt out', 'bar', 'bar', 'bar everywhere'],
  ...['close', 'close', 'close', 'close', 'open', 'guest', 'guest', 'guest', 'guest', 'guest'],
  ...['unshare', 'unshare', 'forget', 'close in a gap', 'delete in a gap'],
];
const exactly = { minLength: ACTIONS.length, maxLength: ACTIONS.length };
const walk = fc.noBias(
  fc.tuple(fc.shuffledSubarray(ACTIONS, exactly), fc.array(fc.nat(1_000_000), exactly)),
);

test.for(platforms)(
  'on %s, a room is shown exactly the shared text that all its readers may read',
  { timeout: 240_000 },
  async (platform, { onTestFinished }) => {
    const community = await openCommunity<StandIn>(await standIns[platform]());
    onTestFinished(() => community.close());
    const { chat, admin, alice, bob } = community;
    const guest = chat.addMember('guest', { guest: true });
    const everyone = [...chat.members.values()].filter((member) => !member.guest);
    const unused = [...WORDS];
    const sources = [0, 1, 2].map(() => chat.addChannel());
    const rooms = [chat.addChannel(), chat.addChannel({ private: true }), ...sources];

    // What should hold, kept apart from the bot.
    const said = new Map<Post, string>();
    const shared = new Set(sources);
    const barred = new Map<Room | 'server', string[]>();
    const isPublic = (room: Room) =>
      !room.private && !room.nsfw && Object.keys(room.denied ?? {}).length === 0;
    const hasGuest = (room: Room) => room.members?.includes(guest);
    const expectedIn = (room: Room) => {
      const lent = [...shared].filter((it) => isPublic(it) && (!hasGuest(room) || hasGuest(it)));
      const lists = ['server' as const, room, ...lent].flatMap((it) => barred.get(it) ?? []);
      return [...said]
        .filter(([post, word]) => lent.includes(post.room) && !lists.includes(word))
        .map(([, word]) => word)
        .sort();
    };

    const run = (room: Room, name: string, values = {}, by: Member = admin) =>
      chat.command(room, by, name, values);
    const say = (room: Room, author: Member) => {
      const word = unused.pop() ?? '';
      said.set(chat.say(room, author, `あれは${word}です`), word);
    };
    const remove = (choice: number) => {
      const post = [...said.keys()][choice % said.size];
      if (said.delete(post)) chat.remove(post);
    };
    const gates: Partial<Room>[] = [{ private: true }];
    if (platform === 'discord') {
      gates.push(
        { nsfw: true },
        { denied: { [ROLES.manager.id]: Can.ViewChannel } },
        { denied: { [bob.id]: Can.ReadMessageHistory } },
      );
    }
    let closings = 0;
    const close = (room: Room) => chat.changeRoom(room, gates[closings++ % gates.length]);
    const open = (room: Room) => chat.changeRoom(room, { private: false, nsfw: false, denied: {} });

    for (const room of sources) {
      await run(room, 'markov learn');
      await run(room, 'markov share', { state: 'on' });
      for (const author of [alice, bob, alice]) say(room, author);
    }

    const [[actions, choices]] = fc.sample(walk, 1);
    for (const [at, action] of actions.entries()) {
      // With little left to lend, a step would show nothing.
      if ([...shared].filter(isPublic).length < 2) {
        for (const source of sources) {
          open(source);
          await run(source, 'markov share', { state: 'on' });
          shared.add(source);
        }
      }
      const choice = choices[at];
      const lent = [...shared].filter(isPublic);
      const room = lent[choice % lent.length];
      const anyRoom = rooms[choice % rooms.length];
      if (action === 'say') say(room, choice % 2 ? alice : bob);
      if (action === 'delete') remove(choice);
      if (action === 'close') close(room);
      if (action === 'open') sources.forEach(open);
      if (action === 'guest' && platform === 'slack') {
        chat.changeRoom(anyRoom, { members: hasGuest(anyRoom) ? everyone : [...everyone, guest] });
      }
      if (action === 'unshare') {
        await run(room, 'markov share', { state: 'off' });
        shared.delete(room);
      }
      if (action === 'opt out') {
        await run(room, 'markov optout', {}, bob);
        await run(room, 'markov optin', {}, bob);
        for (const post of said.keys()) if (post.author === bob) said.delete(post);
      }
      if (action.startsWith('bar') && said.size > 0) {
        const word = [...said.values()][choice % said.size];
        const where = action === 'bar' ? anyRoom : 'server';
        await run(anyRoom, 'markov block', {
          word,
          scope: action === 'bar' ? 'channel' : 'server',
        });
        barred.set(where, [...(barred.get(where) ?? []), word]);
      }
      if (action === 'forget') {
        // Learning again brings the messages back, but not the sharing.
        await chat.press(await run(room, 'markov forget'), /Erase/, admin);
        await run(room, 'markov learn');
        shared.delete(room);
      }
      if (action === 'close in a gap') await community.restart(() => close(room));
      if (action === 'delete in a gap') await community.restart(() => remove(choice));

      for (const asked of new Set([rooms[at % 2], anyRoom])) {
        const expected = expectedIn(asked);
        const leaked: string[] = [];
        // No answer on the way may hold too much, though one may hold too little during a check.
        await until(async () => {
          const shown = await community.following(asked, 'あれは', { from: 'server', top: 50 });
          leaked.push(...shown.filter((word) => !expected.includes(word)));
          if (leaked.length === 0) expect(shown, `step ${at}, ${action}`).toEqual(expected);
        });
        expect(leaked, `step ${at}, ${action}`).toEqual([]);
      }
    }
  },
);
