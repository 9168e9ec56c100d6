import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { matching } from '../../src/bot/suggestions.js';
import { UserError } from '../../src/support/errors.js';
import { wordOption } from '../word-option.js';
import { remove as wording } from './wording.js';

export const remove = defineCommand({
  name: 'dict remove',
  japaneseName: '削除',
  description: wording.description,
  example: '沼る',
  options: {
    word: {
      ...wordOption,
      description: wording.word,
      required: true,
      suggest: async (typed, { controls }) =>
        matching((await controls().words()).map(({ word }) => word).reverse(), typed),
    },
  },
  requires: 'server-manager',
  private: true,
  async run({ word }, { controls, say }) {
    if (!(await controls().removeWord(word))) throw new UserError(wording.unknown(word));
    return plainReply(say(wording.done(word)));
  },
});
