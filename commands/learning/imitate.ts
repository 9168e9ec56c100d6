import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { ON_OFF } from '../../src/bot/values.js';
import { imitate as wording } from './wording.js';

export const imitate = defineCommand({
  name: 'markov imitate',
  japaneseName: 'ものまね許可',
  description: wording.description,
  example: 'off',
  options: {
    allow: {
      type: 'choice',
      choices: ON_OFF,
      default: 'on',
      japaneseName: '許可',
      description: wording.allow,
      positional: true,
    },
  },
  private: true,
  async run({ allow }, { controls, say }) {
    await controls().allowImitation(allow === 'on');
    return plainReply(say(wording[allow]));
  },
});
