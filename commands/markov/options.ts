import type { Option } from '../../src/bot/command.js';
import { MAX_ORDER } from '../../src/corpus/markov/chain.js';
import { below } from '../../src/corpus/markov/random.js';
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

export const corpusOption = {
  type: 'text',
  japaneseName: 'コーパス',
  description: wording.corpus,
  maxLength: 6000,
} as const satisfies Option;

/** Each line of `corpus:` is a message, as in a file. */
export function linesOf(corpus: string | undefined): string[] | undefined {
  return corpus?.split(/\r\n?|\n/);
}

export const seedOption = {
  type: 'integer',
  japaneseName: 'シード',
  description: wording.generate.seed,
  min: 0,
  max: Number.MAX_SAFE_INTEGER,
} as const satisfies Option;

/** Short enough to type again on a phone. */
export function chosenSeed(): number {
  return below(1_000_000, Math.random);
}

/** Set by the button under an answer that leads with what members care about. */
export const exactOption = {
  type: 'flag',
  japaneseName: '詳細',
  description: wording.exact,
  buttonOnly: true,
} as const satisfies Option;
