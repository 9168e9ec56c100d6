import { serveCalls } from '../support/workers.js';
import { painters } from './painters.js';

const functions = {
  paint: (kind: keyof typeof painters, subject: unknown): Uint8Array =>
    painters[kind](subject as never).encodeSync('png'),
};

export type PictureFunctions = typeof functions;

serveCalls(functions);
