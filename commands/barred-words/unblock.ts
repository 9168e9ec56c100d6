import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { UserError } from '../../src/support/errors.js';
import { wordOption } from '../word-option.js';
import { unblock as wording } from './wording.js';

export const unblock = defineCommand({
  name: 'markov unblock',
  japaneseName: '禁止解除',
  description: wording.description,
  example: 'ネタバレ',
  options: {
    word: { ...wordOption, description: wording.word, required: true },
  },
  requires: 'channel-manager',
  private: true,
  async run({ word }, { controls, say }) {
    if (!(await controls().unblock(word))) throw new UserError(wording.unknown(word));
    return plainReply(say(wording.done(word)));
  },
});
