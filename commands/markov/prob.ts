import { defineCommand } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { probability as decimal, whole } from '../../src/bot/wording/numbers.js';
import { type Likelihood, likelihoodOf } from '../../src/corpus/markov/probability.js';
import { inSlices } from '../../src/support/work.js';
import { orderOption, sentenceOption } from './options.js';
import { arrow, stepColumns, stepRow } from './steps.js';
import { prob as wording } from './wording.js';

/** Odds longer than this say less than the decimal does. */
const MAX_ODDS = 1_000_000;

export const prob = defineCommand({
  name: 'markov prob',
  japaneseName: '確率',
  description: wording.description,
  example: '猫が好き',
  options: {
    text: { ...sentenceOption, description: wording.text },
    order: orderOption,
  },

  async run({ text, order }, request) {
    const { say } = request;
    const { corpus, barredWords } = await request.history();
    const likelihood = await inSlices(likelihoodOf(corpus, text, { order, barredWords }));
    const { steps, perplexity } = likelihood;
    const unseen = steps.filter((step) => step.count === 0);
    const cause: Block[] = unseen
      .slice(0, 1)
      .map((step) => ({ kind: 'text', text: say(wording.zero(arrow(step), unseen.length - 1)) }));
    return {
      blocks: [
        { kind: 'heading', text: `P = ${spell(likelihood)}` },
        ...cause,
        {
          kind: 'table',
          columns: stepColumns(request),
          rows: steps.map((step) => stepRow(arrow(step), step.count, step.total)),
        },
        { kind: 'note', text: say(wording.perplexity(whole(Number(perplexity.toFixed(2))))) },
      ],
      data: { ...likelihood, steps: steps.map(({ rivals, ...step }) => step) },
    };
  },
});

/** `1/256 = 0.003906` where the odds are whole and short. */
function spell({ probability, logProbability }: Likelihood): string {
  const odds = Math.round(1 / probability);
  const isUnitFraction = odds > 1 && odds <= MAX_ODDS && Math.abs(odds * probability - 1) < 1e-12;
  return (isUnitFraction ? `1/${odds} = ` : '') + decimal(probability, logProbability);
}
