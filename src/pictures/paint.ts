import { Worker } from 'node:worker_threads';
import { packageFile } from '../support/files/package.js';
import type { painters } from './painters.js';

type Painters = typeof painters;

export interface Job {
  readonly id: number;
  readonly kind: keyof Painters;
  readonly subject: unknown;
}

export type Outcome = { id: number; png: Uint8Array } | { id: number; error: unknown };

const pending = new Map<number, { resolve(png: Buffer): void; reject(error: unknown): void }>();
let worker: Worker | undefined;
let nextId = 0;

/** Draws a PNG in a worker thread, since fonts, layout and encoding would each stall the bot. */
export function paint<Kind extends keyof Painters>(
  kind: Kind,
  subject: Parameters<Painters[Kind]>[0],
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const job: Job = { id: nextId++, kind, subject };
    worker ??= startWorker();
    worker.postMessage(job);
    worker.ref();
    pending.set(job.id, { resolve, reject });
  });
}

function startWorker(): Worker {
  const started = new Worker(packageFile('dist/src/pictures/worker.js'), {
    env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
    execArgv: [],
  });
  let cause: unknown;
  return started
    .on('message', (outcome: Outcome) => {
      const caller = pending.get(outcome.id);
      if ('png' in outcome) caller?.resolve(Buffer.from(outcome.png));
      else caller?.reject(outcome.error);
      pending.delete(outcome.id);
      // An idle worker does not keep the process alive.
      if (pending.size === 0) started.unref();
    })
    .on('error', (error) => {
      cause = error;
    })
    .on('exit', () => {
      worker = undefined;
      for (const { reject } of pending.values())
        reject(new Error('The painter stopped', { cause }));
      pending.clear();
    });
}
