import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, test } from 'vitest';
import { commands, groups } from '../../commands/index.js';
import type { Block } from '../../src/bot/reply.js';
import { slack } from '../../src/platforms/slack/index.js';
import { readSettings } from '../../src/platforms/slack/settings.js';
import { standIns } from '../stand-ins/index.js';
import { ScriptedBot, saying, scripted } from './support/scripted.js';
import { until } from './support/stage.js';

const { signal } = new AbortController();
const fresh = { fresh: true };
const file: Block = { kind: 'file', name: 'a.csv', bytes: Buffer.from('a,b') };

async function manifestFor(environment: Record<string, string>) {
  const { ja: text } = await slack.instructions(environment, { commands, groups, models: [] });
  return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
}

test('the manifest comes from the declarations, and keeps to its limits', async () => {
  const { display_information, features, settings } = await manifestFor({
    SLACK_COMMAND_PREFIX: 'W-',
  });
  const names = features.slash_commands.map(({ command }) => command);
  expect(names.sort()).toEqual(['/w-dict', '/w-markov', '/w-ngram', '/w-senryu', '/w-tag']);
  for (const command of features.slash_commands) expect(command.should_escape).toBe(true);
  expect(features.shortcuts).toContainEqual(
    expect.objectContaining({ type: 'message', callback_id: 'tag' }),
  );
  expect(features.shortcuts[0].description.length).toBeLessThanOrEqual(150);
  expect(display_information.description.length).toBeLessThanOrEqual(140);
  expect(settings).toMatchObject({
    socket_mode_enabled: true,
    interactivity: { is_enabled: true },
  });
});

test('the manifest for HTTP gives the address everywhere', async () => {
  const { features, settings } = await manifestFor({ SLACK_PUBLIC_URL: 'https://bot.example/' });
  const { interactivity, event_subscriptions, socket_mode_enabled } = settings;
  const urls = [
    interactivity.request_url,
    event_subscriptions.request_url,
    ...features.slash_commands.map(({ url }) => url),
  ];
  expect(new Set(urls)).toEqual(new Set(['https://bot.example/slack/events']));
  expect(socket_mode_enabled).toBe(false);
});

test.each([
  [{ SLACK_APP_TOKEN: 'a' }, 'SLACK_BOT_TOKEN'],
  [{ SLACK_BOT_TOKEN: 'a' }, 'SLACK_APP_TOKEN (Socket Mode) or SLACK_SIGNING_SECRET'],
  [{ SLACK_BOT_TOKEN: 'a', SLACK_SIGNING_SECRET: 'a', SLACK_PORT: '0' }, 'SLACK_PORT'],
  [
    { SLACK_BOT_TOKEN: 'a', SLACK_APP_TOKEN: 'a', SLACK_COMMAND_PREFIX: 'a b' },
    'SLACK_COMMAND_PREFIX',
  ],
])('the settings %o are refused', (settings, cause) => {
  expect(slack.isConfigured(settings)).toBe(true);
  expect(() => readSettings(settings)).toThrow(cause);
});

test('swapped tokens and missing scopes are named', async (context) => {
  const { chat, place, bot, log } = await scripted(context, await standIns.slack());
  const swapped = { ...chat.env, SLACK_APP_TOKEN: chat.botToken };
  await expect(slack.connect(swapped, new ScriptedBot(), log)).rejects.toThrow(
    'SLACK_APP_TOKEN (not_allowed_token_type)',
  );
  chat.scopes = chat.scopes.filter((scope) => scope !== 'channels:history');
  const failures = (await slack.diagnose(chat.env)).filter(({ fix }) => fix);
  expect(failures).toMatchObject([
    { detail: { en: expect.stringContaining('missing channels:history') } },
  ]);
  expect(await bot.link.source.obstacle(place)).toEqual({
    kind: 'missing-permission',
    permission: 'channels:history',
  });
});

test('a prefixed command reaches the bot as it was typed, and its mentions are not echoed', async (context) => {
  const standIn = Object.assign(await standIns.slack(), { commandPrefix: '/w-' });
  const { chat, room, alice, bot } = await scripted(context, standIn, {
    SLACK_COMMAND_PREFIX: 'w-',
  });
  const line = 'tag 猫 & <犬> @channel @bob https://a.example/?a&b';
  await chat.type(room, alice, 'tag');
  expect((await chat.type(room, alice, line)).onlyFor).toBeUndefined();
  expect(bot.calls[1].invocation).toEqual({ line });
  expect(bot.link.commandPrefix).toBe('/w-');
});

test('in a thread under the bot, a message to another member is not for the bot', async (context) => {
  const { chat, room, alice, bob, bot } = await scripted(context, await standIns.slack());
  const replyTo = await chat.command(room, alice, 'tag');
  chat.say(room, alice, `<@${bob.id}> どう思う？`, { replyTo });
  await until(() => expect(bot.heard).toMatchObject([{ message: { addressed: false } }]));
});

test("an outsider's press carries no rights, though they are an admin at home", async (context) => {
  const { chat, alice, bot } = await scripted(context, await standIns.slack());
  const outsider = chat.addMember('guest', { role: 'admin', outsider: true });
  bot.willAnswer(saying('答え', { buttons: [{ label: '押す', id: 'x' }] }));
  await chat.press(
    await chat.command(chat.addChannel({ shared: true }), alice, 'tag'),
    '押す',
    outsider,
  );
  const { caller } = bot.calls[1];
  for (const right of ['read-history', 'channel-manager', 'server-manager'] as const) {
    expect(await caller.may(right)).toBe(false);
  }
  expect(await caller.inPublic()).toBe(false);
});

test('a file goes by direct message where the bot is not in the channel, or else is owned up to', async (context) => {
  const { chat, alice, bot } = await scripted(context, await standIns.slack());
  const room = chat.addChannel({ closedToBot: true });
  const lastShown = () => [...chat.shown.values()].at(-1);
  bot.willAnswer(saying('表', {}, file));
  expect((await chat.command(room, alice, 'tag')).text).toBe('表');
  await until(() =>
    expect(lastShown()).toMatchObject({
      text: expect.stringContaining('direct messages'),
      onlyFor: alice,
    }),
  );
  expect(chat.uploads).toMatchObject([{ name: 'a.csv', onlyFor: alice }]);
  chat.refusals.set('conversations.open', 'missing_scope');
  await chat.command(room, alice, 'tag');
  await until(() =>
    expect(lastShown()).toMatchObject({
      text: expect.stringContaining('could not be sent'),
      onlyFor: alice,
    }),
  );
});

test('obstacles are named, and a channel that is not found is never taken for deleted', async (context) => {
  const { chat, place, bot } = await scripted(context, await standIns.slack());
  const obstacleIn = (traits: object) =>
    bot.link.source.obstacle({ ...place, channel: chat.addChannel(traits).id });
  expect(await obstacleIn({ private: true })).toBeUndefined();
  expect(await obstacleIn({ closedToBot: true })).toEqual({ kind: 'not-invited' });
  expect(await obstacleIn({ closedToBot: true, private: true })).toEqual({ kind: 'not-invited' });
  expect(await obstacleIn({ shared: true })).toEqual({ kind: 'shared' });
});

test('a refusal of history is an obstacle, whatever the description of the channel says', async (context) => {
  const { chat, place, bot } = await scripted(context, await standIns.slack());
  const { source } = bot.link;
  chat.refusals.set('conversations.history', 'not_in_channel');
  await expect(source.page(place, {}, signal)).rejects.toThrow('not_in_channel');
  expect(await source.obstacle(place)).toEqual({ kind: 'not-invited' });
  chat.refusals.clear();
  expect(await source.obstacle(place)).toBeUndefined();
});

test('the words that outsiders left in a channel that was shared are withheld', async (context) => {
  const { chat, room, place, alice, bot } = await scripted(context, await standIns.slack());
  const authors = [chat.addMember('guest', { outsider: true }), alice];
  chat.fill(
    room,
    authors.map((author) => ({ author, text: '昔' })),
  );
  const { messages } = await bot.link.source.page(place, {}, signal);
  expect(messages.map(({ text }) => text)).toEqual(['昔', undefined]);
});

test("without users:read a channel's creator still manages it, and others hear why not", async (context) => {
  const { chat, room, manager, admin, bot } = await scripted(context, await standIns.slack());
  chat.refusals.set('users.info', 'missing_scope');
  for (const member of [manager, admin]) await chat.command(room, member, 'tag');
  expect(await bot.calls[0].caller.may('channel-manager')).toBe(true);
  await expect(bot.calls[1].caller.may('channel-manager')).rejects.toThrow('users:read');
});

test('a rate limit on checking a channel leaves the last verdict standing', async (context) => {
  const { chat, place, bot } = await scripted(context, await standIns.slack());
  const { source } = bot.link;
  expect(await source.obstacle(place)).toBeUndefined();
  const fault = { matches: /conversations.info/, status: 429, times: 9, retryAfter: 600 };
  chat.faults.push(fault);
  expect(await source.obstacle({ ...place, channel: chat.addChannel().id })).toEqual({
    kind: 'unavailable',
  });
  expect(await source.obstacle(place)).toBeUndefined();
  expect(fault.times).toBe(8);
});

test('threads are read whole; a deleted one is gone, and one that the free plan hides is not', async (context) => {
  const standIn = Object.assign(await standIns.slack(), { pageLimit: 15 });
  const { chat, room, place, alice, bot } = await scripted(context, standIn);
  const { source } = bot.link;
  const [old, , recent, deleted] = chat.fill(room, Array(4).fill({ author: alice, text: '題' }));
  const [hidden, thread, gone] = [old, recent, deleted].map((start) => chat.addThread(start));
  chat.fill(thread, Array(40).fill({ author: alice, text: '返信' }));
  chat.hiddenUntil = old.time;
  chat.remove(recent, deleted);

  const page = await source.page(place, {}, signal);
  expect(page).toMatchObject({
    messages: [{ text: '題' }],
    threads: [thread.id],
    olderHidden: true,
  });
  const replies = await source.page({ ...place, thread: thread.id }, {}, signal);
  expect(replies.messages).toMatchObject(Array(40).fill({ text: '返信', thread: thread.id }));
  const verdicts = [hidden, thread, gone].map(({ id }) =>
    source.obstacle({ ...place, thread: id }, fresh),
  );
  expect(await Promise.all(verdicts)).toEqual([undefined, undefined, 'gone']);
  const tombstone = { kind: 'messages-deleted', within: room.id, ids: [thread.id] };
  await until(() => expect(bot.events).toContainEqual(tombstone));
});

test("the workspace's events become the bot's", async (context) => {
  const { chat, room, place, alice, bot } = await scripted(context, await standIns.slack());
  const [post] = chat.fill(room, [{ author: alice, text: '同じ' }]);
  chat.edit(post, '同じ');
  chat.announce({ type: 'tokens_revoked', tokens: { oauth: [alice.id] } });
  chat.announce({ type: 'member_joined_channel', channel: room.id, user: alice.id });
  chat.setBotAccess(room, false);
  chat.say(chat.addChannel({ id: 'C1', shared: true }), alice, '社外');
  chat.announce({ type: 'channel_id_changed', old_channel_id: 'G1', new_channel_id: 'C2' });
  chat.removeRoom(room);
  chat.announce({ type: 'tokens_revoked', tokens: { bot: [chat.bot.id] } });
  await until(() => expect(bot.events).toHaveLength(6));
  expect(bot.events).toEqual(
    expect.arrayContaining([
      { kind: 'access-changed', ...place },
      { kind: 'channel-shared', channel: 'C1' },
      { kind: 'channel-moved', from: 'G1', to: 'C2' },
      { kind: 'channel-deleted', channel: room.id },
      { kind: 'server-revoked', server: chat.server },
    ]),
  );
});

test('a revoked token or a deactivated bot is a revocation, but an invalid token is not', async (context) => {
  const { chat, place, bot, logLines } = await scripted(context, await standIns.slack());
  const removal = { kind: 'server-revoked', server: chat.server };
  for (const refusal of ['invalid_auth', 'token_expired', 'token_expired']) {
    chat.refusals.set('*', refusal);
    expect(await bot.link.source.obstacle(place, fresh)).toEqual({ kind: 'unavailable' });
  }
  expect(logLines).toEqual(Array(2).fill(expect.stringContaining('refused SLACK_BOT_TOKEN')));
  expect(bot.events).not.toContainEqual(removal);
  for (const refusal of ['account_inactive', 'token_revoked']) {
    bot.events.length = 0;
    chat.refusals.set('*', refusal);
    await bot.link.source.obstacle(place, fresh);
    expect(bot.events).toContainEqual(removal);
  }
});

describe('over HTTP', () => {
  async function overHttp() {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const chat = await standIns.slack();
    chat.delivery.requestUrl = `http://127.0.0.1:${(probe.address() as AddressInfo).port}/slack/events`;
    await once(probe.close(), 'close');
    return chat;
  }

  test('commands, buttons, shortcuts and events work', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await overHttp());
    bot.willAnswer(saying('答え', { buttons: [{ label: '押す', id: 'x' }] }));
    await chat.press(await chat.command(room, alice, 'tag', { text: '猫' }), '押す', alice);
    await chat.messageAction(chat.say(room, alice, '犬'), alice);
    expect(bot.calls.map((call) => call.invocation)).toEqual([
      { line: 'tag 猫' },
      { button: 'x' },
      { command: 'tag', values: { text: '犬' } },
    ]);
    await until(() => expect(bot.heard).toMatchObject([{ message: { text: '犬' } }]));
  });

  test('a request with a wrong or an old signature is refused', async (context) => {
    const { chat, bot, logLines } = await scripted(context, await overHttp());
    const payload = {
      type: 'event_callback',
      team_id: chat.server,
      event: { type: 'app_uninstalled' },
    };
    for (const signing of [{ secret: 'another' }, { time: Date.now() - 6 * 60_000 }]) {
      expect((await chat.delivery.post('events_api', payload, signing)).status).toBe(401);
    }
    expect(bot.events).toEqual([{ kind: 'connected', resumed: false }]);
    expect(logLines[0]).toContain('SLACK_SIGNING_SECRET');
  });

  test('a port that is taken is named', async (context) => {
    const { chat, log } = await scripted(context, await overHttp());
    await expect(slack.connect(chat.env, new ScriptedBot(), log)).rejects.toThrow(
      /EADDRINUSE.*SLACK_PORT/,
    );
  });
});
