import type { Analyser } from '../analyser/analyser.js';
import type { BarredWord } from '../corpus/barred.js';
import { Corpus, type Message } from '../corpus/corpus.js';
import { type GenerateOptions, makeSentences } from '../corpus/markov/generate.js';
import {
  type Likelihood,
  likelihoodOf,
  type Prediction,
  predictNext,
  type QueryOptions,
} from '../corpus/markov/probability.js';
import { seededRandom } from '../corpus/markov/random.js';
import { countNgrams } from '../corpus/ngram/count.js';
import type { NgramOptions } from '../corpus/ngram/options.js';
import type { NgramRow } from '../corpus/ngram/table.js';
import { countTexts } from '../corpus/ngram/texts.js';
import type { Unit } from '../corpus/ngram/units.js';
import { loadAnalyser } from '../models/load.js';
import { atOnce } from '../support/work.js';

export type { Candidate, Step } from '../corpus/markov/probability.js';
export { UnknownWordError } from '../corpus/markov/topic.js';
export type {
  BarredWord,
  GenerateOptions,
  Likelihood,
  Message,
  NgramOptions,
  NgramRow,
  Prediction,
  QueryOptions,
  Unit,
};
export { Corpus };

/** Analyses and indexes messages. The corpus takes more with `add`, and forgets with `remove`. */
export function learn(
  messages: Iterable<string | Message>,
  analyser: Analyser = loadAnalyser(),
): Corpus {
  return Corpus.of(analyser, typeof messages === 'string' ? [messages] : messages);
}

/** A new sentence. Throws a UserError that says why, where the corpus gives none. */
export function generate(
  corpus: Corpus,
  options: Omit<GenerateOptions, 'mayCopy' | 'strict'> & { readonly seed?: number } = {},
): string {
  const random = options.seed === undefined ? Math.random : seededRandom(options.seed);
  return atOnce(makeSentences(corpus, options, 1, random))[0].text;
}

/** P(text) from BOS through EOS, with each step's counts and a smoothed perplexity. */
export function probability(corpus: Corpus, text: string, options?: QueryOptions): Likelihood {
  return atOnce(likelihoodOf(corpus, text, options));
}

/** The words that may follow a text, likeliest first. */
export function nextWords(
  corpus: Corpus,
  text: string,
  options?: QueryOptions & { readonly top?: number },
): Prediction {
  return atOnce(predictNext(corpus, text, options));
}

export interface Ngrams {
  readonly n: number;
  readonly unit: Unit;
  readonly total: number;
  /** With `top` on a large corpus it is counted when first read, which takes longer than the rows did. */
  readonly distinct: number;
  readonly rows: readonly NgramRow[];
}

/** The n-grams of a text, of several messages, or of a corpus: every row, unless `top` is given. */
export function ngrams(
  source: string | Iterable<string> | Corpus,
  options: NgramOptions & { readonly top?: number; readonly analyser?: Analyser } = {},
): Ngrams {
  const analyser = (): Analyser => options.analyser ?? loadAnalyser();
  const { top: rows = Infinity } = options;
  const table = atOnce(
    source instanceof Corpus
      ? countNgrams(source, { ...options, rows })
      : countTexts(typeof source === 'string' ? [source] : source, options, analyser),
  );
  const { n, unit, total, distinct } = table;
  const top = atOnce(table.take(rows));
  if (distinct !== undefined) return { n, unit, total, distinct, rows: top };
  return {
    n,
    unit,
    total,
    get distinct() {
      return atOnce(table.countDistinct());
    },
    rows: top,
  };
}
