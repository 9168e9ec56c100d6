import { UserError } from '../support/errors.js';
import type { Work } from '../support/work.js';
import type { BarredWord } from './barred.js';
import type { Corpus } from './corpus.js';
import { excerptsOf } from './excerpts.js';
import { type Generated, type GenerateOptions, makeOnFirstOf } from './markov/generate.js';
import type { Random } from './markov/random.js';
import { countNgrams, NoBaselineError } from './ngram/count.js';
import type { NgramRow } from './ngram/table.js';
import type { Period } from './period.js';
import { eachMessage } from './selection.js';

export interface DigestOptions {
  readonly period: Period;
  /** Where the period ends; the present by default. */
  readonly now?: number;
  readonly barredWords?: readonly BarredWord[];
}

/** What a channel has been talking about. */
export interface Digest {
  readonly messages: number;
  readonly authors: number;
  /** Content words that stand out from the messages before the period, if there are any. */
  readonly rising: readonly NgramRow[];
  /** Its most frequent content words. */
  readonly frequent: readonly NgramRow[];
  /** Each on one of those words if it can be, and absent if the history is too small. */
  readonly sentence?: Generated;
  readonly haiku?: Generated;
}

const RISING_WORDS = 5;
const FREQUENT_WORDS = 60;
/** How many words are tried as the topic of the sentence, and of the haiku. */
const TOPICS = 3;

/** Undefined if nobody wrote in the period. */
export function* makeDigest(
  corpus: Corpus,
  options: DigestOptions,
  random: Random,
): Work<Digest | undefined> {
  const { stream } = corpus;
  const authors = new Set<string | undefined>();
  let messages = 0;
  yield* eachMessage(stream, excerptsOf(stream, options).chosen, (_start, _end, message) => {
    messages++;
    authors.add(stream.authorOf(message));
  });
  if (messages === 0) return undefined;
  authors.delete(undefined);

  const counting = { ...options, pos: 'content', sharedOnly: true } as const;
  const frequent = yield* (yield* countNgrams(corpus, counting)).take(FREQUENT_WORDS);
  let rising: NgramRow[] = [];
  try {
    rising = yield* (yield* countNgrams(corpus, { ...counting, sort: 'trend' })).take(RISING_WORDS);
  } catch (error) {
    if (!(error instanceof NoBaselineError)) throw error;
  }

  const topics = [...new Set([...rising, ...frequent].map(({ gram }) => gram))];
  function* make(form: GenerateOptions['form'], first: number): Work<Generated | undefined> {
    const words = topics.slice(first, first + TOPICS);
    const { barredWords } = options;
    const made = yield* makeOnFirstOf(corpus, words, { form, barredWords }, random);
    return made instanceof UserError ? undefined : made;
  }
  const [sentence, haiku] = [yield* make('sentence', 0), yield* make('haiku', 1)];
  return { messages, authors: authors.size, rising, frequent, sentence, haiku };
}
