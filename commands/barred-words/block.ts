import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { fold } from '../../src/corpus/fold.js';
import { UserError } from '../../src/support/errors.js';
import { wordOption } from '../word-option.js';
import { block as wording } from './wording.js';

export const block = defineCommand({
  name: 'markov block',
  japaneseName: '禁止語',
  description: wording.description,
  example: 'ネタバレ',
  options: {
    word: { ...wordOption, description: wording.word },
  },
  requires: 'channel-manager',
  private: true,
  async run({ word }, { controls, say }) {
    if (word !== undefined) {
      if (fold(word) === '') throw new UserError(wording.empty);
      const isNew = await controls().block(word);
      return plainReply(say(isNew ? wording.done(word) : wording.already(word)));
    }
    const rows = (await controls().barredWords()).map((barred) => [barred]);
    if (rows.length === 0) return plainReply(say(wording.none));
    return { blocks: [{ kind: 'table', columns: [{ title: say(wording.column) }], rows }] };
  },
});
