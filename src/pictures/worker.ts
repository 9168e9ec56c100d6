import { parentPort } from 'node:worker_threads';
import type { Job, Outcome } from './paint.js';
import { painters } from './painters.js';

parentPort?.on('message', ({ id, kind, subject }: Job) => {
  let outcome: Outcome;
  try {
    outcome = { id, png: painters[kind](subject as never).encodeSync('png') };
  } catch (error) {
    outcome = { id, error };
  }
  parentPort?.postMessage(outcome);
});
