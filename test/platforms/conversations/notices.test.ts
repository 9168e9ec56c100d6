import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { platforms, useCommunity } from '../support/community.js';
import { until } from '../support/stage.js';

describe.for(platforms)('on %s', (platform) => {
  const community = useCommunity(platform);

  test.for([
    ['markov learn', {}],
    ['markov share', { state: 'on' }],
    ['senryu watch', { state: 'on' }],
  ] as const)('/%s changes nothing until the channel has its notice', async ([name, values]) => {
    const { chat, admin, logLines } = community;
    const room =
      name === 'markov learn' ? chat.addChannel() : await community.learnedChannel(['猫']);
    const settings = async () => (await chat.command(room, admin, 'markov settings')).text;
    const before = await settings();

    const fault = { matches: /callback|webhooks|respond/, status: 403, times: 100 };
    chat.faults.push(fault);
    chat.command(room, admin, name, values).catch(() => {});
    await until(() => expect(logLines.join()).toContain('Could not answer'));
    fault.times = 0;
    logLines.length = 0;
    expect(await settings()).toBe(before);

    expect((await chat.command(room, admin, name, values)).onlyFor).toBeUndefined();
    expect(await settings()).not.toBe(before);
  });

  test.runIf(platform === 'discord')(
    'a thread cannot turn on a channel that takes no notice',
    async () => {
      const { chat, admin, alice } = community;
      const room = chat.addChannel({ denied: { [chat.bot.id]: PermissionFlagsBits.SendMessages } });
      const thread = chat.addThread(chat.say(room, alice, '相談'));
      expect((await chat.command(thread, admin, 'markov learn')).text).toContain(
        'outside the thread',
      );
      expect(await community.learned(room)).toContain('not being learned');
    },
  );

  test.runIf(platform === 'discord')('a missing permission has its Japanese name', async () => {
    const { chat } = community;
    const room = chat.addChannel({
      denied: { [chat.bot.id]: PermissionFlagsBits.ReadMessageHistory },
    });
    const hanako = chat.addMember('hanako', { role: 'admin', locale: 'ja' });
    expect((await chat.command(room, hanako, 'markov learn')).text).toContain(
      '「メッセージ履歴を読む」',
    );
  });

  test("a member's counts do not give away the only other writer's", async () => {
    const { chat, alice, bob, manager } = community;
    const room = await community.learnedChannel(Array(20).fill('猫と犬'));
    for (let count = 0; count < 7; count++) chat.say(room, bob, '猫と鳥');
    chat.say(room, manager, 'やあ');
    await community.expectLearned(room, 28);
    const own = (values = {}) =>
      chat.command(room, bob, 'ngram', { user: bob, pos: 'noun', ...values });

    for (const view of ['table', 'chart', 'cloud']) {
      const { text, buttons } = await own({ view });
      expect(text).toContain('鳥');
      expect(text).not.toMatch(/7|14|%/);
      expect(buttons.map(({ label }) => label)).toEqual(['Remove']);
    }
    expect((await own({ sort: 'trend' })).text).not.toContain('鳥');
    await chat.command(room, alice, 'markov imitate');
    await chat.command(room, manager, 'markov imitate');
    expect((await own()).text).toMatch(/鳥\D+7|7\D.*鳥/);
  });

  test.runIf(platform === 'slack')(
    'a channel is not named to a guest who is not in it',
    async () => {
      const { chat, alice } = community;
      const guest = chat.addMember('guest', { guest: true });
      const [room, joined] = [1, 2].map(() => chat.addChannel({ members: [alice, guest] }));
      const other = chat.addChannel();
      for (const label of ['', '|', `|room-${other.id}`]) {
        const post = chat.say(room, alice, `<#${other.id}${label}>と<#${joined.id}>`);
        const { text } = await chat.messageAction(post, alice, 'furigana');
        expect(text).toContain(joined.id);
        expect(text).not.toContain(other.id);
      }
    },
  );
});
