import { clearAllCache } from '@napi-rs/canvas';
import { allowFreeing, hurryCollector } from '../support/heap.js';
import { serveCalls } from '../support/workers.js';
import { painters } from './painters.js';

const functions = {
  async paint(kind: keyof typeof painters, subject: unknown): Promise<Uint8Array> {
    const canvas = (await painters[kind]())(subject as never);
    const png = canvas.encodeSync('png');
    // Left to itself, the collector lets the pixels of ten pictures gather.
    canvas.width = canvas.height = 1;
    // Each word has its own size, so no glyph would be used again.
    clearAllCache();
    setImmediate(hurryCollector);
    return png;
  },
};

export type PictureFunctions = typeof functions;

allowFreeing();
serveCalls(functions);
