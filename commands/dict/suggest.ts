import { MAX_WORD_LENGTH } from '../../src/analyser/dictionary/user-word.js';
import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { frequentUnknownWords } from '../../src/corpus/frequent-words.js';
import { UserError } from '../../src/support/errors.js';
import { inSlices } from '../../src/support/work.js';
import { columns, suggest as wording } from './wording.js';

const SUGGESTIONS = 10;
/** Most candidates may be passed over. */
const CANDIDATES = 200;
/** What the analyser guesses in hiragana is a scrap of some other word, and a repeated kana is a cry. */
const NO_WORD = /^[ぁ-ゖー]{1,2}$|^[ァィゥェォッャュョー]|^(.)[ーッ]*(?:\1[ーッ]*){2,}$|ーー/;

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
    // A known word is sometimes guessed all the same, where its own class does not fit.
    const isKnownAlone = (word: string): boolean => {
      const [first] = corpus.analyser.tokenize(word);
      return first.known && first.surface === word;
    };
    const unknown = frequentUnknownWords(corpus, { limit: CANDIDATES, barredWords });
    const words = (await inSlices(unknown))
      .filter(({ word }) => !added.has(word) && word.length <= MAX_WORD_LENGTH)
      .filter(({ word }) => !NO_WORD.test(word) && !isKnownAlone(word))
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
