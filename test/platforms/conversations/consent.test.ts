import { describe, expect, test } from 'vitest';
import { standIns } from '../../stand-ins/index.js';
import { openCommunity, platforms, useCommunity } from '../support/community.js';
import { until } from '../support/stage.js';

describe.each(platforms)('consent on %s', (platform) => {
  const community = useCommunity(platform);

  test('nothing is learned until a manager says so, in a notice that all can see', async () => {
    const { chat, manager, alice, learned, expectLearned } = community;
    const room = chat.addChannel();
    chat.say(room, alice, `<@${chat.bot.id}> 猫が寝る`);
    chat.say(room, alice, '猫が寝る');
    expect(await learned(room)).toContain('not being learned');
    expect(await chat.command(room, alice, 'markov learn')).toMatchObject({
      text: expect.stringContaining('Only a manager'),
      onlyFor: alice,
    });
    expect(await learned(room)).toContain('not being learned');
    await until(() => expect(community.spokenIn(room)).toHaveLength(1));
    expect(community.spokenIn(room)[0].text).toContain('not being learned');
    expect(await chat.command(room, manager, 'markov learn')).toMatchObject({
      text: expect.stringContaining('optout'),
      onlyFor: undefined,
    });
    await expectLearned(room, 1);
  });

  test("a channel's text serves that channel alone", async () => {
    const [cats, dogs] = [
      await community.learnedChannel(['猫が寝る']),
      await community.learnedChannel(['犬が走る']),
    ];
    expect([await community.following(cats, 'が'), await community.following(dogs, 'が')]).toEqual([
      ['寝る'],
      ['走る'],
    ]);
  });

  test("only members' own words are learned", async () => {
    const { chat, bob, learnedChannel } = community;
    const room = await learnedChannel(['猫が寝る']);
    for (const kind of ['bot', 'webhook', 'system', 'forward'] as const)
      chat.say(room, bob, '猫が飛ぶ', { kind });
    chat.say(room, bob, `猫が<@${bob.id}>走る \`猫が泳ぐ\` <https://a.example/>`);
    await community.expectFollowing(room, 'が', ['寝る', '走る']);
  });

  test('a channel that the bot cannot read is named as such, not as empty', async () => {
    const { chat, admin, manager } = community;
    const room = chat.addChannel({ closedToBot: true, private: true });
    for (const member of [admin, manager]) {
      const answer = await chat.command(room, member, 'markov learn');
      expect(answer).toMatchObject({
        text: expect.stringMatching(/View Channel|\/invite/),
        onlyFor: member,
      });
    }
  });

  test("only a server's manager changes its words, which take effect at once", async () => {
    const { chat, admin, manager, alice, learnedChannel } = community;
    const room = await learnedChannel(['ズモモンが来た', 'ズモモンが寝た', 'ズモモンだ']);
    const entry = { word: 'わかち丸', reading: 'わかちまる' };
    const tagged = async () =>
      (await chat.command(room, alice, 'tag', { text: 'わかち丸だ' })).text;
    expect((await chat.command(room, manager, 'dict add', entry)).text).toContain('Only a manager');
    await chat.command(room, admin, 'dict add', entry);
    expect(await tagged()).toContain('ワカチマル');
    await chat.command(room, admin, 'dict remove', { word: entry.word });
    expect(await tagged()).not.toContain('ワカチマル');

    const offered = await chat.command(room, alice, 'dict suggest');
    expect((await chat.press(offered, 'ズモモン', alice)).text).toContain('Only a manager');
    await chat.press(await chat.command(room, admin, 'dict suggest'), 'ズモモン', admin);
    expect((await chat.command(room, alice, 'dict list')).text).toContain('ズモモン');
    const secret = await learnedChannel(['ズババンだ', 'ズババンか'], { private: true });
    expect((await chat.command(secret, admin, 'dict suggest')).text).toContain(
      'public channels only',
    );
  });
});

test('learning that is turned on from a Discord thread is announced in its channel too', async ({
  onTestFinished,
}) => {
  const { chat, manager, alice, close } = await openCommunity(await standIns.discord());
  onTestFinished(close);
  const room = chat.addChannel();
  await chat.command(chat.addThread(chat.say(room, alice, '相談')), manager, 'markov learn');
  await until(() =>
    expect(chat.posted.find((shown) => shown.room === room)?.text).toContain('/markov optout'),
  );
});
