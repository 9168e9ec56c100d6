import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { forget as wording } from './wording.js';

export const forget = defineCommand({
  name: 'markov forget',
  japaneseName: '消去',
  description: wording.description,
  options: {
    confirmed: {
      type: 'flag',
      japaneseName: '確認',
      description: wording.confirmed,
      buttonOnly: true,
    },
  },
  requires: 'channel-manager',
  private: true,
  async run({ confirmed }, { controls, say }) {
    if (confirmed) return plainReply(say(wording.done(await controls().forget())));
    return {
      ...plainReply(say(wording.question)),
      buttons: [
        {
          label: say(wording.button),
          command: 'markov forget',
          values: { confirmed: true },
          replaces: true,
          danger: true,
        },
      ],
    };
  },
});
