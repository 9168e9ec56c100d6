import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { standIns } from '../stand-ins/index.js';
import type { StandIn } from '../stand-ins/stand-in.js';
import type { Room } from '../stand-ins/world.js';
import { hasShared, readJsonLines, sharedChat } from '../support/shared.js';
import { openCommunity } from './support/community.js';
import { until } from './support/stage.js';

const sample = readJsonLines(new URL('../../data/sample-channel.jsonl', import.meta.url));
const PNG = '89504e47';
const FISH = ['猫が魚を食べる', '犬が肉を食べる', '猫が寝る'];

describe.each(['discord', 'slack'] as const)('a community on %s', (platform) => {
  let community: Awaited<ReturnType<typeof openCommunity<StandIn>>>;
  beforeAll(async () => {
    community = await openCommunity<StandIn>(await standIns[platform]());
  });
  afterAll(() => community.close());

  /** The words that the model lets follow a text. */
  async function following(room: Room, text: string) {
    const answer = await community.chat.command(room, community.admin, 'markov next', { text });
    return [...answer.text.matchAll(/^(\S+) +\d+ +[\d.]+%$/gm)].map(([, word]) => word).sort();
  }
  const expectFollowing = (room: Room, text: string, words: string[]) =>
    until(async () => expect(await following(room, text)).toEqual(words.toSorted()));

  /** The bot's own words in a room, apart from its reports of progress. */
  const spokenIn = (room: Room) =>
    community.chat.posted.filter((shown) => shown.room === room && !shown.text.includes('history'));

  /** The upload that an action leads to. On Slack it comes after the text. */
  async function uploadFrom(action: () => Promise<unknown>) {
    const { uploads } = community.chat;
    const before = uploads.length;
    await action();
    await until(() => expect(uploads).toHaveLength(before + 1));
    return uploads[before];
  }

  describe('with no history', () => {
    test('/tag gives a table, in the language of the member', async () => {
      const { chat, alice } = community;
      const room = chat.addChannel();
      const english = await chat.command(room, alice, 'tag', { text: '猫が走った' });
      expect(english.onlyFor).toBeUndefined();
      expect(english.text).toMatch(/^走っ +verb +走る +ハシッ$/m);
      const japanese = await chat.command(room, chat.addMember('hanako', { locale: 'ja' }), 'tag', {
        text: '猫',
      });
      expect(japanese.text).toMatch(/^猫 +名詞/m);
    });

    test("/tag's buttons lead to the reading, the rivals and the lattice", async () => {
      const { chat, alice, bob } = community;
      const room = chat.addChannel();
      const answer = await chat.command(room, alice, 'tag', { text: '車で待つ' });
      expect((await chat.press(answer, 'Reading', bob)).text).toContain('くるまでまつ');
      expect((await chat.press(answer, 'Rivals', bob)).text).toContain('#2');
      const picture = await uploadFrom(() => chat.press(answer, 'Lattice', bob));
      expect(picture).toMatchObject({ room, onlyFor: undefined });
      expect(picture.bytes.toString('hex', 0, 4)).toBe(PNG);
    });

    test('a long answer has pages, which lose nothing', async () => {
      const { chat, alice } = community;
      const text = '吾輩は猫である。'.repeat(90);
      let page = await chat.command(chat.addChannel(), alice, 'tag', { text });
      const pages = [page];
      while (page.buttons.some(({ label }) => label.startsWith('Next'))) {
        page = await chat.press(page, 'Next', alice);
        pages.push(page);
      }
      expect(pages.length).toBeGreaterThan(2);
      expect(new Set(pages.map(({ id }) => id)).size).toBe(1);
      expect(pages.flatMap((one) => one.text.match(/^吾輩 .*ワガハイ$/gm) ?? [])).toHaveLength(90);
    });

    test('the message action answers in the thread of its message', async () => {
      const { chat, alice, bob } = community;
      const thread = chat.addThread(chat.say(chat.addChannel(), alice, '質問です'));
      const answer = await chat.messageAction(chat.say(thread, alice, '雨が降る'), bob);
      expect(answer.room).toBe(thread);
      expect(answer.text).toMatch(/^降る +verb/m);
      expect((await chat.press(answer, 'Reading', bob)).room).toBe(thread);
    });

    test('/ngram counts a text, and gives a chart and a CSV', async () => {
      const { chat, alice } = community;
      const answer = await chat.command(chat.addChannel(), alice, 'ngram', {
        n: 2,
        text: 'すもももももも',
      });
      expect(answer.text).toMatch(/^もも +5 +83.3%$/m);
      expect(
        (await uploadFrom(() => chat.press(answer, 'Chart', alice))).bytes.toString('hex', 0, 4),
      ).toBe(PNG);
      expect(String((await uploadFrom(() => chat.press(answer, 'CSV', alice))).bytes)).toContain(
        'もも,5',
      );
    });

    test('/tag and /ngram work in a direct message', async () => {
      const { chat, alice } = community;
      const direct = chat.addChannel({ kind: 'direct' });
      expect((await chat.command(direct, alice, 'tag', { text: '猫' })).text).toContain('ネコ');
      expect((await chat.command(direct, alice, 'ngram', { n: 1, text: '猫猫' })).text).toMatch(
        /猫 +2/,
      );
      expect((await chat.command(direct, alice, 'ngram')).onlyFor).toBe(alice);
    });

    test.each([
      ['tag', { text: '　' }, /required/],
      ['tag', { text: '猫', model: 'nothing' }, /chat, ipadic/],
      ['tag', { text: '猫', nbest: 0 }, /from 1 to/],
      ['ngram', { n: 0, text: '猫' }, /from 1 to 10/],
      ['ngram', { n: 999, text: '猫' }, /from 1 to 10/],
    ])('/%s with %o is refused, to the caller alone', async (name, values, cause) => {
      const { chat, alice } = community;
      const answer = await chat.command(chat.addChannel(), alice, name, values);
      expect(answer).toMatchObject({ text: expect.stringMatching(cause), onlyFor: alice });
    });

    test.each([
      '@everyone',
      '@channel',
      '@bob',
      '<!channel>',
      '<@123>',
      '```',
      'A&B',
      'https://a.example/x',
      '\0',
      '\ud800',
    ])('%j stays text, and pings nobody', async (odd) => {
      const { chat, alice } = community;
      const room = chat.addChannel();
      const tagged = await chat.command(room, alice, 'tag', { text: `猫 ${odd} 犬` });
      expect(tagged.text).toMatch(/^犬 +noun/m);
      const counted = await chat.command(room, alice, 'ngram', {
        n: 1,
        unit: 'word',
        text: `猫 ${odd} 猫`,
      });
      expect(counted.text).toMatch(/^猫 +2 /m);
      expect(tagged.text + counted.text).not.toContain('[active]');
      if (/^[!-~]+$/.test(odd))
        expect(tagged.text.split('\n')[0].replaceAll(' | ', '')).toBe(`猫${odd}犬`);
      expect(chat.pings).toEqual([]);
    });
  });

  describe('with a learned channel', () => {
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
      expect((await chat.press(answer, 'Why', bob)).text).toMatch(/^BOS → /m);
      expect((await chat.press(answer, 'Again', bob)).text).not.toBe(answer.text);
    });

    test('prob, graph, haiku and many sentences all fit the platform', async () => {
      const { chat, bob } = community;
      expect((await chat.command(room, bob, 'markov prob', { text: '猫が' })).text).toMatch(
        /^BOS → 猫 /m,
      );
      const graph = await uploadFrom(() => chat.command(room, bob, 'markov graph'));
      expect(graph.bytes.toString('hex', 0, 4)).toBe(PNG);
      const lines = async (values) =>
        (await chat.command(room, bob, 'markov generate', { seed: 1, ...values })).text.split('\n');
      expect((await lines({ form: 'haiku' })).length).toBeGreaterThanOrEqual(3);
      expect((await lines({ count: 10 })).length).toBeGreaterThanOrEqual(10);
    });

    test("the history's CSV and its concordance go to the caller alone", async () => {
      const { chat, alice, bob } = community;
      const answer = await chat.command(room, alice, 'ngram', { n: 2, unit: 'word', word: '猫' });
      expect((await uploadFrom(() => chat.press(answer, 'CSV', bob))).onlyFor).toBe(bob);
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
      expect(await following(room, '味噌')).not.toContain('ラーメン');
      await chat.command(room, manager, 'markov unblock', { word: 'ラーメン' });
      expect(await following(room, '味噌')).toContain('ラーメン');
    });

    test('the bot answers a mention once, and nothing else', async () => {
      const { chat, bob } = community;
      chat.say(room, bob, '誰も呼んでいない');
      chat.say(room, bob, `<@${chat.bot.id}> 機械です`, { kind: 'bot' });
      chat.deliver(chat.say(room, bob, `<@${chat.bot.id}> ラーメンどう？`));
      await community.expectLearned(room, sample.length + 2);
      await until(() =>
        expect(spokenIn(room)).toMatchObject([{ text: expect.stringContaining('ラーメン') }]),
      );
    });

    test('the bot speaks unasked once a manager lets it', async () => {
      const { chat, manager, bob, learnedChannel } = community;
      const lively = await learnedChannel(sample.map(({ text }) => text));
      await chat.command(lively, manager, 'markov chatter', { chance: 100 });
      chat.say(lively, bob, '猫がいる');
      await until(() => expect(spokenIn(lively)).toHaveLength(1));
    });
  });

  describe('consent', () => {
    test('nothing is learned until a manager says so, in a notice that all can see', async () => {
      const { chat, manager, alice, learned, expectLearned } = community;
      const room = chat.addChannel();
      chat.say(room, alice, `<@${chat.bot.id}> 猫が寝る`);
      expect(await learned(room)).toContain('not being learned');
      expect(await chat.command(room, alice, 'markov learn')).toMatchObject({
        text: expect.stringContaining('Only a manager'),
        onlyFor: alice,
      });
      expect(await learned(room)).toContain('not being learned');
      expect(chat.posted.filter((shown) => shown.room === room)).toEqual([]);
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
      expect([await following(cats, 'が'), await following(dogs, 'が')]).toEqual([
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
      await expectFollowing(room, 'が', ['寝る', '走る']);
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
      expect((await chat.command(room, manager, 'dict add', entry)).text).toContain(
        'Only a manager',
      );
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

  describe('forgetting', () => {
    test('edits and deletions are followed, and a late retry brings nothing back', async () => {
      const { chat, bob, learnedChannel, expectLearned } = community;
      const room = await learnedChannel(FISH);
      const spam = chat.say(room, bob, '猫が踊る');
      await expectFollowing(room, 'が', ['魚', '肉', '寝る', '踊る']);
      chat.edit(room.posts[2], '猫が走る');
      chat.remove(room.posts[0], spam);
      chat.deliver(spam);
      chat.say(room, bob, '終わり');
      await expectFollowing(room, 'が', ['肉', '走る']);
      await expectLearned(room, 3);
    });

    test('public threads count with their channel, and go when they are deleted', async () => {
      const { chat, manager, alice } = community;
      const room = chat.addChannel();
      const [start] = chat.fill(room, [{ author: alice, text: '猫が寝る' }]);
      const old = chat.addThread(start, { archived: true });
      chat.fill(old, [{ author: alice, text: '犬が走る' }]);
      await chat.command(room, manager, 'markov learn');
      await expectFollowing(room, 'が', ['寝る', '走る']);
      chat.say(chat.addThread(chat.say(room, alice, '相談')), alice, '鳥が飛ぶ');
      await expectFollowing(room, 'が', ['寝る', '走る', '飛ぶ']);
      chat.removeRoom(old);
      await expectFollowing(room, 'が', ['寝る', '飛ぶ']);
    });

    test('opting out erases a member from every channel, until they opt in', async () => {
      const { chat, bob, learnedChannel, expectLearned } = community;
      const carol = chat.addMember('carol');
      const rooms = [await learnedChannel(['猫が寝る']), await learnedChannel(['猫が寝る'])];
      for (const room of rooms) chat.say(room, carol, '犬が走る');
      await expectLearned(rooms[1], 2);
      expect((await chat.command(rooms[0], carol, 'markov optout')).onlyFor).toBe(carol);
      expect(await following(rooms[1], 'が')).toEqual(['寝る']);
      chat.say(rooms[1], carol, '魚が泳ぐ');
      chat.say(rooms[1], bob, '鳥が飛ぶ');
      await expectFollowing(rooms[1], 'が', ['寝る', '飛ぶ']);
      await chat.command(rooms[0], carol, 'markov optin');
      chat.say(rooms[1], carol, '馬が歩く');
      await expectFollowing(rooms[1], 'が', ['寝る', '飛ぶ', '歩く']);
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
      await expectFollowing(room, 'が', ['肉', '寝る']);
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
      await expectFollowing(room, 'が', ['寝る', '走る', '飛ぶ', '泳ぐ']);
      expect((await chat.press(short, 'Reading', alice)).text).toContain('くるまでまつ');
      expect((await chat.press(long, 'Reading', alice)).text).toMatch(/くるまでまつ|expired/);
    });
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
    chat.removeBot();
    await until(() => expect(stored()).toBe(0));
  });
});
