import { MAX_WORD_LENGTH } from '../../src/analyser/dictionary/user-word.js';
import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { frequentUnknownWords } from '../../src/corpus/frequent-words.js';
import { UserError } from '../../src/support/errors.js';
import { inSlices } from '../../src/support/work.js';
import { columns, suggest as wording } from './wording.js';

const SUGGESTIONS = 10;

export const suggest = defineCommand({
  name: 'dict suggest',
  japaneseName: '候補',
  description: wording.description,
  options: {},
  private: true,
  async run(_, { caller, controls, history, say }) {
    if (!(await caller.inPublic())) throw new UserError(wording.publicOnly);
    const { corpus, barredWords } = await history();
    // A word just added is still unknown to a corpus that waits to be analysed again.
    const added = new Set((await controls().words()).map(({ word }) => word));
    const unknown = frequentUnknownWords(corpus, { limit: SUGGESTIONS * 3, barredWords });
    const words = (await inSlices(unknown))
      .filter(({ word }) => !added.has(word) && word.length <= MAX_WORD_LENGTH)
      .slice(0, SUGGESTIONS);
    if (words.length === 0) return plainReply(say(wording.none));
    return {
      blocks: [
        { kind: 'heading', text: say(wording.heading) },
        {
          kind: 'table',
          columns: [{ title: say(columns.word) }, { title: say(columns.count), align: 'right' }],
          rows: words.map(({ word, count }) => [word, String(count)]),
        },
        { kind: 'note', text: say(wording.how) },
      ],
      buttons: words.map(({ word }) => ({
        label: `＋ ${word}`,
        command: 'dict add',
        values: { word },
      })),
    };
  },
});
