import { describe, expect, onTestFinished, test } from 'vitest';
import { wakachi } from '../../cli/run.js';
import { discordExport, discordMessage, fileOf, jsonLines } from '../../import/files.js';
import { standIns } from '../../stand-ins/index.js';
import type { StandIn } from '../../stand-ins/stand-in.js';
import { openCommunity, platforms } from '../support/community.js';

const ALL = Number.POSITIVE_INFINITY;

async function community(platform) {
  const here = await openCommunity<StandIn>(await standIns[platform]());
  onTestFinished(here.close);
  const { chat, alice, manager, environment: env } = here;
  return {
    ...here,
    fill: (room, ...texts) =>
      chat.fill(
        room,
        texts.map((text) => ({ author: alice, text })),
      ),
    recordOf: (post) => ({ id: chat.postId(post), author: alice.id, text: post.text }),
    async bring(name, content, room = undefined) {
      const target = room ? ['--channel', room.id] : [];
      expect(await wakachi(['import', fileOf(name, content), ...target], { env })).toMatchObject({
        code: 0,
      });
    },
    async learn(room) {
      await chat.command(room, manager, 'markov learn');
      await here.untilRead(room);
    },
  };
}

describe.each(platforms)('imports on %s', (platform) => {
  test.for(['before', 'after'])(
    "JSON Lines brought %s learning lose deleted messages, but not another channel's",
    async (when) => {
      const here = await community(platform);
      const { chat, fill, recordOf, bring, learn, following } = here;
      const [room, elsewhere] = [chat.addChannel(), chat.addChannel()];
      const [deleted, start] = fill(room, '猫が魚', '猫が肉');
      const replies = fill(chat.addThread(start), '猫が鳥', '猫が馬');
      const own = jsonLines([deleted, start, ...replies].map(recordOf));
      const foreign = jsonLines(fill(elsewhere, '猫が牛').map(recordOf));
      chat.remove(deleted);
      chat.remove(replies[1]);
      if (when === 'after') await learn(room);
      await bring('foreign.jsonl', foreign, room);
      chat.historyAllowance = 0;
      await bring('own.jsonl', own, room);
      if (when === 'before') await chat.command(room, here.manager, 'markov learn');
      expect(['牛']).toEqual(expect.arrayContaining(await following(room, 'が')));
      chat.historyAllowance = ALL;
      await here.untilRead(room);
      expect(await following(room, 'が')).toEqual(['牛', '肉', '鳥']);
      await here.restart(() => {
        chat.historyAllowance = 0;
      });
      expect(await following(room, 'が')).toEqual(['牛']);
    },
  );

  test.for(['before', 'after'])(
    'lines without ids brought %s learning count once, and follow deletions',
    async (when) => {
      const here = await community(platform);
      const { chat, fill, bring, learn, learned } = here;
      const room = chat.addChannel();
      const [first] = fill(room, '猫が魚', '草', '草', '一行目\n二行目');
      const lines = ['猫が昔', '草', '猫が魚', '草', '草', '一行目', '二行目'].join('\n');
      if (when === 'after') await learn(room);
      await bring('log.txt', lines, room);
      await learn(room);
      expect(await learned(room)).toBe(6);
      chat.remove(first);
      await bring('log.txt', lines, room);
      await here.expectFollowing(room, 'が', ['昔']);
      await here.restart(() => {
        chat.historyAllowance = 0;
      });
      expect(await learned(room)).toBe(2);
      chat.historyAllowance = ALL;
      await here.expectLearned(room, 5);
    },
  );
});

test("an import older than Slack's free plan shows is usable from the moment of a restart", async () => {
  const here = await community('slack');
  const { chat, fill, recordOf, following } = here;
  const room = chat.addChannel();
  const [old, shown] = fill(room, '猫が昔', '猫が今', '猫が魚');
  chat.hiddenUntil = old.time;
  await here.bring('export.jsonl', jsonLines([old, shown].map(recordOf)), room);
  await here.learn(room);
  expect(await following(room, 'が')).toEqual(['今', '昔', '魚']);
  await here.restart(() => {
    chat.historyAllowance = 0;
  });
  expect(await following(room, 'が')).toEqual(['昔']);
});

test.for(['channel', 'forum'] as const)(
  'a thread exported from a Discord %s keeps its first message until that is deleted',
  async (kind) => {
    const here = await community('discord');
    const { chat, alice, fill, following } = here;
    const room = chat.addChannel({ kind });
    const [start] = fill(room, '猫が魚');
    const thread = chat.addThread(start);
    // A forum post's first message is in its thread.
    if (kind === 'forum') thread.posts.push(Object.assign(room.posts.pop(), { room: thread }));
    const reply = fill(thread, '猫が肉').at(-1);
    const messages = [start, reply].map((post) =>
      discordMessage(chat.postId(post), post.text, { author: { id: alice.id, isBot: false } }),
    );
    const exported = JSON.parse(
      discordExport(messages, { id: thread.id, type: 'GuildPublicThread', categoryId: room.id }),
    );
    exported.guild.id = chat.server;
    await here.bring('thread.json', JSON.stringify(exported));
    await here.learn(room);
    expect(await following(room, 'が')).toEqual(['肉', '魚']);
    await here.restart(() => chat.remove(start));
    await here.untilRead(room);
    expect(await following(room, 'が')).toEqual(['肉']);
  },
);
