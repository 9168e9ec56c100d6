import { defineCommand } from '../../src/bot/command.js';
import { percent, whole } from '../../src/bot/wording/numbers.js';
import { predictNext } from '../../src/corpus/markov/probability.js';
import { wording as failures } from '../../src/corpus/markov/wording.js';
import { inSlices } from '../../src/support/work.js';
import { fromOption, noteBlocks, openSource } from '../source.js';
import { corpusOption, linesOf, orderOption, sentenceOption } from './options.js';
import { columns, next as wording } from './wording.js';

export const next = defineCommand({
  name: 'markov next',
  japaneseName: '次の語',
  description: wording.description,
  example: '今日は',
  anywhere: true,
  options: {
    text: { ...sentenceOption, description: wording.text },
    order: orderOption,
    top: {
      type: 'integer',
      japaneseName: '件数',
      description: wording.top,
      min: 1,
      max: 200,
      operatorMax: Number.MAX_SAFE_INTEGER,
      default: 10,
    },
    from: fromOption,
    corpus: corpusOption,
  },

  async run({ text, order, top, from, corpus: own }, request) {
    const { say } = request;
    const { corpus, barredWords, notes } = await openSource(request, { from, texts: linesOf(own) });
    const data = await inSlices(predictNext(corpus, text, { order, top, barredWords }));
    const { context, total, candidates, unknown } = data;
    if (total === 0) {
      const reason = unknown
        ? failures.unknownWord(unknown.word, unknown.near, false)
        : wording.unseen(context);
      return { private: true, blocks: [{ kind: 'text', text: say(reason) }], data };
    }
    const isCut = candidates.reduce((sum, { count }) => sum + count, 0) < total;
    return {
      blocks: [
        { kind: 'heading', text: say(wording.heading(context)) },
        {
          kind: 'table',
          columns: [
            { title: say(columns.word), maxWidth: 20 },
            { title: say(columns.count), align: 'right' },
            { title: say(columns.probability), align: 'right' },
          ],
          rows: candidates.map(({ word, count, probability }) => [
            word,
            whole(count),
            percent(probability),
          ]),
        },
        { kind: 'note', text: say(wording.basis(total, isCut ? candidates.length : undefined)) },
        ...noteBlocks(notes, request),
      ],
      data,
    };
  },
});
