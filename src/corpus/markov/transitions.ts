import { UserError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { type BarredWord, BarredWords } from '../barred.js';
import type { Corpus } from '../corpus.js';
import { BOUNDARY } from '../vocabulary.js';
import { MarkovChain } from './chain.js';
import type { Neighbour } from './neighbours.js';
import { Topic } from './topic.js';
import { wording } from './wording.js';

export interface Transition {
  /** Undefined for BOS and for EOS, since a member may write those very words. */
  readonly from: string | undefined;
  readonly to: string | undefined;
  /** C(from, to) and C(from). */
  readonly count: number;
  readonly total: number;
}

interface Options {
  readonly limit: number;
  readonly barredWords?: readonly BarredWord[];
}

/** The transitions of the bigram model that may be shown. */
class Transitions {
  static *open(corpus: Corpus, { barredWords }: Options): Work<Transitions> {
    const chain = yield* MarkovChain.open(corpus.stream);
    if (chain.stream.messageCount === 0) throw new UserError(wording.noHistory);
    return new Transitions(chain, BarredWords.in(chain.stream, barredWords));
  }

  private constructor(
    readonly chain: MarkovChain,
    readonly barred: BarredWords,
  ) {}

  /** The strongest on one side of a word, each with the position where it first begins. */
  *beside(word: number, side: 'followers' | 'predecessors', limit: number): Work<Placed[]> {
    const neighbours = yield* this.chain[side]([word]);
    const found: Placed[] = [];
    for (const neighbour of neighbours) {
      if (found.length === limit) break;
      const position = neighbour.position - (side === 'followers' ? 1 : 0);
      if (this.mayShow(position)) found.push(this.at(position, neighbour));
    }
    return found;
  }

  /** From one word to another, if it was written and may be shown. */
  *between(from: number, to: number): Work<Placed[]> {
    const next = (yield* this.chain.followers([from])).find(to);
    return next && this.mayShow(next.position - 1) ? [this.at(next.position - 1, next)] : [];
  }

  private mayShow(position: number): boolean {
    const { stream } = this.chain;
    const forms = [stream.formAt(position), stream.formAt(position + 1)];
    if (forms.some((form) => this.barred.hasForm(form))) return false;
    const text = stream.textOf(position, position + 2);
    return forms.includes(BOUNDARY) || !(this.barred.inText(text) || this.barred.hasPiece(text));
  }

  private at(position: number, { count }: Neighbour): Placed {
    const { stream } = this.chain;
    const [from, to] = [stream.wordAt(position), stream.wordAt(position + 1)];
    const name = (word: number): string | undefined =>
      word === BOUNDARY ? undefined : stream.vocabulary.surfaces.get(word);
    return {
      from: name(from),
      to: name(to),
      count,
      total: this.chain.find([from]).count,
      position,
    };
  }
}

interface Placed extends Transition {
  readonly position: number;
}

/** The `limit` most frequent transitions, in the order of their first appearance. */
export function* strongestTransitions(corpus: Corpus, options: Options): Work<Transition[]> {
  const { limit } = options;
  const transitions = yield* Transitions.open(corpus, options);
  const { vocabulary } = transitions.chain.stream;
  let best = yield* transitions.beside(BOUNDARY, 'followers', limit);
  const floor = (): number => (best.length < limit ? 1 : best[limit - 1].count);
  // No transition is more frequent than its first word, so only the commonest words are counted.
  const counts = new Int32Array(vocabulary.surfaces.size);
  vocabulary.countWords(counts);
  for (let threshold = transitions.chain.stream.tokenCount; ; threshold >>= 1) {
    for (let word = 1; word < counts.length; word++) {
      if (counts[word] < threshold || counts[word] < floor()) continue;
      counts[word] = 0;
      best = [...best, ...(yield* transitions.beside(word, 'followers', limit))]
        .sort((a, b) => b.count - a.count || a.position - b.position)
        .slice(0, limit);
    }
    if (threshold <= floor()) return inOrder(best);
    yield;
  }
}

/** The most frequent transitions into and out of a word or phrase, `limit` on each side. */
export function* transitionsAround(
  corpus: Corpus,
  text: string,
  options: Options,
): Work<{ words: string[]; transitions: Transition[] }> {
  const transitions = yield* Transitions.open(corpus, options);
  const { chain, barred } = transitions;
  const topic = new Topic(chain, barred, text);
  const frequency = (words: readonly number[]): number => chain.find(words.slice(-1)).count;
  const [words] = (topic.exact.length > 0 ? topic.exact : yield* topic.variants())
    .map((phrasing) => phrasing.map(({ word }) => word))
    .sort((a, b) => frequency(b) - frequency(a));
  if (!words) throw yield* topic.unknown(false);
  const surfaces = words.map((word) => chain.stream.vocabulary.surfaces.get(word));
  const found = yield* transitions.beside(words[0], 'predecessors', options.limit);
  for (const [at, word] of words.slice(0, -1).entries()) {
    found.push(...(yield* transitions.between(word, words[at + 1])));
  }
  found.push(...(yield* transitions.beside(words[words.length - 1], 'followers', options.limit)));
  const distinct = new Map(found.map((transition) => [transition.position, transition]));
  return { words: surfaces, transitions: [...distinct.values()].map(withoutPlace) };
}

function inOrder(transitions: readonly Placed[]): Transition[] {
  return transitions.toSorted((a, b) => a.position - b.position).map(withoutPlace);
}

function withoutPlace({ from, to, count, total }: Placed): Transition {
  return { from, to, count, total };
}
