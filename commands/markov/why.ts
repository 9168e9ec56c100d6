import { defineCommand } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { probability } from '../../src/bot/wording/numbers.js';
import { likelihoodOf } from '../../src/corpus/markov/probability.js';
import { inSlices } from '../../src/support/work.js';
import { historyOf } from './generate.js';
import { orderOption } from './options.js';
import { arrow, stepColumns, stepRow } from './steps.js';
import { generate, why as wording } from './wording.js';

const RIVALS_SHOWN = 2;

/** It is given the sentences and not their seed, which gives others once somebody has spoken. */
export const why = defineCommand({
  name: 'why',
  japaneseName: 'なんで',
  description: wording.description,
  buttonOnly: true,
  private: true,
  options: {
    text: {
      type: 'text',
      japaneseName: '文',
      description: wording.text,
      required: true,
      maxLength: 20_000,
    },
    user: { type: 'member', japaneseName: 'メンバー', description: generate.user },
    order: orderOption,
  },

  async run({ text, user, order }, request) {
    const { corpus, barredWords } = await historyOf(request, user);
    const blocks: Block[] = [];
    for (const sentence of text.split('\n')) {
      const { steps, ...odds } = await inSlices(
        likelihoodOf(corpus, sentence, { order, author: user, barredWords }),
      );
      const rows = steps.flatMap((step) => [
        stepRow(arrow(step), step.count, step.total),
        ...step.rivals
          .slice(0, RIVALS_SHOWN)
          .map((rival) => stepRow(`  └ ${rival.word}`, rival.count, step.total)),
      ]);
      blocks.push(
        { kind: 'speech', text: sentence },
        { kind: 'text', text: `P = ${probability(odds.probability, odds.logProbability)}` },
        { kind: 'table', columns: stepColumns(request), rows },
      );
    }
    return { blocks: [...blocks, { kind: 'note', text: request.say(wording.legend) }] };
  },
});
