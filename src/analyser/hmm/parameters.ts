import type { Row, Table } from './table.js';

/** The states before a text and after it. */
export const START = 'start';
export const END = 'end';
/** Stands in a row of transitions for every state that the row does not name. */
export const OTHERS = '*';

/** The table of transitions grows with the square of this. */
export const MAX_STATES = 3000;

export interface Form {
  /** Empty where it is the word itself. */
  readonly lemma: string;
  readonly reading: string;
}

/** All that a model file says. Each table has a row for each state. */
export interface Parameters {
  /** P(next state | state). */
  readonly transitions: Table;
  /** P(word | state). */
  readonly words: Table;
  /** P(kind | state), for the words that `words` does not list. See spelling-model.ts. */
  readonly unknown: Table;
  /** P(character | its script), in an unknown word. */
  readonly letters: Row;
  /** By kind: the summed weight of the IPADIC words that share that kind's probability. */
  readonly dictionary: Row;
  /** IPADIC's words that the corpus writes as several, and that are therefore no hint. */
  readonly phrases: Set<string>;
  /** By state: how many tokens its rows were estimated from. */
  readonly counts: Row;
  /** By `formKey`. */
  readonly forms: Map<string, Form>;
}

export function formKey(state: string, word: string): string {
  return `${state} ${word}`;
}
