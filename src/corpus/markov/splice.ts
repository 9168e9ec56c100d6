import { BOUNDARY, NONE } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { type Fit, finishingFit, passingFit } from './fit.js';
import { isWellFormed } from './form.js';
import { type Half, halfAt, halvesOf, join, jointsUnder } from './halves.js';
import { below } from './random.js';
import type { Draft, Reader, Seeds } from './seeds.js';
import { canJoin, hasHope, looksLikeMatch } from './sense.js';
import type { Materials, Standard, Style } from './style.js';
import { draw, type Piece, pieceAt, type Side } from './walk.js';

/** How many halves of one draft are tried, since a draft costs more to find than a turn does to try. */
const HALVES_TRIED = 3;

/**
 * A walk in which every step is one of the chain's, but which turns only at joints. It takes a
 * written sentence, and swaps its head or its tail for that of another with the same word at the joint.
 */
export class Splicer {
  private readonly read: Reader;

  constructor(
    private readonly chain: MarkovChain,
    private readonly materials: Materials,
    private readonly seeds: Seeds,
    private readonly style: Style,
    private readonly standard: Standard,
  ) {
    const { syntax } = materials;
    this.read = (position) =>
      standard.runsOn ? syntax.stretchAt(position) : syntax.sentenceAt(position);
  }

  /** One attempt at a sentence that holds the given words. */
  attempt(given: readonly Piece[]): Piece[] | undefined {
    const seed = this.seed(given);
    const draft = seed && this.splice(seed);
    if (!draft) return undefined;
    const pieces = draft.sentence.positions.map((position) =>
      pieceAt(this.materials.stream, position),
    );
    for (let at = 1; at < given.length; at++) {
      pieces[draft.from + at] = { ...pieces[draft.from + at], spaced: given[at].spaced };
    }
    return pieces;
  }

  private seed(given: readonly Piece[]): Draft | undefined {
    const { grammar, isPicky = false } = this.standard;
    if (given.length > 0) return this.seeds.around(given, this.read);
    return grammar === 'none' ? this.seeds.anywhere(this.read) : this.seeds.withParticle(isPicky);
  }

  /** Makes some turns freely, and then one that finishes the text. Where none does, it turns once more. */
  private splice(seed: Draft): Draft | undefined {
    const { maxTurns } = this.standard;
    if (maxTurns === 0) return seed;
    const least = 1 + below(maxTurns, this.materials.random);
    let draft: Draft | undefined = seed;
    for (let turn = 1; draft; turn++) {
      const finished = turn >= least ? this.turn(draft, true) : undefined;
      if (finished || turn === maxTurns) return finished;
      draft = this.turn(draft, false);
    }
    return undefined;
  }

  /** Keeps one half of a draft, and finds it another. */
  private turn(draft: Draft, isLast: boolean): Draft | undefined {
    const { style, standard } = this;
    const halves = halvesOf(draft, standard);
    for (let tried = 0; tried < HALVES_TRIED && halves.length > 0; ) {
      const [kept] = halves.splice(below(halves.length, this.materials.random), 1);
      if (!hasHope(kept, standard)) continue;
      const fit = isLast
        ? finishingFit(kept, style, standard, Math.max(0, draft.to - draft.from))
        : passingFit(kept, style);
      if (!fit || (isLast && !this.couldReachEdge(kept))) continue;
      tried++;
      const turned = this.drawAt(kept, (position) => {
        const other = this.match(kept, position, fit);
        const next = other && join(draft, kept, other);
        return next && (!isLast || this.isFinished(next, kept.side)) ? next : undefined;
      });
      if (turned) return turned;
    }
    return undefined;
  }

  /** Draws other occurrences of the word at a joint and, at a higher order, of those beside it. */
  private drawAt(
    { sentence, joint, side, from, to }: Half,
    pick: (position: number) => Draft | undefined,
  ): Draft | undefined {
    const { chain, materials } = this;
    const first = side < 0 ? joint.at + 1 - chain.order : joint.at;
    if (first < (side < 0 ? from : 0) || first + chain.order > to) return undefined;
    const context = this.wordsAt(sentence.positions.slice(first, first + chain.order));
    return draw(chain, context, opposite(side), materials.random, pick);
  }

  /** The other half at an occurrence. The tests go from the cheapest up: a word or two, the length, a parse. */
  private match(kept: Half, position: number, fit: Fit): Half | undefined {
    const { standard } = this;
    const { syntax } = this.materials;
    const { sentence, joint } = kept;
    if (position === sentence.positions[joint.at]) return undefined;
    if (!looksLikeMatch(syntax, position, kept, standard)) return undefined;
    if (syntax.roleAt(position).shape !== sentence.roles[joint.at].shape) return undefined;
    if (standard.grammar === 'strict' && !syntax.mayGive(position, opposite(kept.side)))
      return undefined;
    const there = this.read(position);
    const at = position - there.positions[0];
    const to = kept.side < 0 ? fit(there, at + 1, there.roles.length) : at + 1;
    if (to === NONE) return undefined;
    const same = jointsUnder(standard, there).find(
      (one) => one.at === at && one.turn === joint.turn,
    );
    const other = same && halfAt(there, same, opposite(kept.side), standard, to);
    if (!other) return undefined;
    if (kept.side < 0) return canJoin(kept, other, standard) ? other : undefined;
    return fit(there, other.from, to) !== NONE && canJoin(other, kept, standard)
      ? other
      : undefined;
  }

  /** At order 1 the kept half alone decides this for its side, before any search. */
  private couldReachEdge({ sentence, from, to, side }: Half): boolean {
    return this.chain.order > 1 || this.reachesEdge(sentence.positions.slice(from, to), side);
  }

  private isFinished({ sentence }: Draft, keptSide: Side): boolean {
    return (
      isWellFormed(sentence, this.standard) &&
      this.reachesEdge(sentence.positions, opposite(keptSide)) &&
      (this.chain.order === 1 || this.reachesEdge(sentence.positions, keptSide))
    );
  }

  /** Whether some message begins as these words do or, on the other side, ends as they do. */
  private reachesEdge(positions: readonly number[], side: Side): boolean {
    if (this.standard.cuts) return true;
    if (positions.length === 0) return false;
    const { chain } = this;
    const { stream, random } = this.materials;
    const isEdge = (position: number): true | undefined =>
      stream.formAt(position + side) === BOUNDARY || undefined;
    const outer = side > 0 ? positions.slice(-chain.order) : positions.slice(0, chain.order);
    if (chain.order === 1 && isEdge(outer[0])) return true;
    return draw(chain, this.wordsAt(outer), side, random, isEdge) === true;
  }

  private wordsAt(positions: readonly number[]): number[] {
    return positions.map((position) => this.materials.stream.wordAt(position));
  }
}

function opposite(side: Side): Side {
  return side < 0 ? 1 : -1;
}
