import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { startBot } from '../../../src/app/start.js';
import { DAY_MS } from '../../../src/corpus/period.js';
import { DiscordStandIn } from '../../stand-ins/discord/index.js';
import type { Room } from '../../stand-ins/world.js';
import { platforms, useCommunity } from '../support/community.js';
import { until } from '../support/stage.js';

const HOUR_MS = 3_600_000;
const sample: string[] = readFileSync('data/sample-channel.jsonl', 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line).text);

/** The time of day in Japan, some hours from now. */
const inHours = (hours: number) =>
  new Date(Date.now() + (9 + hours) * HOUR_MS).toISOString().slice(11, 16);

describe.for(platforms)('on %s', (platform) => {
  const community = useCommunity(platform);
  const run = (room: Room, name: string, values = {}) =>
    community.chat.command(room, community.admin, name, values);
  const mention = (room: Room, text: string) =>
    community.chat.say(room, community.bob, `<@${community.chat.bot.id}> ${text}`);
  const postedIn = (room: Room) =>
    community.chat.posted.filter((it) => it.room === room && !/Reading|Finished/.test(it.text));
  const untilPosted = (room: Room, count: number) =>
    until(() => {
      expect(postedIn(room)).toHaveLength(count);
      return postedIn(room)[count - 1];
    });
  /** A member's messages are dealt with in turn, so whatever earlier ones led to comes before this. */
  async function repliesBeforeHelp(room: Room) {
    const before = postedIn(room).filter(({ text }) => text.includes('/ngram')).length;
    await run(room, 'markov chatter');
    mention(room, '使い方');
    await until(() =>
      expect(postedIn(room).filter(({ text }) => text.includes('/ngram'))).toHaveLength(before + 1),
    );
    return postedIn(room).filter(({ text }) => !text.includes('/ngram'));
  }

  test('what is said to the bot is not learned: live, in a backfill or when read again', async () => {
    const { chat, alice } = community;
    const room = chat.addChannel();
    chat.fill(room, [
      { author: alice, text: 'あれは猫です' },
      { author: alice, text: `<@${chat.bot.id}> あれは犬です` },
    ]);
    await run(room, 'markov learn');
    await community.untilRead(room);
    mention(room, 'あれは鳥です');
    const answer = await untilPosted(room, 1);
    const reply =
      platform === 'discord' && chat.say(room, alice, 'あれは魚です', { replyTo: answer });
    chat.edit(chat.say(room, alice, 'あれは馬です'), `<@${chat.bot.id}> あれは馬です`);
    await community.expectFollowing(room, 'あれは', ['猫']);

    // Once the bot's message is removed, Discord no longer says whom a reply answered.
    await community.restart(() => Object.assign(reply || {}, { replyTo: undefined }));
    await community.untilRead(room);
    expect(await community.following(room, 'あれは')).toEqual(['猫']);
  });

  test('a mention gets a sentence on its word, never a hidden or barred one, or a haiku', async () => {
    const room = await community.learnedChannel(sample);
    await run(room, 'markov block', { word: '部長' });
    mention(room, '部長とプリンはどう？||ラーメン||');
    expect((await untilPosted(room, 1)).text).toContain('プリン');
    mention(room, '猫で一句');
    expect((await untilPosted(room, 2)).text).toMatch(/.+\n.+\n.+/);
  });

  test('a channel that is not learning is told how to begin once an hour, restart or not', async () => {
    const room = community.chat.addChannel();
    for (const text of ['こんにちは', 'おーい']) mention(room, text);
    expect((await untilPosted(room, 1)).text).toContain('markov learn');
    await community.restart();
    mention(room, 'ねえ');
    expect(await repliesBeforeHelp(room)).toHaveLength(1);
  });

  test('chatter is off at first, keeps quiet hours, and cools down', async () => {
    const { chat, bob, manager } = community;
    const room = await community.learnedChannel(sample);
    chat.say(room, bob, '猫がかわいい');
    expect(await repliesBeforeHelp(room)).toEqual([]);

    const quiet = `${inHours(-1)}-${inHours(1)}`;
    const refused = await chat.command(room, manager, 'markov settings', { chatter: '50', quiet });
    expect(refused.text).toContain('Only a manager of this server');
    expect((await run(room, 'markov chatter')).text).toContain('Chatter is off');
    await run(room, 'markov settings', { chatter: '100', quiet });
    chat.say(room, bob, '猫がかわいい');
    expect(await repliesBeforeHelp(room)).toEqual([]);

    // In London it is another time of day.
    await run(room, 'markov settings', { timezone: 'London' });
    for (const text of ['猫', '犬', '鳥']) chat.say(room, bob, text);
    await untilPosted(room, 3);
    expect(await repliesBeforeHelp(room)).toHaveLength(1);
    await run(room, 'markov settings', { cooldown: 0, quiet: 'off', timezone: 'Asia/Tokyo' });
    chat.say(room, bob, '猫');
    await untilPosted(room, 5);
    expect((await run(room, 'markov chatter', { chance: '0.25' })).text).toContain('0.25%');
  });

  test('a senryu is announced once a manager asks, unless it is barred, hidden or opted out', async () => {
    const { chat, bob } = community;
    const poem = '月曜の朝の電車に乗り遅れ';
    const room = await community.learnedChannel(['猫です']);
    chat.say(room, bob, poem);
    expect(await repliesBeforeHelp(room)).toEqual([]);
    expect((await run(room, 'senryu watch', { state: 'on' })).onlyFor).toBeUndefined();

    const shy = chat.addMember('shy');
    await chat.command(room, shy, 'markov optout');
    await run(room, 'markov block', { word: '止める' });
    chat.say(room, shy, poem);
    for (const text of [`||${poem}||`, '目覚ましを止めた記憶がまるでない', '猫がかわいい']) {
      chat.say(room, bob, text);
    }
    expect(await repliesBeforeHelp(room)).toEqual([]);
    chat.say(room, bob, `聞いて。${poem}。`);
    expect((await untilPosted(room, 3)).text).toMatch(/月曜の\s+朝の電車に\s+乗り遅れ/);
  });

  test('a senryu that is deleted or edited at once is not repeated', async () => {
    const { chat, bob } = community;
    const poem = '二人きり駅のホームで待ちぼうけ';
    const room = await community.learnedChannel(['猫です']);
    await run(room, 'senryu watch', { state: 'on' });
    chat.remove(chat.say(room, bob, poem));
    chat.edit(chat.say(room, bob, poem), `||${poem}||`);
    chat.say(room, bob, '目覚ましを止めた記憶がまるでない');
    await until(() => expect(postedIn(room)).not.toEqual([]));
    const replies = await repliesBeforeHelp(room);
    expect(replies.map(({ text }) => text)).toEqual([expect.stringContaining('目覚まし')]);
  });

  test.runIf(platform === 'discord')(
    'a watch begun in a thread is announced outside it',
    async () => {
      const room = await community.learnedChannel(['猫です']);
      const { text } = await run(community.chat.addThread(room.posts[0]), 'senryu watch', {
        state: 'on',
      });
      expect((await untilPosted(room, 1)).text).toBe(text);
    },
  );

  test.runIf(platform === 'slack')(
    'connecting a channel to outsiders ends what speaks there',
    async () => {
      const { chat, bob } = community;
      const room = await community.learnedChannel(['猫です']);
      const settings = async () => (await run(room, 'markov settings')).text;
      const atFirst = await settings();
      await run(room, 'senryu watch', { state: 'on' });
      await run(room, 'markov chatter', { chance: '5' });
      await run(room, 'markov digest', { every: 'day' });
      chat.changeRoom(room, { shared: true });
      chat.say(room, bob, '社外');
      await until(async () => expect(await community.learned(room)).not.toBe(1));
      chat.changeRoom(room, { shared: false });
      await run(room, 'markov learn');
      expect(await settings()).toBe(atFirst);
    },
  );

  test("statistics give dates in the server's time zone", async () => {
    const { chat, alice } = community;
    const room = chat.addChannel();
    chat.fill(room, [{ author: alice, text: '猫です', time: Date.parse('2025-12-31T16:00Z') }]);
    await run(room, 'markov learn');
    await community.untilRead(room);
    for (const [timezone, day] of [
      ['New York', '2025-12-31'],
      ['Asia/Tokyo', '2026-01-01'],
    ]) {
      await run(room, 'markov settings', { timezone });
      expect((await run(room, 'markov stats')).text).toContain(day);
    }
  });

  describe('a scheduled digest', () => {
    async function scheduled(every: string) {
      const { chat, alice } = community;
      const room = await community.learnedChannel(sample.slice(0, 100));
      for (const text of sample.slice(100, 120)) chat.say(room, alice, text);
      await community.expectLearned(room, 120);
      await community.untilRead(room);
      const refused = await chat.command(room, alice, 'markov digest', { every });
      expect(refused.text).toContain('Only a manager');
      await run(room, 'markov digest', { every, at: inHours(2) });
      return room;
    }
    const postAfter = (hours: number) => community.bot().postDigests(Date.now() + hours * HOUR_MS);

    test('is posted once by several processes, and not for a silent period', async () => {
      const room = await scheduled('day');
      await postAfter(1);
      expect(postedIn(room)).toEqual([]);

      const other = await startBot(community.environment, { log: community.log });
      const postInBoth = async () => {
        await Promise.all([postAfter(3), other.bot.postDigests(Date.now() + 3 * HOUR_MS)]);
        // A new process begins with a check, and the digest waits for that.
        expect(postedIn(room)).not.toEqual([]);
      };
      await community.uploadFrom(() => until(postInBoth));
      await other.stop();
      expect(postedIn(room)).toHaveLength(1);
      expect(postedIn(room)[0].text).toMatch(/\b20 messages|Messages: 20\b/);

      await community.restart();
      await community.untilRead(room);
      for (const hours of [3, 27]) await postAfter(hours);
      expect(postedIn(room)).toHaveLength(1);
    });

    test.for([false, true])(
      'is posted once after an attempt that broke off (arrived: %s)',
      async (arrives) => {
        const { chat, alice, logLines, environment } = community;
        const room = await scheduled('day');
        // Discord's nonce lets the bot try five times, and discord.js makes four requests of each.
        const fault = {
          matches: /POST .*(channels.*messages|postMessage)$/,
          status: 500,
          times: 20,
          arrives,
        };
        await until(() => expect(chat.posted.filter((it) => it.room === room)).not.toEqual([]));
        chat.faults.push(fault);
        await postAfter(3);
        fault.times = 0;
        expect(
          logLines.splice(logLines.findIndex((line) => line.includes('digest failed'))),
        ).not.toEqual([]);
        await postAfter(3);
        expect(postedIn(room)).toHaveLength(Number(arrives));

        await community.restart(() => {
          for (const text of sample.slice(0, 120)) chat.say(room, alice, text);
          if (chat instanceof DiscordStandIn) chat.writing.forgetNonces();
          const store = new Database(environment.WAKACHI_DATABASE);
          store.exec('update pauses set ends_at = 0');
          store.close();
        });
        await community.untilRead(room);
        for (const hours of [3, 4]) await postAfter(hours);
        expect(postedIn(room)).toHaveLength(1);
      },
    );

    test('waits for the end of a check and of the quiet hours', async () => {
      const { chat } = community;
      const room = await scheduled('week');
      await community.restart(() => {
        chat.historyAllowance = 0;
      });
      await postAfter(3);
      chat.historyAllowance = Number.POSITIVE_INFINITY;
      await community.untilRead(room);
      await run(room, 'markov settings', { quiet: `${inHours(1)}-${inHours(5)}` });
      await postAfter(3);
      expect(postedIn(room)).toEqual([]);
      await postAfter(6);
      expect(postedIn(room)).toHaveLength(1);
      await run(room, 'markov settings', { quiet: 'off' });
    });

    test.runIf(platform === 'discord')(
      'goes without its cloud where files are not allowed',
      async () => {
        const { chat } = community;
        const room = await scheduled('day');
        chat.changeRoom(room, { denied: { [chat.bot.id]: PermissionFlagsBits.AttachFiles } });
        await community.untilRead(room);
        await postAfter(3);
        expect(postedIn(room)).toHaveLength(1);
        expect(chat.uploads.filter((upload) => upload.room === room)).toEqual([]);
      },
    );

    test('is dropped when it is long overdue or turned off', async () => {
      const [late, stopped] = [await scheduled('day'), await scheduled('week')];
      await run(stopped, 'markov digest', { every: 'never' });
      await community.bot().postDigests(Date.now() + 0.9 * DAY_MS);
      expect([...postedIn(late), ...postedIn(stopped)]).toEqual([]);
    });
  });
});
