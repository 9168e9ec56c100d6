import type { Suggest } from '../src/bot/command.js';
import { MAX_SUGGESTIONS } from '../src/bot/suggestions.js';
import { completions } from '../src/corpus/completions.js';
import { inSlices } from '../src/support/work.js';
import { openSource } from './source.js';

/** Offers the words of the messages that the command would answer from. */
export const suggestWords: Suggest = async (typed, request, values) => {
  const own = values.corpus ?? values.text;
  const texts = own === undefined ? undefined : [String(own)];
  const from = values.from === 'channel' || values.from === 'server' ? values.from : undefined;
  const { corpus, barredWords } = await openSource(request, { texts, from });
  return inSlices(completions(corpus, typed.trim(), { limit: MAX_SUGGESTIONS, barredWords }));
};
