import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FloodGuard } from '../../src/bot/flood-guard.js';

/** A guard on a clock that only work moves. */
function setUp() {
  let now = 0;
  const guard = new FloodGuard(() => now);
  const finished: string[] = [];
  const run = (member: string, ms: number, shared?: Promise<void>) =>
    guard
      .run(member, async (aside) => {
        if (shared) await aside(shared);
        await nextTurn();
        now += ms;
        finished.push(member);
        return 'served';
      })
      .catch((error) => error.message);
  const burst = (count: number, member: string, ms: number, shared?: Promise<void>) =>
    Promise.all(Array.from({ length: count }, () => run(member, ms, shared)));
  return { guard, run, burst, finished, wait: (ms: number) => (now += ms) };
}

test('a burst of light commands is served in full', async () => {
  expect(new Set(await setUp().burst(900, 'alice', 3))).toEqual(new Set(['served']));
});

test('heavy commands are served one after another without end', async () => {
  const { run } = setUp();
  for (let n = 0; n < 30; n++) expect(await run('alice', 2000)).toBe('served');
});

test('a flood of heavy commands is refused politely, and nobody else queues behind it', async () => {
  const { run, burst, finished } = setUp();
  const flood = burst(100, 'alice', 500);
  expect(await run('bob', 1)).toBe('served');
  expect(finished.length).toBeLessThanOrEqual(3);
  const refusals = (await flood).filter((outcome) => outcome !== 'served');
  expect(refusals.length).toBeGreaterThan(85);
  expect(refusals[0]).toContain('Please wait');
  expect(await run('alice', 500)).toBe('served');
});

test('the refusals do not wait for very long commands to end', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const guard = new FloodGuard();
  const calls = Array.from({ length: 7 }, () => guard.run('alice', () => new Promise(() => {})));
  const refused = expect(calls[6]).rejects.toThrow('Please wait');
  await vi.advanceTimersByTimeAsync(2000);
  await refused;
});

test('waiting for a channel to load counts against nobody', async () => {
  const { run, burst, wait } = setUp();
  let loaded = () => {};
  const loading = new Promise<void>((resolve) => {
    loaded = resolve;
  });
  const waiting = burst(50, 'alice', 1, loading);
  expect(await run('alice', 1)).toBe('served');
  wait(10_000);
  loaded();
  expect(new Set(await waiting)).toEqual(new Set(['served']));
});

test('a failure gives its turn back', async () => {
  const { guard, run } = setUp();
  for (let n = 0; n < 5; n++) {
    const failing = guard.run('alice', (aside) =>
      Promise.all([aside(nextTurn()), Promise.reject(new Error('no'))]),
    );
    await expect(failing).rejects.toThrow('no');
  }
  expect(await run('alice', 1)).toBe('served');
});
