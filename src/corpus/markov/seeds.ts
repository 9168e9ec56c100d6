import type { Occurrences } from '../occurrences.js';
import { BOUNDARY, NONE } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { Part } from './flags.js';
import { below } from './random.js';
import { isNoun } from './roles.js';
import { Sentence } from './sentence.js';
import type { Materials } from './style.js';
import type { Piece } from './walk.js';

/** A sentence in the making. The words from `from` up to `to` were asked for, and must stay. */
export interface Draft {
  readonly sentence: Sentence;
  readonly from: number;
  readonly to: number;
  /** The kinds of turn made so far, a bit for each. */
  readonly turns: number;
}

/** Gives the written words around a position. */
export type Reader = (position: number) => Sentence;

/** Most heads end at or just before one of these, and most short messages hold none. */
const PARTICLES = ['は', 'が', 'を', 'も', 'に', 'の', 'って', 'とか', 'ので', 'けど'];
const DRAWS = 16;

/** Draws the written sentences that walks begin with. */
export class Seeds {
  private readonly particles: Occurrences[];
  private readonly count: number;

  constructor(
    private readonly chain: MarkovChain,
    private readonly materials: Materials,
  ) {
    const words = PARTICLES.map((particle) => chain.stream.vocabulary.find(particle));
    this.particles = words.filter((word) => word !== NONE).map((word) => chain.findWord(word));
    this.count = this.particles.reduce((sum, { count }) => sum + count, 0);
  }

  /** One with a particle. `isPicky` asks for a noun before that, and a word that describes the noun. */
  withParticle(isPicky: boolean): Draft | undefined {
    const { syntax, random } = this.materials;
    for (let drawn = 0; drawn < DRAWS && this.count > 0; drawn++) {
      let rank = below(this.count, random);
      let at = 0;
      while (rank >= this.particles[at].count) rank -= this.particles[at++].count;
      const position = this.particles[at].at(rank);
      if (!isPicky || this.followsDescribedNoun(position))
        return whole(syntax.sentenceAt(position));
    }
    return undefined;
  }

  /** In any language. */
  anywhere(read: Reader): Draft {
    const { stream, random } = this.materials;
    const starts = this.chain.findWord(BOUNDARY);
    const start = starts.at(below(starts.count, random));
    const tokens = stream.endOf(stream.messageAt(start)) - start - 1;
    return whole(read(start + 1 + below(tokens, random)));
  }

  /** The given words, with what stood before the first and after the last. */
  around(given: readonly Piece[], read: Reader): Draft {
    const { syntax } = this.materials;
    const own = given.map(({ position }) => position);
    const [first, last] = [own[0], own[own.length - 1]];
    let sentence = read(first);
    const from = first - sentence.positions[0];
    if (own.some((position, at) => sentence.positions[from + at] !== position)) {
      const after = read(last).positions.filter((position) => position > last);
      const positions = [...sentence.positions.slice(0, from), ...own, ...after];
      sentence = new Sentence(
        positions,
        positions.map((position) => syntax.roleAt(position)),
      );
    }
    return { sentence, from, to: from + own.length, turns: 0 };
  }

  private followsDescribedNoun(position: number): boolean {
    const { syntax } = this.materials;
    if (syntax.roleAt(position - 1).part !== Part.Thing) return false;
    const before = syntax.roleAt(position - 2);
    const describer = isNoun(before) ? syntax.roleAt(position - 3) : before;
    return describer.attributive || (describer.closing && !describer.final);
  }
}

function whole(sentence: Sentence): Draft {
  return { sentence, from: Infinity, to: -Infinity, turns: 0 };
}
