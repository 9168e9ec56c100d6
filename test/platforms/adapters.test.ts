import { describe, expect, test } from 'vitest';
import { commands, groups } from '../../commands/index.js';
import type { Block, Message } from '../../src/bot/reply.js';
import type { HistorySource, Place } from '../../src/history/source.js';
import { UserError } from '../../src/support/errors.js';
import { standIns } from '../stand-ins/index.js';
import type { StandIn } from '../stand-ins/stand-in.js';
import { adapters, ScriptedBot, saying, scripted } from './support/scripted.js';
import { stage, until } from './support/stage.js';

const catalogue = { commands, groups, models: ['chat'] };

const picture: Block = { kind: 'picture', name: 'a.png', alt: '絵', bytes: Buffer.from('png') };
const button = { buttons: [{ label: 'もう一度', id: 'again' }] };

/** Gives the message only once the latest call has been acknowledged. */
function afterAck(chat: StandIn, message: Message) {
  const earlier = chat.lastCall;
  const acknowledged = () =>
    expect(chat.lastCall !== earlier && chat.lastCall?.ackMs).toBeTypeOf('number');
  return until(acknowledged).then(() => message);
}

async function readAll(source: HistorySource, place: Place) {
  const pages = [];
  let cursor: string | undefined;
  do {
    pages.push(await source.page(place, { cursor }, new AbortController().signal));
    cursor = pages.at(-1)?.cursor;
  } while (cursor);
  return pages.flatMap((page) => page.messages);
}

// Some of these sit out a rate limit, so they wait side by side.
describe.concurrent.each(['discord', 'slack'] as const)('the %s adapter', (name) => {
  const start = standIns[name];

  test('makes a quick answer its own acknowledgement', async (context) => {
    const { chat, room, alice } = await scripted(context, await start());
    // The first call of a member may wait to learn their language.
    await chat.command(room, alice, 'tag');
    const answer = await chat.command(room, alice, 'tag');
    expect(answer).toMatchObject({ text: 'はい', onlyFor: undefined, responses: 1 });
  });

  test('acknowledges before a slow answer is ready', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await start());
    bot.willAnswer(afterAck(chat, saying('遅い')));
    const answer = await chat.command(room, alice, 'tag');
    expect(answer).toMatchObject({ text: '遅い', onlyFor: undefined, responses: 2 });
  });

  test('shows a late error to the caller alone, and leaves nothing public', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await start());
    bot.willAnswer(afterAck(chat, saying('失敗', { private: true })));
    expect(await chat.command(room, alice, 'tag')).toMatchObject({ text: '失敗', onlyFor: alice });
    expect([...chat.shown.values()].filter((shown) => !shown.onlyFor)).toEqual([]);
  });

  const pressings = [false, true].flatMap((slow) =>
    [false, true].flatMap((wasPrivate) =>
      [false, true].map((isPrivate) => ({ slow, wasPrivate, isPrivate })),
    ),
  );
  test('never replaces a public message with a private one, nor makes a private one public', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await start());
    for (const { slow, wasPrivate, isPrivate } of pressings) {
      bot.willAnswer(saying('前', { ...button, private: wasPrivate }));
      const first = await chat.command(room, alice, 'tag');
      const message = saying('後', { private: isPrivate });
      bot.willAnswer(slow ? afterAck(chat, message) : message, { replaces: true });
      const second = await chat.press(first, 'もう一度', alice);
      expect(second).toMatchObject({
        text: '後',
        onlyFor: wasPrivate || isPrivate ? alice : undefined,
      });
      expect(chat.shown.get(first.id)?.text).toBe(isPrivate && !wasPrivate ? '前' : '後');
    }
    expect(bot.calls.at(-1)?.invocation).toEqual({ button: 'again' });
  });

  test('gives a private file to the caller alone, and a public one to the channel', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await start());
    for (const [index, isPrivate] of [false, true].entries()) {
      bot.willAnswer(saying('添付', { private: isPrivate }, picture));
      await chat.command(room, alice, 'tag');
      await until(() => expect(chat.uploads).toHaveLength(index + 1));
    }
    expect(chat.uploads).toMatchObject([
      { name: 'a.png', bytes: picture.bytes, room, onlyFor: undefined },
      { name: 'a.png', bytes: picture.bytes, onlyFor: alice },
    ]);
  });

  test('tells the bot who called, with what rights, in what language', async (context) => {
    const { chat, room, place, bot, ...scene } = await scripted(context, await start());
    const hanako = chat.addMember('hanako', { locale: 'ja' });
    const rights = [];
    for (const member of [scene.admin, scene.manager, hanako]) {
      await chat.command(room, member, 'tag');
      const { caller } = bot.calls[bot.calls.length - 1];
      expect(caller).toMatchObject({ id: member.id, place });
      const asked = ['read-history', 'channel-manager', 'server-manager'] as const;
      rights.push(await Promise.all(asked.map((right) => caller.may(right))));
    }
    expect(rights).toEqual([
      [true, true, true],
      [true, true, false],
      [true, false, false],
    ]);
    expect(bot.calls.map((call) => call.locale)).toEqual(['en', 'en', 'ja']);
    expect(await bot.calls[0].caller.nameOf(scene.bob.id)).toBe('bob');
    expect(await bot.calls[0].caller.nameOf('404')).toBeUndefined();
    const asked = () => chat.requests.filter((it) => /users\.info|members/.test(it)).length;
    const before = asked();
    expect(await bot.calls[0].caller.nameOf('山田')).toBeUndefined();
    expect(asked()).toBe(before);
  });

  test('knows a public channel from a private one and from a direct message', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await start());
    for (const where of [
      room,
      chat.addChannel({ private: true }),
      chat.addChannel({ kind: 'direct' }),
    ]) {
      await chat.command(where, alice, 'tag');
    }
    const callers = bot.calls.map((call) => call.caller);
    expect(await Promise.all(callers.map((caller) => caller.inPublic()))).toEqual([
      true,
      false,
      false,
    ]);
    expect(callers[2].place).toBeUndefined();
  });

  test('passes on human text, edits and deletions, and nothing else', async (context) => {
    const { chat, room, place, alice, bot } = await scripted(context, await start());
    for (const kind of ['bot', 'webhook', 'system', 'forward'] as const)
      chat.say(room, alice, '機械', { kind });
    const post = chat.say(room, alice, '人間');
    const id = chat.postId(post);
    chat.edit(post, '人類');
    chat.remove(post);
    const common = {
      addressed: false,
      ...place,
      id,
      author: alice.id,
      markup: name,
      time: post.time,
    };
    await until(() => {
      expect(bot.events).toContainEqual({ kind: 'messages-deleted', within: room.id, ids: [id] });
      const messages = bot.events.flatMap((event) =>
        event.kind === 'message' ? event.message : [],
      );
      // Slack's two sockets keep no order between them.
      messages.sort((a, b) => (a.editedAt ?? 0) - (b.editedAt ?? 0));
      expect(messages.filter(({ text }) => text !== '')).toEqual([
        { ...common, text: '人間' },
        { ...common, text: '人類', editedAt: post.editedAt },
      ]);
    });
  });

  test('posts a picture with no call to answer', async (context) => {
    const { chat, room, place, bot } = await scripted(context, await start());
    const picture = {
      kind: 'picture',
      name: 'a.png',
      alt: '絵',
      bytes: Buffer.from('png'),
    } as const;
    await bot.link.post(place, saying('まとめ', {}, picture));
    expect(chat.posted).toMatchObject([{ text: 'まとめ' }]);
    expect(chat.uploads).toMatchObject([{ room, name: 'a.png' }]);
  });

  test('answers a mention once, however often it is delivered', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await start());
    const mention = chat.say(room, alice, `<@${chat.bot.id}> おーい`);
    chat.deliver(mention);
    chat.say(room, alice, '独り言');
    await until(() => expect(chat.posted).toHaveLength(1));
    chat.say(room, alice, '返事', { replyTo: chat.posted[0] });
    await until(() => expect(chat.posted).toHaveLength(2));
    expect(bot.heard.map(({ message }) => message.addressed).sort()).toEqual([false, true, true]);
    expect(await bot.heard[0].caller.may('read-history')).toBe(true);
  });

  test('pages through history, past 429s and 5xx answers', async (context) => {
    const { chat, room, place, alice, bot } = await scripted(context, await start());
    const texts = Array.from({ length: 1200 }, (_, index) => `発言${index}`);
    chat.fill(
      room,
      texts.map((text) => ({ text, author: alice })),
    );
    const matches = /GET .*messages|conversations.history/;
    chat.faults.push({ matches, status: 429, times: 1 }, { matches, status: 503, times: 2 });
    const messages = await readAll(bot.link.source, place);
    expect(messages.map(({ text }) => text)).toEqual(texts.reverse());
    expect(chat.faults.map(({ times }) => times)).toEqual([0, 0]);
  });

  test('answers and posts while history waits out a rate limit, which can be called off', async (context) => {
    const { chat, room, place, alice, bot } = await scripted(context, await start());
    const fault = {
      matches: /GET .*messages|conversations.history/,
      status: 429,
      times: 1,
      retryAfter: 600,
    };
    chat.faults.push(fault);
    const stop = new AbortController();
    const waiting = bot.link.source.page(place, {}, stop.signal);
    await until(() => expect(fault.times).toBe(0));
    expect((await chat.command(room, alice, 'tag')).text).toBe('はい');
    await (await bot.link.post(place, saying('途中'))).edit(saying('完了'));
    expect(chat.posted).toMatchObject([{ text: '完了', room }]);
    stop.abort();
    await expect(waiting).rejects.toThrow(/abort/i);
  });

  test('delivers an answer through a 429 and a 5xx', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await start());
    const matches = /webhooks|respond/;
    chat.faults.push({ matches, status: 502, times: 2 }, { matches, status: 429, times: 1 });
    bot.willAnswer(afterAck(chat, saying('届いた')));
    expect((await chat.command(room, alice, 'tag')).text).toBe('届いた');
  });

  test('delivers the answers in flight before it closes', async (context) => {
    const { chat, room, alice, bot, connection } = await scripted(context, await start());
    let closed: Promise<void> | undefined;
    const last = afterAck(chat, saying('最後')).finally(() => {
      closed = connection.close();
    });
    bot.willAnswer(last);
    const answer = chat.command(room, alice, 'tag');
    await last;
    await closed;
    expect([...chat.shown.values()]).toMatchObject([{ text: '最後' }]);
    expect(connection.isUp()).toBe(false);
    await answer;
  });

  test('names a bad token in one line, at the start and in a diagnosis', async ({
    onTestFinished,
  }) => {
    const { chat, log, logLines } = stage(await start());
    onTestFinished(() => chat.close());
    expect((await adapters[name].diagnose(chat.env, catalogue)).filter(({ fix }) => fix)).toEqual(
      [],
    );
    for (const setting of Object.keys(chat.env).filter((key) => key.endsWith('TOKEN'))) {
      const environment = { ...chat.env, [setting]: 'wrong-one' };
      const error = await adapters[name]
        .connect(environment, new ScriptedBot(), log)
        .catch((e) => e);
      expect(error).toBeInstanceOf(UserError);
      expect(error.message).toMatch(new RegExp(`^.*refused ${setting}.*$`));
      expect(error.message).not.toContain('wrong-one');
      const failures = (await adapters[name].diagnose(environment, catalogue)).filter(
        ({ fix }) => fix,
      );
      const naming = expect.stringContaining(setting);
      expect(failures).toMatchObject([{ detail: { ja: naming, en: naming } }]);
    }
    expect(logLines).toEqual([]);
  });
});
