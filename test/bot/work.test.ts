import { expect, test } from 'vitest';
import { withTimeout } from '../../src/support/timeout.js';
import { inSlices, pauseIfDue } from '../../src/support/work.js';

/** Long enough to fill any slice. */
function spin() {
  for (const end = performance.now() + 5; performance.now() < end; );
}

function* busy(steps, onEnd) {
  for (let step = 0; step < steps; step++) yield spin();
  onEnd();
}

test('a short computation ends before long ones that began earlier, and they end too', async () => {
  const ended = [];
  const run = (name, steps) => inSlices(busy(steps, () => ended.push(name)));
  await Promise.all([run('long', 30), run('longer', 40), run('short', 3)]);
  expect(ended).toEqual(['short', 'long', 'longer']);
});

test('a loop of steps that never wait lets the event loop turn', async () => {
  let hasTurned = false;
  setImmediate(() => {
    hasTurned = true;
  });
  for (let step = 0; step < 5; step++) {
    await pauseIfDue();
    spin();
  }
  expect(hasTurned).toBe(true);
});

test('a wait gives the result, the failure or the fallback', async () => {
  const never = new Promise(() => {});
  expect(await withTimeout(60_000, Promise.resolve(1))).toBe(1);
  await expect(withTimeout(60_000, Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect(await withTimeout(1, never)).toBeUndefined();
  const late = withTimeout(1, never, () => {
    throw new Error('late');
  });
  await expect(late).rejects.toThrow('late');
});
