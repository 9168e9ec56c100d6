import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { matching } from '../../src/bot/suggestions.js';
import { excerpt } from '../../src/bot/values.js';
import { UserError } from '../../src/support/errors.js';
import { parseWords, wordListOption } from './word-list.js';
import { unblock as wording } from './wording.js';

export const unblock = defineCommand({
  name: 'markov unblock',
  japaneseName: '禁止解除',
  description: wording.description,
  example: 'ネタバレ、犯人',
  options: {
    word: {
      ...wordListOption,
      description: wording.word,
      required: true,
      suggest: async (typed, { controls }) => matching(await controls().barredWords(), typed),
    },
  },
  requires: 'channel-manager',
  private: true,
  async run({ word: typed }, { controls, say }) {
    // A barred phrase can be named as the list shows it, without quotation marks.
    const [phrase] = await controls().unblock(typed);
    if (phrase) return plainReply(say(wording.done([phrase])));

    const words = parseWords(typed);
    const removed = await controls().unblock(...words);
    const unknown = words.filter((word) => !removed.includes(word));
    if (removed.length === 0) throw new UserError(wording.unknown([excerpt(typed)]));
    const lines = [
      wording.done(removed),
      ...(unknown.length > 0 ? [wording.unknown(unknown)] : []),
    ];
    return plainReply(lines.map(say).join('\n'));
  },
});
