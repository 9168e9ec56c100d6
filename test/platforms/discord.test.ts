import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, test } from 'vitest';
import { commands, groups } from '../../commands/index.js';
import type { Block } from '../../src/bot/reply.js';
import { discord } from '../../src/platforms/discord/index.js';
import { registration } from '../../src/platforms/discord/registration.js';
import { readSettings } from '../../src/platforms/discord/settings.js';
import { BOT_ROLE } from '../stand-ins/discord/payloads.js';
import { checkCommands } from '../stand-ins/discord/rules.js';
import { standIns } from '../stand-ins/index.js';
import { saying, scripted } from './support/scripted.js';
import { until } from './support/stage.js';

const catalogue = { commands, groups, models: ['chat', 'ipadic'] };
const { signal } = new AbortController();
const file: Block = { kind: 'file', name: 'a.csv', bytes: Buffer.alloc(100) };
const lacking = (permission: string) => ({
  kind: 'missing-permission',
  permission,
  japaneseName: expect.stringMatching(/^[^a-z]+$/),
});

test('the declarations make a registration that Discord takes, in Japanese too', () => {
  const registered = registration(catalogue, [0, 1]);
  checkCommands(registered);
  const anywhere = { contexts: [0, 1, 2], integration_types: [0, 1] };
  const named = (name: string) => registered.find((command) => command.name === name);
  expect(named('tag')).toMatchObject({
    ...anywhere,
    name_localizations: { ja: expect.stringMatching(/[一-鿿]/) },
  });
  expect(named('ngram')).toMatchObject(anywhere);
  expect(named('dict')).toMatchObject({ contexts: [0], integration_types: [0] });
  expect(registered.filter(({ type }) => type === 3)).toContainEqual(
    expect.objectContaining(anywhere),
  );
  const typed = commands.filter(
    ({ name, buttonOnly }) => name.startsWith('markov ') && !buttonOnly,
  );
  expect(named('markov')?.options?.map(({ name }) => `markov ${name}`)).toEqual(
    typed.map(({ name }) => name),
  );
});

test("the invite link has the token's application, and only the permissions that are used", async () => {
  const token = `${btoa('123456789012345678')}.a.b`;
  const needed =
    Can.ViewChannel |
    Can.ReadMessageHistory |
    Can.SendMessages |
    Can.SendMessagesInThreads |
    Can.AttachFiles;
  const { en: text } = await discord.instructions({ DISCORD_TOKEN: token }, catalogue);
  expect(text).toContain(
    `client_id=123456789012345678&scope=bot+applications.commands&permissions=${needed}\n`,
  );
  expect((await discord.instructions({}, catalogue)).ja).toContain('client_id=APPLICATION_ID');
});

test.each([
  [{ DISCORD_SHARDS: '0' }, 'DISCORD_SHARD_COUNT'],
  [{ DISCORD_SHARDS: '0,2', DISCORD_SHARD_COUNT: '2' }, 'from 0 to 1'],
  [{ DISCORD_SHARD_COUNT: 'two' }, 'whole number'],
  [{ DISCORD_API_URL: 'localhost:80' }, 'DISCORD_API_URL'],
  [{ DISCORD_TOKEN: 'ａｂｃ' }, 'DISCORD_TOKEN holds a character'],
])('the settings %o are refused', (settings, cause) => {
  expect(() => readSettings({ DISCORD_TOKEN: 'a', ...settings })).toThrow(cause);
});

test('without the Message Content intent, commands work and bodies are withheld', async (context) => {
  const standIn = Object.assign(await standIns.discord(), { contentIntent: false });
  const { chat, room, place, alice, bot, logLines } = await scripted(context, standIn);
  const post = chat.say(room, alice, '見えない');
  expect((await chat.messageAction(post, alice)).text).toBe('はい');
  expect(bot.calls[0].invocation).toEqual({ command: 'tag', values: { text: '見えない' } });
  expect(bot.heard).toMatchObject([{ message: { text: undefined } }]);
  expect(await bot.link.source.obstacle(place)).toEqual({ kind: 'content-withheld' });
  expect(logLines.join()).toContain('Turn on Message Content Intent');
  const failures = (await discord.diagnose(chat.env, catalogue)).filter(({ fix }) => fix);
  expect(failures).toMatchObject([{ subject: { en: 'Discord Message Content intent' } }]);
});

test.for([true, false])(
  'behind a proxy that passes few routes, a login tells whether the intent is on (%s)',
  async (contentIntent, { onTestFinished }) => {
    const chat = Object.assign(await standIns.discord(), { contentIntent });
    onTestFinished(() => chat.close());
    chat.faults.push({ matches: /@me/, status: 404, times: 3 });
    const failures = (await discord.diagnose(chat.env, catalogue)).filter(({ fix }) => fix);
    expect(failures).toMatchObject(
      contentIntent ? [] : [{ detail: { en: expect.stringMatching(/^off/) } }],
    );
  },
);

test('an emptied body is no edit, even before the socket tells that the intent is off', async (context) => {
  const { chat, room, place, alice, bot } = await scripted(context, await standIns.discord());
  chat.fill(room, [{ author: alice, text: '本文' }]);
  chat.contentIntent = false;
  expect((await bot.link.source.page(place, {}, signal)).messages).toMatchObject([
    { text: undefined },
  ]);
});

test('each missing permission is named', async (context) => {
  const { chat, room, place, bot } = await scripted(context, await standIns.discord());
  const voice = chat.addChannel({ kind: 'voice' });
  for (const [where, bit, name] of [
    [room, Can.ReadMessageHistory, 'Read Message History'],
    [room, Can.ViewChannel, 'View Channel'],
    [voice, Can.Connect, 'Connect'],
  ] as const) {
    chat.deny(where, chat.bot, bit);
    await until(async () =>
      expect(await bot.link.source.obstacle({ ...place, channel: where.id })).toEqual(
        lacking(name),
      ),
    );
  }
  expect(bot.events).toContainEqual({ kind: 'access-changed', server: chat.server });
});

test('an outage is no removal', async (context) => {
  const { chat, place, bot } = await scripted(context, await standIns.discord());
  const { source } = bot.link;
  chat.setOutage(true);
  await until(async () => expect(await source.obstacle(place)).toEqual({ kind: 'unavailable' }));
  expect(source.wasRemovedFrom(chat.server)).toBe(false);
  chat.setOutage(false);
  await until(async () => expect(await source.obstacle(place)).toBeUndefined());
  expect(bot.events.map(({ kind }) => kind)).not.toContain('server-removed');
  chat.removeBot();
  await until(() =>
    expect(bot.events).toContainEqual({ kind: 'server-removed', server: chat.server }),
  );
});

test('threads are listed, archived ones too, but no private one', async (context) => {
  const { chat, place, alice, bot } = await scripted(context, await standIns.discord());
  const forum = chat.addChannel({ kind: 'forum' });
  const starts = chat.fill(forum, Array(232).fill({ author: alice, text: '題' }));
  const [, ...open] = starts.map((start, at) =>
    chat.addThread(start, { private: at === 0, archived: at > 1 }),
  );
  const inForum = { ...place, channel: forum.id };
  await until(async () => expect(await bot.link.source.threads(inForum)).toHaveLength(231));
  expect((await bot.link.source.threads(inForum)).sort()).toEqual(open.map(({ id }) => id).sort());
  expect(await bot.link.source.page(inForum, {}, signal)).toEqual({ messages: [], threads: [] });
});

test('edits and deletions in an archived thread, which discord.js does not cache, are followed', async (context) => {
  const { chat, room, place, alice, bot } = await scripted(context, await standIns.discord());
  const thread = chat.addThread(chat.fill(room, [{ author: alice, text: '題' }])[0], {
    archived: true,
  });
  const [first, ...others] = chat.fill(thread, Array(3).fill({ author: alice, text: '昔' }));
  chat.edit(first, '今');
  const message = expect.objectContaining({ ...place, thread: thread.id, text: '今' });
  await until(() => expect(bot.events).toContainEqual({ kind: 'message', message }));
  chat.remove(...others);
  chat.removeRoom(thread);
  await until(() =>
    expect(bot.events.slice(-2)).toEqual([
      { kind: 'messages-deleted', within: thread.id, ids: others.map((post) => chat.postId(post)) },
      { kind: 'channel-deleted', channel: thread.id },
    ]),
  );
  expect(await bot.link.source.obstacle({ ...place, thread: thread.id })).toBe('gone');
});

test('a private thread stands alone, and the bot must be in it', async (context) => {
  const { chat, room, alice, bot } = await scripted(context, await standIns.discord());
  const thread = chat.addThread(chat.say(room, alice, '題'), { private: true });
  await chat.command(thread, alice, 'tag');
  const { caller } = bot.calls[0];
  const place = { server: chat.server, channel: thread.id };
  expect(caller.place).toEqual({ ...place, parent: room.id });
  expect(await caller.inPublic()).toBe(false);
  expect(await bot.link.source.obstacle(place)).toBeUndefined();
  chat.setBotAccess(thread, false);
  await until(() => expect(bot.events.at(-1)).toMatchObject({ kind: 'access-changed', ...place }));
  expect(await bot.link.source.obstacle(place)).toEqual({ kind: 'not-invited' });
});

test('where channels cannot be looked up, their messages tell what became of a thread', async (context) => {
  const { chat, room, place, alice, bot } = await scripted(context, await standIns.discord());
  chat.faults.push({ matches: /channels\/\d+$/, status: 404, times: Number.POSITIVE_INFINITY });
  const [kept, deleted] = chat
    .fill(room, Array(2).fill({ author: alice, text: '題' }))
    .map((start) => chat.addThread(start, { archived: true }));
  deleted.deleted = true;
  const verdicts = [kept, deleted].map(({ id }) =>
    bot.link.source.obstacle({ ...place, thread: id }),
  );
  expect(await Promise.all(verdicts)).toEqual([undefined, 'gone']);
});

test('a member who may not read history is known, by command and by mention', async (context) => {
  const { chat, room, alice, bot } = await scripted(context, await standIns.discord());
  chat.deny(room, alice, Can.ReadMessageHistory);
  chat.say(room, alice, `<@&${BOT_ROLE}> ねえ`);
  await chat.command(room, alice, 'tag');
  expect(bot.heard[0].message.addressed).toBe(true);
  for (const { caller } of [bot.calls[0], bot.heard[0]]) {
    expect(await caller.may('read-history')).toBe(false);
    expect(await caller.inPublic()).toBe(false);
  }
});

test('the bot does not try to reply where it may not send', async (context) => {
  const { chat, room, alice, bot } = await scripted(context, await standIns.discord());
  chat.deny(room, chat.bot, Can.SendMessages);
  chat.say(room, alice, `<@${chat.bot.id}> ねえ`);
  await chat.command(room, alice, 'tag');
  expect(bot.heard).toHaveLength(1);
  expect(chat.requests.filter((line) => line.startsWith('POST /api/v10/channels'))).toEqual([]);
});

test("a user's own install works where the bot is no member, with no place", async (context) => {
  const standIn = Object.assign(await standIns.discord(), { botInServer: false });
  const { chat, room, admin, bot } = await scripted(context, standIn);
  expect((await chat.command(room, admin, 'tag')).text).toBe('はい');
  expect(bot.calls[0].caller.place).toBeUndefined();
  expect(await bot.calls[0].caller.may('server-manager')).toBe(false);
});

test('the text stands alone, with the cause, where a file cannot be attached', async (context) => {
  const { chat, room, alice, bot } = await scripted(context, await standIns.discord());
  const longest = 'あ'.repeat(1900);
  expect(bot.link.capacity.fits(saying(longest, {}, file).blocks)).toBe(true);
  bot.willAnswer(saying(longest, {}, file));
  chat.attachmentLimit = 99;
  expect((await chat.command(room, alice, 'tag')).text).toMatch(/^あ{1900}\n.*larger than/);
  chat.deny(room, chat.bot, Can.AttachFiles);
  expect((await chat.command(room, alice, 'tag')).text).toMatch(/^あ{1900}\n.*Attach Files/);
  expect(chat.uploads).toEqual([]);
});

test('a late error stays private even if the public defer cannot be deleted', async (context) => {
  const { chat, room, alice, bot } = await scripted(context, await standIns.discord());
  chat.faults.push({ matches: /^DELETE/, status: 400, times: 1 });
  const deferred = until(() => expect(chat.lastCall?.ackMs).toBeDefined());
  bot.willAnswer(deferred.then(() => saying('秘密', { private: true })));
  await chat.command(room, alice, 'tag');
  await until(() =>
    expect([...chat.shown.values()]).toMatchObject([
      { text: '…' },
      { text: '秘密', onlyFor: alice },
    ]),
  );
});

test('a shard speaks only for its own servers', async (context) => {
  const settings = { DISCORD_SHARD_COUNT: '2', DISCORD_SHARDS: '0' };
  const { chat, bot } = await scripted(context, await standIns.discord(), settings);
  const { source } = bot.link;
  expect([source.serves(chat.server), source.wasRemovedFrom(chat.server)]).toEqual([false, false]);
  const neighbour = String(BigInt(chat.server) + (1n << 22n));
  expect([source.serves(neighbour), source.wasRemovedFrom(neighbour)]).toEqual([true, true]);
});
