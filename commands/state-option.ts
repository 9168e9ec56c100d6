import type { Option } from '../src/bot/command.js';
import { ON_OFF } from '../src/bot/values.js';

/** Turns a setting on or off. Left out, the command shows which it is. */
export const stateOption = {
  type: 'choice',
  choices: ON_OFF,
  japaneseName: '設定',
  positional: true,
} as const satisfies Partial<Option>;
