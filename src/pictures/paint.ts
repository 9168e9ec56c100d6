import { SMALL_NURSERY, WorkerClient } from '../support/workers.js';
import type { painters } from './painters.js';
import type { PictureFunctions } from './worker.js';

type Painters = typeof painters;

const worker = new WorkerClient<PictureFunctions>('dist/src/pictures/worker.js', {
  env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
  resourceLimits: SMALL_NURSERY,
  unrefWhenIdle: true,
});

/** Draws a PNG in a worker thread, since fonts, layout and encoding would each stall the bot. */
export async function paint<Kind extends keyof Painters>(
  kind: Kind,
  subject: Parameters<Awaited<ReturnType<Painters[Kind]>>>[0],
): Promise<Buffer> {
  return Buffer.from(await worker.call('paint', kind, subject));
}
