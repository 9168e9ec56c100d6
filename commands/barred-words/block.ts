import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { UserError } from '../../src/support/errors.js';
import { parseWords, wordListOption } from './word-list.js';
import { block as wording } from './wording.js';

export const block = defineCommand({
  name: 'markov block',
  japaneseName: '禁止語',
  description: wording.description,
  example: 'ネタバレ、犯人',
  options: {
    word: { ...wordListOption, description: wording.word },
  },
  requires: 'channel-manager',
  private: true,
  async run({ word: typed }, { controls, say }) {
    if (typed === undefined) {
      const rows = (await controls().barredWords()).map((barred) => [barred]);
      if (rows.length === 0) return plainReply(say(wording.none));
      return { blocks: [{ kind: 'table', columns: [{ title: say(wording.column) }], rows }] };
    }
    const words = parseWords(typed);
    if (words.length === 0) throw new UserError(wording.empty);
    const added = await controls().block(...words);
    const known = words.filter((word) => !added.includes(word));
    const wasSplitAtSpace = words.some((word) => typed.includes(`${word} `));
    const lines = [
      ...(added.length > 0 ? [wording.done(added)] : []),
      ...(known.length > 0 ? [wording.already(known)] : []),
      ...(words.length > 1 && wasSplitAtSpace ? [wording.phrases] : []),
    ];
    return plainReply(lines.map(say).join('\n'));
  },
});
