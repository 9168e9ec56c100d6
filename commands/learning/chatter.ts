import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { chatter as wording } from './wording.js';

export const chatter = defineCommand({
  name: 'markov chatter',
  japaneseName: 'おしゃべり',
  description: wording.description,
  example: '5',
  options: {
    chance: {
      type: 'integer',
      min: 0,
      max: 100,
      japaneseName: '確率',
      description: wording.chance,
      positional: true,
    },
  },
  requires: 'channel-manager',
  private: true,
  async run({ chance }, { controls, say }) {
    if (chance !== undefined) await controls().setChatter(chance / 100);
    return plainReply(
      say(wording.setting(chance ?? Math.round((await controls().chatter()) * 100))),
    );
  },
});
