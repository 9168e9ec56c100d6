import { BOUNDARY, NONE } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { isWellFormed } from './form.js';
import { type Half, halfAt, join, jointsUnder, runsIn, shorterHeads } from './halves.js';
import { Turn } from './joints.js';
import { copyAllowance, MAX_COPIED_WORDS } from './novelty.js';
import { below } from './random.js';
import { type Draft, type Reader, Seeds } from './seeds.js';
import { canJoin, looksLikeTail } from './sense.js';
import type { Sentence } from './sentence.js';
import type { Materials, Standard, Style } from './style.js';
import { draw, type Piece, pieceAt, type Side } from './walk.js';

/** How many halves of one draft are tried, since a draft costs more to find than a turn does to try. */
const HALVES_TRIED = 3;

/** Where the words of a sentence from `from` up to `to` must end, to do as the other half; else NONE. */
type Fit = (sentence: Sentence, from: number, to: number) => number;

/**
 * A walk in which every step is one of the chain's, but which turns only at joints. It takes a
 * written sentence, and swaps its head or its tail for that of another with the same word at the joint.
 */
export class Splicer {
  private readonly seeds: Seeds;

  constructor(
    private readonly chain: MarkovChain,
    private readonly materials: Materials,
    private readonly style: Style,
  ) {
    this.seeds = new Seeds(chain, materials);
  }

  /** One attempt at a sentence that holds the given words. */
  attempt(given: readonly Piece[], standard: Standard): Piece[] | undefined {
    const { stream } = this.materials;
    const seed = this.seed(given, standard);
    const draft = seed && this.splice(seed, standard);
    if (!draft || !isWellFormed(draft.sentence, standard)) return undefined;
    const { sentence, from } = draft;
    if (!standard.cuts && !(this.reachesEdge(sentence, -1) && this.reachesEdge(sentence, 1)))
      return undefined;
    const pieces = sentence.positions.map((position) => pieceAt(stream, position));
    for (let at = 1; at < given.length; at++)
      pieces[from + at] = { ...pieces[from + at], spaced: given[at].spaced };
    return pieces;
  }

  private seed(given: readonly Piece[], standard: Standard): Draft | undefined {
    const read = this.reader(standard);
    if (given.length > 0) return this.seeds.around(given, read);
    if (standard.grammar === 'none') return this.seeds.anywhere(read);
    return this.seeds.withParticle(standard.isPicky === true);
  }

  private reader({ runsOn }: Standard): Reader {
    const { syntax } = this.materials;
    return (position) => (runsOn ? syntax.stretchAt(position) : syntax.sentenceAt(position));
  }

  /** Makes some turns freely, and then one that finishes the text. Where none does, it turns once more. */
  private splice(seed: Draft, standard: Standard): Draft | undefined {
    const { minTurns = 1, maxTurns } = standard;
    if (maxTurns === 0) return seed;
    const least = minTurns + below(maxTurns - minTurns + 1, this.materials.random);
    let draft: Draft | undefined = seed;
    for (let turn = 1; draft; turn++) {
      const finished = turn >= least ? this.turn(draft, standard, true) : undefined;
      if (finished || turn === maxTurns) return finished;
      draft = this.turn(draft, standard, false);
    }
    return undefined;
  }

  /** Keeps one half of a draft, and finds it another. */
  private turn(draft: Draft, standard: Standard, isLast: boolean): Draft | undefined {
    const { from, to } = draft;
    const halves = this.halvesOf(draft, standard);
    for (let tried = 0; tried < HALVES_TRIED && halves.length > 0; ) {
      const [kept] = halves.splice(below(halves.length, this.materials.random), 1);
      const fit = isLast
        ? this.finishing(kept, standard, Math.max(0, to - from))
        : this.passing(kept);
      if (!fit) continue;
      tried++;
      const other = this.otherHalf(kept, standard, fit);
      if (!other) continue;
      const [head, tail] = kept.side < 0 ? [kept, other] : [other, kept];
      const shift = head.joint.at - head.from - kept.joint.at;
      return {
        sentence: join(head, tail),
        from: from + shift,
        to: to + shift,
        turns: draft.turns | kept.joint.turn,
      };
    }
    return undefined;
  }

  /** Those that hold the words asked for. */
  private halvesOf({ sentence, from, to, turns: made }: Draft, standard: Standard): Half[] {
    const isFirst = made === 0;
    // A new ending alone surprises nobody, and two turns of a kind are noise.
    const turns = standard.turns & ~(standard.grammar === 'strict' ? made || Turn.Ending : 0);
    const halves: Half[] = [];
    for (const joint of jointsUnder(standard, sentence)) {
      if (!(joint.turn & turns)) continue;
      const head = joint.at + 1 >= to && halfAt(sentence, joint, -1, standard);
      if (head)
        halves.push(
          ...[head, ...(standard.cuts ? shorterHeads(head) : [])].filter(
            (half) => half.from <= from,
          ),
        );
      // A tail is quicker to find than a head is, so a walk that is free to choose goes forward first.
      const mayGoBack = (!isFirst || to > from) && joint.at <= from && joint.turn !== Turn.Ending;
      const tail = mayGoBack && halfAt(sentence, joint, 1, standard);
      if (tail) halves.push(tail);
    }
    return halves;
  }

  /** Any turn but the last needs only a head that could begin the text, for the tail may yet change. */
  private passing(kept: Half): Fit | undefined {
    const canBegin = ({ roles }: Sentence, from: number, to: number): boolean =>
      this.style.measure(roles, from, to, -1) >= 0;
    if (kept.side > 0) return (there, from, to) => (canBegin(there, from, to) ? to : NONE);
    return canBegin(kept.sentence, kept.from, kept.to) ? (_there, _from, to) => to : undefined;
  }

  /** The last turn must give a text of the right size, which is not mostly from one message. */
  private finishing(
    { sentence, from, to, side }: Half,
    standard: Standard,
    givenWords: number,
  ): Fit | undefined {
    const { style } = this;
    const size = style.measure(sentence.roles, from, to, side);
    const own = runsIn(sentence, from, to, side);
    const maxRun = MAX_COPIED_WORDS + Math.max(0, givenWords - 1);
    if (side > 0 && !sentence.endsWell && standard.grammar !== 'none') return undefined;
    if (!(size >= standard.minSize / 4 && own.run <= maxRun)) return undefined;
    const otherSide = side < 0 ? 1 : -1;
    const room = style.room(standard, size, givenWords);
    return (there, start, end) => {
      for (let last = end; last > start || last === end; last--) {
        if (otherSide > 0 && standard.grammar !== 'none' && !there.canEndAt(last, start)) continue;
        const more = style.measure(there.roles, start, last, otherSide);
        if (size + more < standard.minSize) return NONE;
        if (more <= room) {
          const { words, run } = runsIn(there, start, last, otherSide);
          if (Math.max(own.run, run) <= copyAllowance(own.words + words, maxRun)) return last;
        }
        if (otherSide < 0 || standard.grammar !== 'strict') break;
      }
      return NONE;
    };
  }

  /** The tests go from the cheapest to the dearest: a word or two, the length, then a parse. */
  private otherHalf(kept: Half, standard: Standard, fit: Fit): Half | undefined {
    const { chain } = this;
    const { stream, syntax, random } = this.materials;
    const { sentence, joint } = kept;
    const side = kept.side < 0 ? 1 : -1;
    const first = side > 0 ? joint.at + 1 - chain.order : joint.at;
    if (first < (side > 0 ? kept.from : 0) || first + chain.order > sentence.roles.length)
      return undefined;
    const context = sentence.positions
      .slice(first, first + chain.order)
      .map((position) => stream.wordAt(position));
    const read = this.reader(standard);
    return draw(chain, context, side, random, (position) => {
      if (position === sentence.positions[joint.at]) return undefined;
      if (syntax.roleAt(position).shape !== sentence.roles[joint.at].shape) return undefined;
      if (side > 0 && !looksLikeTail(syntax, position, joint, standard)) return undefined;
      const there = read(position);
      const at = position - there.positions[0];
      const end = side > 0 ? fit(there, at + 1, there.roles.length) : at + 1;
      if (end === NONE) return undefined;
      const match = jointsUnder(standard, there).find(
        (other) => other.at === at && other.turn === joint.turn,
      );
      const other = match && halfAt(there, match, side, standard);
      if (!other) return undefined;
      if (side > 0)
        return canJoin(kept, { ...other, to: end }, standard) ? { ...other, to: end } : undefined;
      return fit(there, other.from, end) !== NONE && canJoin(other, kept, standard)
        ? other
        : undefined;
    });
  }

  /** Whether some message begins as this sentence does or, on the other side, ends as it does. */
  private reachesEdge({ positions }: Sentence, side: Side): boolean {
    const { stream, random } = this.materials;
    const isEdge = (position: number): true | undefined =>
      stream.formAt(position + side) === BOUNDARY || undefined;
    if (this.chain.order === 1 && isEdge(positions[side > 0 ? positions.length - 1 : 0]))
      return true;
    const words = positions.map((position) => stream.wordAt(position));
    return draw(this.chain, words, side, random, isEdge) === true;
  }
}
