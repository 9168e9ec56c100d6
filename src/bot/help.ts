import { defineCommand } from './command.js';
import { matching } from './suggestions.js';
import * as wording from './wording/help.js';

export const help = defineCommand({
  name: 'help',
  japaneseName: 'ヘルプ',
  description: wording.description,
  anywhere: true,
  private: true,
  options: {
    command: {
      type: 'text',
      japaneseName: 'コマンド',
      description: wording.topic,
      positional: true,
      maxLength: 100,
      suggest: async (typed, { guide }) => matching(guide().topics(), typed),
    },
  },
  run: async ({ command }, { guide }) => guide().about(command),
});
