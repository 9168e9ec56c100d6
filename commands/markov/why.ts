import { defineCommand, type Request } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { probability } from '../../src/bot/wording/numbers.js';
import { type Likelihood, likelihoodOf } from '../../src/corpus/markov/probability.js';
import { borrowedStretches } from '../../src/corpus/markov/stretches.js';
import { inSlices } from '../../src/support/work.js';
import { fromOption, noteBlocks, openSource } from '../source.js';
import { SEPARATOR } from '../verse.js';
import { corpusOption, exactOption, linesOf, orderOption, seedOption } from './options.js';
import { arrow, rarestStep, stepColumns, stepRow } from './steps.js';
import { exact as exactLabel, generate, why as wording } from './wording.js';

const RIVALS_SHOWN = 2;

/** It is given the sentences, since their seed gives others once somebody has spoken. */
export const why = defineCommand({
  name: 'why',
  japaneseName: 'なんで',
  description: wording.description,
  buttonOnly: true,
  anywhere: true,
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
    corpus: corpusOption,
    from: fromOption,
    seed: seedOption,
    exact: exactOption,
  },

  async run(values, request) {
    const { say } = request;
    const { text, user, order, seed } = values;
    const exact = values.exact || values.corpus !== undefined;
    const {
      corpus,
      barredWords,
      notes: origin,
    } = await openSource(request, {
      user,
      from: values.from,
      texts: linesOf(values.corpus),
    });
    const options = { order, author: user, barredWords };
    const blocks: Block[] = [];
    for (const sentence of text.split('\n')) {
      const likelihood = await inSlices(likelihoodOf(corpus, sentence, options));
      if (blocks.length > 0) blocks.push(SEPARATOR);
      if (exact) {
        blocks.push({ kind: 'speech', text: sentence }, ...figures(likelihood, request));
        continue;
      }
      const stretches = await inSlices(borrowedStretches(corpus, sentence, options));
      const rarest = rarestStep(likelihood.steps);
      const story = [wording.stitched(stretches.length), ...(rarest ? [wording.leap(rarest)] : [])];
      blocks.push(
        { kind: 'speech', text: stretches.join(' ／ ') },
        { kind: 'speech', text: story.map(say).join('\n') },
      );
    }
    blocks.push(...noteBlocks(origin, request));
    if (exact) {
      const notes = [say(wording.legend), ...(seed === undefined ? [] : [`seed:${seed}`])];
      return { blocks: [...blocks, { kind: 'note', text: notes.join('\n') }] };
    }
    return {
      blocks: [...blocks, { kind: 'note', text: say(wording.method) }],
      buttons: [{ label: say(exactLabel), command: 'why', values: { ...values, exact: true } }],
    };
  },
});

function figures({ steps, ...odds }: Likelihood, request: Request): Block[] {
  const rows = steps.flatMap((step) => [
    stepRow(arrow(step), step.count, step.total),
    ...step.rivals
      .slice(0, RIVALS_SHOWN)
      .map((rival) => stepRow(`  └ ${rival.word}`, rival.count, step.total)),
  ]);
  return [
    { kind: 'text', text: `P = ${probability(odds.probability, odds.logProbability)}` },
    { kind: 'table', columns: stepColumns(request), rows },
  ];
}
