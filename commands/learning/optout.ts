import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { optOut as wording } from './wording.js';

export const optout = defineCommand({
  name: 'markov optout',
  japaneseName: '学習拒否',
  description: wording.description,
  options: {},
  private: true,
  async run(_, { controls, say }) {
    return plainReply(say(wording.done(await controls().optOut())));
  },
});
