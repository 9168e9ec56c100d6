import { defineCommand, type Option } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { parseChance } from './values.js';
import { chatter as wording } from './wording.js';

/** Text, so that 0.5 and 0.5% are both taken. */
export const chanceOption = {
  type: 'text',
  maxLength: 20,
  japaneseName: '確率',
  description: wording.chance,
} as const satisfies Option;

export const chatter = defineCommand({
  name: 'markov chatter',
  japaneseName: 'おしゃべり',
  description: wording.description,
  example: '0.5',
  options: { chance: { ...chanceOption, positional: true } },
  requires: 'channel-manager',
  private: true,
  async run({ chance }, { controls, say }) {
    const { settings } = controls();
    if (chance !== undefined) await settings.setChatter(parseChance(chance));
    const { chatter, coolDownMinutes } = await settings.read();
    return plainReply(say(wording.setting(chatter, coolDownMinutes)));
  },
});
