import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { optIn as wording } from './wording.js';

export const optin = defineCommand({
  name: 'markov optin',
  japaneseName: '学習再開',
  description: wording.description,
  options: {},
  private: true,
  async run(_, { controls, say }) {
    return plainReply(say((await controls().optIn()) ? wording.done : wording.already));
  },
});
