import { defineCommand, type Request } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { excerpt } from '../../src/bot/values.js';
import { probability as decimal, whole } from '../../src/bot/wording/numbers.js';
import {
  familiarityOf,
  type Likelihood,
  likelihoodOf,
} from '../../src/corpus/markov/probability.js';
import { inSlices } from '../../src/support/work.js';
import { fromOption, noteBlocks, openSource } from '../source.js';
import { corpusOption, exactOption, linesOf, orderOption, sentenceOption } from './options.js';
import { arrow, rarestStep, stepColumns, stepRow } from './steps.js';
import { exact as exactLabel, prob as wording } from './wording.js';

/** Odds longer than this say less than the decimal does. */
const MAX_ODDS = 1_000_000;
const NAMED_STEPS = 3;

export const prob = defineCommand({
  name: 'markov prob',
  japaneseName: '確率',
  description: wording.description,
  example: '猫が好き',
  anywhere: true,
  options: {
    text: { ...sentenceOption, description: wording.text },
    order: orderOption,
    from: fromOption,
    corpus: corpusOption,
    exact: exactOption,
  },

  async run(values, request) {
    const { text, order } = values;
    const { corpus, barredWords, notes } = await openSource(request, {
      from: values.from,
      texts: linesOf(values.corpus),
    });
    const likelihood = await inSlices(likelihoodOf(corpus, text, { order, barredWords }));
    const data = { ...likelihood, steps: likelihood.steps.map(({ rivals, ...step }) => step) };
    const origin = noteBlocks(notes, request);
    // Whoever brings a corpus of their own, or uses the command line, has come for the figures.
    if (values.exact || values.corpus !== undefined || request.caller.operator) {
      return { blocks: [...figures(likelihood, request), ...origin], data };
    }
    const familiarity = familiarityOf(corpus, likelihood);
    const more = { ...values, exact: true };
    return {
      blocks: [...verdict(text, likelihood, familiarity, request), ...origin],
      buttons: [
        { label: request.say(exactLabel), command: 'markov prob', values: more, private: true },
      ],
      data,
    };
  },
});

function verdict(
  text: string,
  likelihood: Likelihood,
  familiarity: number,
  { say }: Request,
): Block[] {
  const { steps } = likelihood;
  const unseen = steps.filter((step) => step.count === 0);
  const rarest = rarestStep(steps);
  const odds = oddsOf(likelihood);
  const remarks = [
    wording.seenSteps(steps.length - unseen.length, steps.length),
    unseen.length > 0
      ? wording.unseenSteps(unseen.slice(0, NAMED_STEPS))
      : rarest && wording.rarest(rarest),
    odds === undefined ? undefined : wording.odds(odds),
  ];
  return [
    { kind: 'heading', text: say(wording.familiarity(familiarity)) },
    { kind: 'text', text: say(wording.quoted(excerpt(text))) },
    { kind: 'text', text: remarks.flatMap((remark) => (remark ? [say(remark)] : [])).join('\n') },
  ];
}

function figures(likelihood: Likelihood, request: Request): Block[] {
  const { say } = request;
  const { steps, perplexity, probability, logProbability } = likelihood;
  const odds = oddsOf(likelihood);
  const unseen = steps.filter((step) => step.count === 0);
  const cause: Block[] = unseen
    .slice(0, 1)
    .map((step) => ({ kind: 'text', text: say(wording.zero(arrow(step), unseen.length - 1)) }));
  return [
    {
      kind: 'heading',
      text: `P = ${odds ? `1/${odds} = ` : ''}${decimal(probability, logProbability)}`,
    },
    ...cause,
    {
      kind: 'table',
      columns: stepColumns(request),
      rows: steps.map((step) => stepRow(arrow(step), step.count, step.total)),
    },
    { kind: 'note', text: say(wording.perplexity(whole(Number(perplexity.toFixed(2))))) },
  ];
}

/** 256 for a probability of 1/256, where the odds are whole and short. */
function oddsOf({ probability }: Likelihood): number | undefined {
  const odds = Math.round(1 / probability);
  return odds > 1 && odds <= MAX_ODDS && Math.abs(odds * probability - 1) < 1e-12
    ? odds
    : undefined;
}
