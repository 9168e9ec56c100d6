import { readJsonLines } from '../../support/shared.js';

/** The terminal chat's conversation, which is enough to make sentences from. */
export const sampleTexts: string[] = readJsonLines(
  new URL('../../../data/sample-channel.jsonl', import.meta.url),
).map(({ text }) => text);
