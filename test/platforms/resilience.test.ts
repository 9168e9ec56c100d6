import { describe, expect, test } from 'vitest';
import { standIns } from '../stand-ins/index.js';
import { adapters, scripted } from './support/scripted.js';
import { until } from './support/stage.js';

const statuses = (events) =>
  events.flatMap((event) => {
    if (event.kind === 'connected') return event.resumed ? 'resumed' : 'connected';
    return event.kind === 'disconnected' ? 'disconnected' : [];
  });

// The SDKs pause for seconds before they reconnect, so these wait side by side.
describe.concurrent('resilience', () => {
  test.for(['discord', 'slack'] as const)(
    '%s connects by itself after an outage at the start',
    async (name, context) => {
      const standIn = await standIns[name]();
      const outage = { matches: /./, status: 503, times: Number.POSITIVE_INFINITY };
      standIn.faults.push(outage);
      expect(await adapters[name].diagnose(standIn.env)).toContainEqual(
        expect.objectContaining({
          fix: {
            ja: expect.stringContaining('ネットワーク'),
            en: expect.stringContaining('network'),
          },
        }),
      );
      const { chat, room, alice, connection, logLines } = await scripted(context, standIn);
      expect(connection.isUp()).toBe(false);
      expect(logLines[0]).toContain('trying again');
      outage.times = 0;
      await until(() => expect(connection.isUp() && chat.connected).toBe(true));
      expect((await chat.command(room, alice, 'tag')).text).toBe('はい');
    },
  );

  test('Discord resumes a dropped socket, and gets what it missed', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await standIns.discord());
    chat.dropSockets();
    chat.say(room, alice, '留守中');
    await until(() =>
      expect(statuses(bot.events)).toEqual(['connected', 'disconnected', 'resumed']),
    );
    expect(bot.heard).toMatchObject([{ message: { text: '留守中' } }]);
    expect(chat.gateway.identifies).toBe(1);
  });

  test('Discord logs in again where it cannot resume, and notices a removal meanwhile', async (context) => {
    const { chat, bot } = await scripted(context, await standIns.discord());
    chat.gateway.sessions.clear();
    chat.dropSockets();
    chat.removeBot();
    await until(() =>
      expect(statuses(bot.events)).toEqual(['connected', 'disconnected', 'connected']),
    );
    expect(bot.events).toContainEqual({ kind: 'server-removed', server: chat.server });
    expect(bot.link.source.wasRemovedFrom(chat.server)).toBe(true);
  });

  test('Discord goes on without content when the intent is taken away', async (context) => {
    const { chat, room, place, alice, bot } = await scripted(context, await standIns.discord());
    chat.contentIntent = false;
    chat.gateway.closeAll(4014);
    await until(async () =>
      expect(await bot.link.source.obstacle(place)).toEqual({ kind: 'content-withheld' }),
    );
    expect((await chat.command(room, alice, 'tag')).text).toBe('はい');
  });

  test('Discord registers its commands after a failure to', async (context) => {
    const standIn = await standIns.discord();
    standIn.faults.push({ matches: /^PUT/, status: 500, times: 5 });
    const { chat } = await scripted(context, standIn);
    await until(() => expect(chat.commands).not.toEqual([]));
  });

  test('Discord waits rather than use up its last logins', async (context) => {
    const standIn = await standIns.discord();
    standIn.logins = { remaining: 9, reset_after: 1000 };
    const { logLines, connection } = await scripted(context, standIn);
    expect(JSON.parse(logLines[0])).toMatchObject({ remaining: 9, wait: 100 });
    expect(connection.isUp()).toBe(true);
  });

  test('Slack reconnects a dropped socket, through 5xx and 429 answers', async (context) => {
    const { chat, room, alice, bot, connection } = await scripted(context, await standIns.slack());
    const matches = /connections.open/;
    chat.faults.push({ matches, status: 500, times: 1 }, { matches, status: 429, times: 1 });
    chat.dropSockets();
    await until(() => expect(connection.isUp()).toBe(false));
    await until(() =>
      expect(statuses(bot.events)).toEqual(['connected', 'disconnected', 'connected']),
    );
    expect((await chat.command(room, alice, 'tag')).text).toBe('はい');
  });

  test('Slack changes sockets on request, and misses nothing', async (context) => {
    const { chat, room, alice, bot } = await scripted(context, await standIns.slack());
    const old = chat.delivery.refresh();
    await until(() => expect(chat.delivery.sockets).toHaveLength(3));
    old.close();
    expect((await chat.command(room, alice, 'tag')).text).toBe('はい');
    expect(statuses(bot.events)).toEqual(['connected']);
  });

  test('Slack says so in one line when its app token is revoked while it runs', async (context) => {
    const { chat, logLines, connection } = await scripted(context, await standIns.slack());
    chat.refusals.set('apps.connections.open', 'invalid_auth');
    chat.dropSockets();
    await until(() =>
      expect(logLines).toEqual([expect.stringContaining('refused SLACK_APP_TOKEN')]),
    );
    expect(connection.isUp()).toBe(false);
  });
});
