import type { JobRunner } from '../support/every-core.js';
import { serveCalls } from '../support/workers.js';
import { loadCodeFor } from './model-flags.js';
import {
  analyserFor,
  type Lines,
  type Piece,
  type Printer,
  type PrintOptions,
  printerFor,
} from './tag-printer.js';

let print: Printer;

serveCalls({
  async prepare(options) {
    await loadCodeFor(options);
    print = await printerFor(analyserFor(options), options);
  },
  // The bytes are copied back, for the reason given at `allowFreeing` in support/heap.ts.
  run: (lines) => [...print(lines)],
} satisfies JobRunner<PrintOptions, Lines, Piece[]>);
