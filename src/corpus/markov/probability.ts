import { UserError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { type BarredWord, BarredWords } from '../barred.js';
import type { Corpus } from '../corpus.js';
import { BOUNDARY, NONE } from '../vocabulary.js';
import { type ChainOptions, MarkovChain } from './chain.js';
import { nearWords } from './lookup.js';
import type { Neighbours } from './neighbours.js';
import { allowedTokens } from './topic.js';
import { wording } from './wording.js';

export interface QueryOptions extends ChainOptions {
  readonly barredWords?: readonly BarredWord[];
}

export interface Candidate {
  /** `EOS` for the end of the message. */
  readonly word: string;
  readonly count: number;
  readonly probability: number;
}

export interface Prediction {
  /** The words that the prediction rests on, padded with `BOS` and parted by spaces. */
  readonly context: string;
  /** How often the context occurs. */
  readonly total: number;
  /** Likeliest first, then by first appearance. */
  readonly candidates: readonly Candidate[];
  /** A word of the context that the corpus lacks, and words like it. */
  readonly unknown?: { readonly word: string; readonly near: readonly string[] };
}

export interface Step {
  /** The context, padded with `BOS` and parted by spaces. */
  readonly from: string;
  readonly to: string;
  /** C(from, to) and C(from). */
  readonly count: number;
  readonly total: number;
  readonly probability: number;
  /** The likeliest of the other words that could have come. */
  readonly rivals: readonly Candidate[];
}

export interface Likelihood {
  readonly probability: number;
  /** Natural; it stays finite where a long text's probability rounds to 0. */
  readonly logProbability: number;
  /** Per step, under Witten-Bell smoothing, so it is finite even where the probability is 0. */
  readonly perplexity: number;
  readonly steps: readonly Step[];
}

const RIVALS = 3;

/** A text laid against the chain: BOS, its words, EOS. */
class ScoredText {
  readonly words: readonly number[];
  readonly labels: readonly string[];
  private readonly distributions = new Map<string, Neighbours>();

  static *open(corpus: Corpus, text: string, options: QueryOptions): Work<ScoredText> {
    const chain = yield* MarkovChain.open(corpus.stream, options);
    if (chain.stream.messageCount === 0) throw new UserError(wording.noHistory);
    return new ScoredText(chain, BarredWords.in(chain.stream, options.barredWords), text);
  }

  private constructor(
    readonly chain: MarkovChain,
    readonly barred: BarredWords,
    text: string,
  ) {
    const surfaces = allowedTokens(chain, barred, text).map((token) => token.surface);
    const { vocabulary } = chain.stream;
    this.words = [BOUNDARY, ...surfaces.map((surface) => vocabulary.find(surface)), BOUNDARY];
    this.labels = ['BOS', ...surfaces, 'EOS'];
  }

  contextBefore(at: number): string {
    const { order } = this.chain;
    return Array.from(
      { length: order },
      (_, back) => this.labels[Math.max(0, at - order + back)],
    ).join(' ');
  }

  /** What follows the `width` words before `at`. */
  *distribution(at: number, width: number): Work<Neighbours> {
    const context = this.words.slice(Math.max(0, at - width), at);
    const name = context.join();
    let distribution = this.distributions.get(name);
    if (!distribution) {
      distribution = yield* this.chain.followers(context);
      this.distributions.set(name, distribution);
    }
    return distribution;
  }

  /** The likeliest words that may be shown at `at`, leaving out one. */
  *candidates(at: number, limit: number, except = NONE): Work<Candidate[]> {
    const { stream, order } = this.chain;
    const followers = yield* this.distribution(at, order);
    const before = this.labels.slice(Math.max(1, at - order), at).join('');
    const candidates: Candidate[] = [];
    for (const { word, count, position } of followers) {
      if (candidates.length === limit) break;
      const surface = stream.vocabulary.surfaces.get(word);
      if (word === except || this.barred.hasForm(stream.formAt(position))) continue;
      if (this.barred.inText(before + surface)) continue;
      candidates.push({
        word: word === BOUNDARY ? 'EOS' : surface,
        count,
        probability: count / followers.total,
      });
      yield;
    }
    return candidates;
  }

  /**
   * Witten-Bell: each context leans on the next shorter one as much as it has distinct followers.
   * Beneath them all is the word's own frequency, with one added for every word and for an unseen one.
   */
  *smoothed(at: number): Work<number> {
    const { vocabulary, tokenCount, messageCount } = this.chain.stream;
    const word = this.words[at];
    const seen = word === NONE ? 0 : vocabulary.wordCount(word);
    let probability = (seen + 1) / (tokenCount + messageCount + vocabulary.size + 2);
    for (let width = 1; width <= Math.min(at, this.chain.order); width++) {
      const followers = yield* this.distribution(at, width);
      const { total } = followers;
      if (total === 0) break;
      const count = followers.find(word)?.count ?? 0;
      probability = (count + followers.size * probability) / (total + followers.size);
    }
    return probability;
  }
}

/** P(W) from BOS through EOS, step by step. */
export function* likelihoodOf(
  corpus: Corpus,
  text: string,
  options: QueryOptions = {},
): Work<Likelihood> {
  const scored = yield* ScoredText.open(corpus, text, options);
  const steps: Step[] = [];
  let smoothedLog = 0;
  for (let at = 1; at < scored.words.length; at++) {
    const word = scored.words[at];
    const followers = yield* scored.distribution(at, scored.chain.order);
    const { total } = followers;
    const count = followers.find(word)?.count ?? 0;
    const rivals = yield* scored.candidates(at, RIVALS, word);
    const probability = count && count / total;
    steps.push({
      from: scored.contextBefore(at),
      to: scored.labels[at],
      count,
      total,
      probability,
      rivals,
    });
    smoothedLog += Math.log(yield* scored.smoothed(at));
  }
  return {
    probability: steps.reduce((product, step) => product * step.probability, 1),
    logProbability: steps.reduce((sum, step) => sum + Math.log(step.probability), 0),
    perplexity: Math.exp(-smoothedLog / steps.length),
    steps,
  };
}

/**
 * From 0 to 1, how usual a text's steps are in the corpus. A step counts in full once it has been
 * seen once in every 20,000 words, so that a large history does not find everything familiar.
 */
export function familiarityOf({ tokenCount }: Corpus, { steps }: Likelihood): number {
  const usual = Math.log1p(Math.max(1, tokenCount / 20_000));
  const scores = steps.map(({ count }) => Math.min(1, Math.log1p(count) / usual));
  return scores.reduce((sum, score) => sum + score, 0) / steps.length;
}

/** P(word | the end of the text), ranked. */
export function* predictNext(
  corpus: Corpus,
  text: string,
  options: QueryOptions & { readonly top?: number } = {},
): Work<Prediction> {
  const scored = yield* ScoredText.open(corpus, text, options);
  const { chain, barred, words, labels } = scored;
  const end = words.length - 1;
  const { total } = yield* scored.distribution(end, chain.order);
  const candidates = yield* scored.candidates(end, options.top ?? Infinity);
  const prediction = { context: scored.contextBefore(end), total, candidates };
  const lacking = words.indexOf(NONE, Math.max(0, end - chain.order));
  if (lacking < 0) return prediction;
  const word = labels[lacking];
  return { ...prediction, unknown: { word, near: yield* nearWords(chain, barred, word) } };
}
