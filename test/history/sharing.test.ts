import { expect, test } from 'vitest';
import { SERVER_DEFAULTS } from '../../src/store/settings.js';
import { onEachEngine, storeAt } from '../store/engines.js';
import { general, Source, said, scene, textsIn } from './scene.js';

const random = { server: 'guild', channel: 'random' };
const room = { server: 'guild', channel: 'bot' };

/** Two channels are shared, in a server where everyone can read everything. */
async function sharing(options = {}, messages = [said(1, '猫'), said(2, '犬', random)]) {
  const source = Object.assign(new Source(), {
    directory: {
      publicAmong: async (_server, ids) => ids.map((id) => ({ id, name: id })),
      readableFrom: async (_room, channels) => channels,
      takesPosts: () => true,
    },
    page: async ({ channel }) => ({
      messages: messages.filter((message) => message.channel === channel).reverse(),
      threads: [],
    }),
  });
  const opened = await scene({ source, ...options });
  for (const place of [general, random]) {
    await opened.learn(place);
    await (await opened.controls('manager', place).settings.share(true, ''))?.();
  }
  return { ...opened, lent: (place = room) => opened.history.view('test', place, 'server') };
}

onEachEngine('sharing', (engine) => {
  test('the shared corpus follows another process in place, and reaches no other server', async () => {
    const database = await engine.create();
    const { source, lent } = await sharing({ database });
    const { corpus } = await lent();
    const other = await scene({ database, source });
    await other.hear(said(3, '鳥', { ...random, author: 'kitsune' }));
    await other.hear(said(4, '魚'));
    await other.observe({ kind: 'messages-deleted', within: 'general', ids: ['1'] });
    await other.history.idle();
    expect(textsIn((await lent()).corpus)).toEqual(['犬', '魚', '鳥']);
    await other.controls('tanuki').optOut();
    expect((await lent()).corpus).toBe(corpus);
    expect(textsIn(corpus)).toEqual(['鳥']);
    await expect(lent({ server: 'elsewhere', channel: 'bot' })).rejects.toThrow(
      'No channel is shared',
    );
  });

  test('settings and barred words go with their server', async () => {
    const database = await engine.create();
    const { controls, observe, history } = await sharing({ database });
    const { settings } = controls();
    await settings.setTimeZone('Europe/London');
    await settings.setQuietHours({ from: 0, until: 60 });
    const until = await settings.scheduleDigest({ minute: 600 });
    await controls().block(['鳥'], { scope: 'server', match: 'word' });
    const due = await history.dueDigests('test', until + 1000);
    expect(due).toMatchObject([{ period: 'day', until }]);
    let posts = 0;
    await Promise.all([1, 2].map(() => due[0].attempt(async () => ++posts > 0)));
    expect([posts, await due[0].isStillDue()]).toEqual([1, false]);

    await observe({ kind: 'server-removed', server: 'guild' });
    await history.idle();
    expect(await controls().barredWords('server')).toEqual([]);
    expect(await settings.read()).toMatchObject({ isSharing: false, digest: undefined });
    expect(await (await storeAt(database)).readServerSettings('guild')).toEqual(SERVER_DEFAULTS);
  });

  test('of several that begin a pause at once, one succeeds', async () => {
    const database = await engine.create();
    const stores = [await storeAt(database), await storeAt(database)];
    const begun = await Promise.all(stores.map((it) => it.beginPause('hint', { lastsMs: 60_000 })));
    expect(begun.sort()).toEqual([false, true]);
    await stores[0].beginPause('hint', { lastsMs: 0, restarts: true });
    await stores[0].removeEndedPauses();
    expect(await engine.query(database, 'select * from pauses')).toEqual([]);
  });
});

test('an erasure leaves the shared corpus even if nobody asks for it again', async () => {
  const { lent, observe, history } = await sharing();
  const { corpus } = await lent();
  await observe({ kind: 'messages-deleted', within: 'random', ids: ['2'] });
  await history.idle();
  await history.upkeep();
  expect(textsIn(corpus)).toEqual(['猫']);
});

test('shared channels that do not fit the memory budget together are refused', async () => {
  const messages = Array.from({ length: 6000 }, (_, at) =>
    said(at + 1, `第${at}話`, at % 2 ? general : random),
  );
  const { lent, view } = await sharing({ memoryMb: 0.35 }, messages);
  await expect(lent()).rejects.toThrow('do not fit');
  expect((await view()).corpus.messageCount).toBe(3000);
});
