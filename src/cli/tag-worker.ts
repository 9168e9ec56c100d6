import type { JobRunner } from '../support/every-core.js';
import { ownMemoryOf } from '../support/heap.js';
import { handOver, serveCalls } from '../support/workers.js';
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
  run(lines) {
    const pieces = [...print(lines)];
    handOver(
      pieces,
      pieces.flatMap((piece) => ('problem' in piece ? [] : ownMemoryOf(piece))),
    );
    return pieces;
  },
} satisfies JobRunner<PrintOptions, Lines, Piece[]>);
