import type { Wording } from '../../support/wording.js';

import type { Morpheme } from '../token.js';

export interface TaggedWord extends Omit<Morpheme, 'known' | 'pronunciation'> {
  readonly surface: string;
}

export interface TaggedSentence {
  /** As it was written. The surfaces spell it, but for blanks. */
  readonly text: string;
  readonly words: readonly TaggedWord[];
}

/** Reports a fault in a line, which is counted from 0. */
export type Fail = (index: number, problem: Wording) => never;

/** Blanks are white space and control characters. No word begins or ends with one. */
export function withoutBlanks(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, '');
}

export function trimBlanks(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').trim();
}
