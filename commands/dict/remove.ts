import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { remove as wording } from '../../src/bot/wording/dict.js';
import { MAX_WORD_LENGTH } from '../../src/core/dictionary/user-word.js';
import { UserError } from '../../src/core/errors.js';

export const remove = defineCommand({
  name: 'dict remove',
  japaneseName: '削除',
  description: wording.description,
  example: '沼る',
  options: {
    word: {
      type: 'text',
      maxLength: MAX_WORD_LENGTH,
      japaneseName: '単語',
      description: wording.word,
      required: true,
      positional: true,
    },
  },
  requires: 'server-manager',
  private: true,
  async run({ word }, { controls, say }) {
    if (!(await controls().removeWord(word))) throw new UserError(wording.unknown(word));
    return plainReply(say(wording.done(word)));
  },
});
