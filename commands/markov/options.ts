import type { Option } from '../../src/bot/command.js';
import { MAX_ORDER } from '../../src/corpus/markov/chain.js';
import * as wording from './wording.js';

export const MAX_TEXT_LENGTH = 2000;

export const sentenceOption = {
  type: 'text',
  japaneseName: '文',
  required: true,
  positional: true,
  maxLength: MAX_TEXT_LENGTH,
} as const;

export const orderOption = {
  type: 'integer',
  japaneseName: '次数',
  description: wording.order,
  min: 1,
  max: MAX_ORDER,
  default: 1,
} as const satisfies Option;
