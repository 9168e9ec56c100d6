import { defineCommand } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { concordance } from '../../src/corpus/ngram/concordance.js';
import { inSlices } from '../../src/support/work.js';
import { openSource } from '../source.js';
import { options, optionsOf } from './query.js';
import { descriptions, context as wording } from './wording.js';

const LINES = 20;

/** It quotes messages, so it is for the caller alone, and names no author. */
export const context = defineCommand({
  name: 'context',
  japaneseName: '用例',
  description: descriptions.context,
  buttonOnly: true,
  anywhere: true,
  private: true,
  options: { ...options, word: { ...options.word, required: true } },

  async run(query, request) {
    const { say } = request;
    const { word = query.word, unit, period } = optionsOf(query);
    const texts = query.text === undefined ? undefined : [query.text];
    const { corpus, barredWords, notes } = await openSource(request, { texts, from: query.from });
    const { total, lines } = await inSlices(
      concordance(corpus, word, { unit, period, limit: LINES, barredWords }),
    );
    return {
      blocks: [
        { kind: 'heading', text: say(wording.heading(query.word)) },
        ...lines.map(
          ({ before, match, after }): Block => ({
            kind: 'speech',
            text: `${before}【${match}】${after}`,
          }),
        ),
        { kind: 'note', text: [wording.count(total, lines.length), ...notes].map(say).join('\n') },
      ],
    };
  },
});
