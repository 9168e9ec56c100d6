import type { Analyser } from '../analyser/analyser.js';
import type { Block } from '../corpus/block.js';
import type { JobRunner } from '../support/every-core.js';
import { serveCalls } from '../support/workers.js';
import { blockOf, type Messages } from './corpus-builder.js';
import { analyserFrom, loadCodeFor, type ModelFlags } from './model-flags.js';

let analyser: Analyser;

serveCalls({
  async prepare(flags) {
    await loadCodeFor(flags);
    analyser = analyserFrom(flags);
  },
  run: (messages) => blockOf(analyser, messages),
} satisfies JobRunner<ModelFlags, Messages, Block>);
