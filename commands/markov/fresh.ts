import type { Corpus } from '../../src/corpus/corpus.js';
import {
  type Generated,
  type GenerateOptions,
  makeSentences,
} from '../../src/corpus/markov/generate.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { hashOf } from '../../src/corpus/mix.js';
import type { Work } from '../../src/support/work.js';
import { chosenSeed } from './options.js';

const REMEMBERED = 100;
/** The very last sentence is avoided for longer than the others are. */
const MAX_SEEDS = { recent: 8, last: 16 };

/** Hashes, so that no text outlives its messages. */
const shown = new WeakMap<Corpus, number[]>();

/**
 * Makes sentences from the given seed. Without one it picks a seed, and picks again while that gives
 * what the channel has just seen, as a small history often would.
 */
export function* makeFresh(
  corpus: Corpus,
  options: GenerateOptions,
  count: number,
  given: number | undefined,
): Work<{ made: Generated[]; seed: number }> {
  const recent = shown.get(corpus) ?? [];
  for (let seeds = 1; ; seeds++) {
    const seed = given ?? chosenSeed();
    const made = yield* makeSentences(corpus, options, count, seededRandom(seed));
    if (count > 1) return { made, seed };
    // Another ending does not make it another sentence.
    const hash = hashOf(made[0].text.replace(/[よねなー〜～\p{P}\p{S}]+$/u, ''));
    const maxSeeds = hash === recent[0] ? MAX_SEEDS.last : MAX_SEEDS.recent;
    if (given === undefined && recent.includes(hash) && seeds < maxSeeds) continue;
    shown.set(corpus, [hash, ...recent].slice(0, REMEMBERED));
    return { made, seed };
  }
}
