import { expect, test, vi } from 'vitest';
import { sqlite } from '../store/engines.js';
import { gate, general, Source, said, scene } from './scene.js';

const noPermission = { kind: 'missing-permission', permission: 'Read Message History' };
const ids = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const numbered = (list, extra = {}) => list.map((id) => said(id, `第${id}`, extra));
const named = (...list) =>
  list
    .flat()
    .map((id) => `第${id}`)
    .sort();

/** Messages 1 to 10, and 21 to 24 in a thread that began at 2. */
async function learned(options = {}) {
  const here = await scene(options);
  here.source.messages = [...numbered(ids(1, 10)), ...numbered(ids(21, 24), { thread: '2' })];
  await here.learn();
  return here;
}
const everything = named(ids(1, 10), ids(21, 24));

test('backfill reads every page and thread, and says when it is done', async () => {
  const post = vi.fn(async () => ({ edit: async () => {} }));
  const { texts, view } = await learned({ post });
  expect(await texts()).toEqual(everything);
  expect((await view()).backfill).toBe('complete');
  expect((await view()).corpus.period()).toEqual({ first: 1000, last: 24_000 });
  await vi.waitFor(
    () => expect(post).toHaveBeenCalledWith(general, expect.stringContaining('14 new')),
    20_000,
  );
});

test('a slow backfill shows its progress, and answers meanwhile', async () => {
  const shown = [];
  const show = async (text) => void shown.push(text);
  const { source, controls, view, history } = await scene({
    post: (_, text) => show(text).then(() => ({ edit: show })),
  });
  const slow = gate();
  source.messages = numbered(ids(1, 5));
  source.intercept = async (_, cursor, page) => (cursor ? slow.opened.then(() => page) : page);
  await controls().learn('en');
  await vi.waitFor(() => expect(shown.at(-1)).toContain('3 messages learned so far'), 20_000);
  expect(await view()).toMatchObject({ backfill: 'running', corpus: { messageCount: 3 } });
  slow.open();
  await history.idle();
  await vi.waitFor(() => expect(shown.at(-1)).toContain('Finished'));
});

test('the outcome is posted anew where the report of progress cannot be edited', async () => {
  const post = vi.fn(async () => ({ edit: () => Promise.reject(new Error('deleted')) }));
  const { source, learn } = await scene({ post });
  source.intercept = (_, __, page) => vi.waitUntil(() => post.mock.calls[0] && page, 20_000);
  await learn();
  await vi.waitFor(() =>
    expect(post).toHaveBeenLastCalledWith(general, expect.stringContaining('Finished')),
  );
});

test('a backfill that was cut short catches up, and goes on from where it was', async () => {
  const database = await sqlite.create();
  const first = await scene({ database });
  const stuck = gate();
  first.source.messages = [...numbered(ids(1, 20)), ...numbered([31, 32], { thread: '2' })];
  first.source.intercept = (_, cursor, page) =>
    cursor === '9' ? new Promise(() => stuck.open()) : page;
  await first.controls().learn('en');
  await stuck.opened;
  await first.history.close();

  const source = new Source();
  source.messages = [
    ...numbered([...ids(1, 11), ...ids(13, 21)]),
    ...numbered([31], { thread: '2' }),
  ];
  const second = await scene({ database, source });
  await second.reconnect();
  expect(source.requests.slice(0, 2)).toEqual(['general top', 'general 9']);
  expect(await second.texts()).toEqual(named(ids(1, 11), ids(13, 21), 31));
  expect((await second.view()).backfill).toBe('complete');
});

test('after downtime, new messages, edits and deletions are all found', async () => {
  const { source, reconnect, texts } = await learned();
  source.remove(1, 5, 7, 10, 22, 23);
  source.messages.push(
    said(5, '改', { editedAt: 1 }),
    said(23, '||秘||', { thread: '2', editedAt: 1 }),
    ...numbered([11]),
    ...numbered([31], { thread: '3' }),
  );
  await reconnect();
  expect(await texts()).toEqual([...named(2, 3, 4, 6, 8, 9, 11, 21, 24, 31), '改'].sort());
});

test('a thread, a channel and the bot itself that went during downtime are erased', async () => {
  const { source, reconnect, texts, learn, history } = await learned();
  await learn({ server: 'another', channel: 'far' });
  source.remove(...ids(21, 24));
  source.obstacles.set('2', 'gone');
  await reconnect();
  expect(await texts()).toEqual(named(ids(1, 10)));
  source.obstacles.set('general', 'gone');
  source.removedFrom.add('another');
  await reconnect();
  expect((await history.operatorView('general')).corpus.messageCount).toBe(0);
  await expect(history.operatorView('far')).rejects.toThrow('no channel');
});

test("another bot's token erases nothing, until that bot has itself been in the server", async () => {
  const { source, reconnect, history } = await learned();
  const stored = async () => (await history.operatorView('general')).corpus.messageCount;
  source.account = 'another bot';
  source.obstacles.set('general', { kind: 'unavailable' });
  source.removedFrom.add('guild');
  await reconnect();
  await reconnect();
  expect(await stored()).toBe(14);
  source.removedFrom.clear();
  await reconnect();
  source.removedFrom.add('guild');
  await reconnect();
  await expect(stored()).rejects.toThrow('no channel');
});

test('access that is back before its loss was noticed still brings a new reading', async () => {
  const { source, observe, texts, history } = await learned();
  source.remove(4);
  await observe({ kind: 'access-changed', ...general, missed: true });
  await history.idle();
  expect(await texts()).not.toContain('第4');
});

test('history is kept as hidden, whichever page says that it is', async () => {
  const { source, reconnect, texts } = await learned();
  source.horizon = 4;
  source.intercept = async ({ thread }, cursor, page) => ({
    ...page,
    olderHidden: !thread && !cursor,
  });
  await reconnect();
  expect(await texts()).toEqual(everything);
});

test('while blind there are no answers and no erasures; sight brings a new reading', async () => {
  const { source, observe, reconnect, view, texts, history } = await learned();
  await observe({ kind: 'disconnected' });
  await expect(view()).rejects.toThrow('cannot follow');
  source.obstacles.set('general', noPermission);
  await reconnect();
  await expect(view()).rejects.toThrow('Read Message History');
  expect((await history.operatorView('general')).corpus.messageCount).toBe(14);

  source.remove(4);
  source.obstacles.clear();
  await observe({ kind: 'access-changed', server: 'guild' });
  await history.idle();
  expect(await texts()).toEqual(everything.filter((text) => text !== '第4'));
});

test.each(ids(1, 6))('access lost at page %i of a reading erases nothing', async (count) => {
  const { source, reconnect, texts } = await learned();
  source.requests = [];
  source.intercept = async (_, __, page) => {
    if (source.requests.length === count) source.obstacles.set('general', noPermission);
    return page;
  };
  await reconnect();
  source.obstacles.clear();
  expect(await texts()).toEqual(everything);
});

test.each(ids(1, 6))(
  'access lost for page %i alone, and back before it is checked, erases nothing',
  async (count) => {
    const { source, reconnect, texts } = await learned();
    source.requests = [];
    source.intercept = async (_, __, page) =>
      source.requests.length === count ? { messages: [], threads: [] } : page;
    await reconnect();
    expect(await texts()).toEqual(everything);
  },
);

test.each([undefined, ''])('a body withheld as %j is no edit', async (text) => {
  const { source, hear, reconnect, texts } = await learned();
  source.messages = source.messages.map((message) => ({ ...message, text }));
  await hear(source.messages[0]);
  await reconnect();
  expect(await texts()).toEqual(everything);
});

test('history that the platform hides is kept, threads and all, while deletions in sight count', async () => {
  const { source, reconnect, texts, view } = await learned();
  source.horizon = 6;
  source.remove(8);
  await reconnect();
  expect(await texts()).toEqual(everything.filter((text) => text !== '第8'));
  expect((await view()).backfill).toBe('complete');
});

test('a refused thread loses nothing, and keeps nothing else from being read', async () => {
  const { source, reconnect, texts, view, learn } = await learned();
  source.messages.push(...numbered([11]));
  source.intercept = async ({ thread }, _, page) =>
    thread ? Promise.reject(new Error('refused')) : page;
  await reconnect();
  expect(await texts()).toEqual(named(ids(1, 11)));
  expect((await view()).backfill).toBe('interrupted');
  source.intercept = async (_, __, page) => page;
  await learn();
  expect(await texts()).toEqual([...everything, '第11'].sort());
  expect(await view()).toMatchObject({ backfill: 'complete', check: undefined });
});

test('a refused list of threads keeps no page from being read', async () => {
  const { source, learn, view } = await scene();
  source.messages = numbered(ids(1, 10));
  source.threads = () => Promise.reject(new Error('refused'));
  await learn();
  expect(await view()).toMatchObject({ backfill: 'interrupted', corpus: { messageCount: 10 } });
});

test('a message heard live is not taken for deleted when history has yet to list it', async () => {
  const { source, hear, learn, texts } = await scene();
  source.obstacle = async () => void (await hear(said(1, '新')));
  await learn();
  expect(await texts()).toEqual(['新']);
});

test('a page in flight neither revives a deleted message nor erases a new one', async () => {
  const { source, hear, observe, learn, texts } = await scene();
  source.messages = [...numbered([1, 2]), ...numbered([21], { thread: '2' })];
  source.intercept = async ({ thread }, _, page) => {
    await observe({
      kind: 'messages-deleted',
      within: thread ?? 'general',
      ids: [thread ? '21' : '2'],
    });
    await hear(said(thread ? 22 : 3, '新', { thread }));
    return page;
  };
  await learn();
  expect(await texts()).toEqual(['新', '新', '第1']);
});

test('forgetting during a backfill leaves nothing', async () => {
  const { source, controls, learn, history } = await scene();
  source.messages = numbered(ids(1, 10));
  const forgotten = gate();
  source.intercept = async (_, cursor, page) => {
    if (cursor) await controls().forget().then(forgotten.open);
    return page;
  };
  await learn();
  await forgotten.opened;
  expect((await history.operatorView('general')).corpus.messageCount).toBe(0);
});

test('a thread that a live message makes known during a backfill is still read', async () => {
  const { source, hear, learn, texts } = await scene();
  source.messages = [...numbered([1]), ...numbered([21, 22], { thread: '1' })];
  source.intercept = async (_, __, page) => hear(source.messages[2]).then(() => page);
  await learn();
  expect(await texts()).toEqual(named(1, 21, 22));
});
