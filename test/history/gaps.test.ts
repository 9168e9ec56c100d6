import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onEachEngine, sqlite, storeAt } from '../store/engines.js';
import { gate, general, Source, said, scene, textsIn } from './scene.js';

const DAY_MS = 86_400_000;
const ids = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const numbered = (list, extra = {}) => list.map((id) => said(id, `第${id}`, extra));
const textsOf = (messages) => messages.map(({ text }) => text).sort();

/** Holds each page, already fetched, until the test allows it. */
function throttle(source) {
  const throttled = { allowance: Number.POSITIVE_INFINITY };
  source.intercept = async (_place, _cursor, page) => {
    while (throttled.allowance <= 0) await sleep(2);
    throttled.allowance--;
    return page;
  };
  onTestFinished(() => {
    throttled.allowance = Number.POSITIVE_INFINITY;
  });
  return throttled;
}

function moveClock(milliseconds) {
  vi.setSystemTime(Date.now() + milliseconds);
  onTestFinished(() => void vi.useRealTimers());
}

const steps = fc.array(
  fc.record({
    gap: fc.constantFrom('none', 'socket', 'access', 'missed'),
    changes: fc.array(fc.tuple(fc.constantFrom('delete', 'edit', 'say'), fc.nat()), {
      maxLength: 4,
    }),
    pages: fc.nat(6),
  }),
  { minLength: 2, maxLength: 6 },
);

onEachEngine('gaps', (engine) => {
  test('whenever they come, no process shows what was deleted or edited, and nothing is lost', async () => {
    const database = await engine.create();
    const source = new Source();
    const throttled = throttle(source);
    const bot = await scene({ database, source });
    // The other process answers from the same store, and is told of nothing.
    const other = await scene({ database, source: new Source() });
    other.source.page = (...request) => source.page(...request);
    let run = 0;
    const check = async (plan) => {
      const place = { server: `guild${++run}`, channel: `channel${run}` };
      let next = run * 1000;
      const write = (thread) => said(++next, `第${next}`, { ...place, thread });
      const starts = ids(1, 12).map(() => write(undefined));
      const replies = ids(1, 8).map((at) => write(starts[(at % 3) * 4].id));
      source.messages = [...starts, ...replies];
      source.serves = (server) => server === place.server;
      throttled.allowance = plan[0].pages * 2;
      await bot.controls('manager', place).learn('en');

      for (const { gap, changes, pages } of plan) {
        if (gap === 'socket') await bot.observe({ kind: 'disconnected' });
        if (gap === 'access') {
          source.obstacles.set(place.channel, { kind: 'not-invited' });
          await expect(bot.view(place)).rejects.toThrow('not in this channel');
        }
        for (const [change, pick] of changes) {
          const old = source.messages[pick % source.messages.length];
          const edited = { ...old, text: `改${++next}`, editedAt: next };
          const message = change === 'say' ? write(old.thread) : edited;
          if (change !== 'say') source.remove(old.id);
          if (change !== 'delete') source.messages.push(message);
          if (gap !== 'none') continue;
          const within = old.thread ?? place.channel;
          await (change === 'delete'
            ? bot.observe({ kind: 'messages-deleted', within, ids: [old.id] })
            : bot.hear(message));
        }
        source.obstacles.clear();
        throttled.allowance = pages;
        if (gap === 'socket') void bot.observe({ kind: 'connected', resumed: false });
        if (gap === 'missed') void bot.observe({ kind: 'access-changed', ...place, missed: true });
        for (const asked of [bot, other, bot]) {
          const shown = await asked.texts(place);
          expect(textsOf(source.messages)).toEqual(expect.arrayContaining(shown));
        }
      }
      throttled.allowance = Number.POSITIVE_INFINITY;
      await vi.waitFor(async () => {
        for (const asked of [bot, other]) {
          await asked.history.idle();
          const { check, backfill, corpus } = await asked.view(place);
          expect([check, backfill]).toEqual([undefined, 'complete']);
          expect(textsIn(corpus)).toEqual(textsOf(source.messages));
        }
      }, 20_000);
    };
    const numRuns = Number(process.env.TEST_RUNS ?? 5);
    await fc.assert(fc.asyncProperty(steps, check), { numRuns, endOnFailure: true });
  });
});

test('a command waits for a slow first page, and does not answer from nothing', async () => {
  const { source, learn, observe, texts } = await scene({ firstPageMs: 60_000 });
  source.messages = numbered(ids(1, 10));
  await learn();
  const throttled = throttle(source);
  throttled.allowance = 0;
  await observe({ kind: 'connected', resumed: false });
  const answer = texts();
  await sleep(1200);
  throttled.allowance = 1;
  expect(await answer).toEqual(textsOf(numbered(ids(8, 10))));
});

test('the newest messages serve first, the operator sees all, and the rest follow', async () => {
  const { source, learn, observe, view, texts, history } = await scene();
  source.messages = numbered(ids(1, 10));
  await learn();
  const throttled = throttle(source);
  throttled.allowance = 1;
  source.remove(2, 9);
  await observe({ kind: 'connected', resumed: false });
  await vi.waitFor(async () => expect(await texts()).toEqual(['第10', '第7', '第8']), 20_000);
  expect(await (await view()).check.total()).toBe(9);
  expect((await history.operatorView('general')).corpus.messageCount).toBe(9);
  expect(await texts()).toHaveLength(3);
  throttled.allowance = Number.POSITIVE_INFINITY;
  await history.idle();
  expect(await texts()).toEqual(textsOf(source.messages));
});

test('a large corpus that followed a check to its end holds every message once', async () => {
  const { source, learn, observe, view, history } = await scene();
  const messages = ids(1, 21_000).map((id) => said(id, '猫'));
  const last = gate();
  source.page = async () => ({ messages, threads: [] });
  await learn();
  source.page = async (_, { cursor }) => {
    if (!cursor) return { messages: messages.slice(500), threads: [], cursor: 'rest' };
    await last.opened;
    return { messages: messages.slice(1, 500), threads: [] };
  };
  await observe({ kind: 'connected', resumed: false });
  await vi.waitFor(async () => expect((await view()).corpus.messageCount).toBe(20_500), 60_000);
  const { corpus } = await view();
  last.open();
  await history.idle();
  expect((await view()).corpus).toBe(corpus);
  expect(corpus.messageCount).toBe(20_999);
});

test('a backfill finishes though a gap comes every four requests', async () => {
  const { source, controls, observe, history } = await scene();
  const threads = ids(1, 10).map((at) => String(at * 3));
  source.messages = [
    ...numbered(ids(1, 30)),
    ...threads.map((thread, at) => said(100 + at, '返信', { thread })),
  ];
  const throttled = throttle(source);
  throttled.allowance = 0;
  await controls().learn('en');
  const stored = async () => (await history.operatorView('general')).corpus.messageCount;
  const answered = [];
  const hold = source.intercept;
  source.intercept = (place, ...rest) => hold(place, ...rest).finally(() => answered.push(place));
  for (let gaps = 0; (await stored()) < 40; gaps++) {
    expect(gaps).toBeLessThan(30);
    const asked = source.requests.length;
    await observe({ kind: 'connected', resumed: false });
    // One of these goes to the page that the gap left in flight.
    throttled.allowance = 5;
    await vi.waitFor(() => expect(source.requests.length).toBeGreaterThan(asked + 4), 20_000);
  }
  const firstReads = answered.flatMap(({ thread }) => thread ?? []);
  expect(new Set(firstReads)).toEqual(new Set(threads));
});

test('a daily sweep finds a deletion that sent no event, and withholds nothing meanwhile', async () => {
  const { source, learn, view, texts, history } = await scene();
  source.messages = numbered([1, 2]);
  await learn();
  source.remove(1);
  source.requests = [];
  await history.upkeep();
  await history.idle();
  expect(source.requests).toEqual([]);
  moveClock(DAY_MS + 1);
  await history.upkeep();
  expect(await view()).toMatchObject({ check: undefined, corpus: { messageCount: 2 } });
  await history.idle();
  expect(await texts()).toEqual(['第2']);
});

test('a process that shares the events and falls silent is a gap for the others', async () => {
  const database = await sqlite.create();
  const { source, learn, reconnect, texts } = await scene({ database });
  source.splitsEvents = true;
  source.messages = numbered([1, 2]);
  await learn();
  await reconnect();
  const listeners = () => sqlite.query(database, 'select id from listeners');
  await vi.waitFor(async () => expect(await listeners()).toHaveLength(1), 20_000);
  source.remove(1);
  await sqlite.query(database, "insert into listeners values ('killed', 'test', 0)");
  await vi.waitFor(async () => expect(await texts()).toEqual(['第2']), 30_000);
  await vi.waitFor(async () => expect(await listeners()).toHaveLength(1), 20_000);
});

test('a channel that has long been out of reach is listed', async () => {
  const database = await sqlite.create();
  const { source, learn, reconnect } = await scene({ database });
  const lost = { ...general, channel: 'lost' };
  source.messages = [said(1, '猫'), said(2, '犬', lost)];
  await learn();
  await learn(lost);
  source.obstacles.set('lost', { kind: 'not-invited' });
  await sqlite.query(database, 'update channels set seen_at = 5');
  await reconnect();
  const store = await storeAt(database);
  expect(await store.listUnreachableChannels(Date.now() - DAY_MS)).toEqual([
    { id: 'lost', platform: 'test', server: 'guild', since: 5 },
  ]);
});
