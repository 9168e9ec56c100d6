import type { Stream } from '../stream.js';
import { BOUNDARY } from '../vocabulary.js';
import { copyAllowance, MAX_COPIED_WORDS } from './novelty.js';
import { below, type Random } from './random.js';
import type { Standard } from './standards.js';
import type { SentenceState } from './state.js';
import { Gap, type Syntax } from './syntax.js';
import { looksLikeTurn, mayAdd, Turn, turnAt } from './turns.js';
import type { Piece, Side, Walk } from './walk.js';

/** The words of one message from beside the position `from`, up to `to`. There may be none. */
export interface Leg {
  readonly from: number;
  readonly to: number;
  readonly side: Side;
  /** Whether the sentence ends there; on the near side, whether it begins. */
  readonly ends: boolean;
}

/** Has a say in each leg of one walk. `Progress` is whatever it must know of the legs so far. */
export interface Steering<Progress> {
  readonly standard: Standard;
  readonly start: Progress;
  /** Makes a leg end the sentence early, if it should. */
  cut?(progress: Progress, leg: Leg): Leg;
  /** Undefined if the leg will not do. */
  advance(progress: Progress, leg: Leg): Progress | undefined;
  /** The lines to show, or undefined if the walk will not do. */
  finish(pieces: readonly Piece[]): string[] | undefined;
}

/** A leg that the steering has accepted. */
interface Move<Progress> extends Leg {
  readonly progress: Progress;
  /** How many words in a row have then come from its message. */
  readonly run: number;
  /** The kinds of turn made so far, a bit for each. */
  readonly turns: number;
}

type Before<Progress> = Pick<Move<Progress>, 'progress' | 'run' | 'turns'>;

/** The chance of trying a turn first, while reading on would give a copy. */
const TURN_CHANCE = 0.5;
/** With fewer words before a turn, what follows it would be a copy or too short. */
const MIN_HALF = 3;
/** How many legs and turns one walk may try. Without grammar, every word is a leg. */
const BUDGET = { strict: 24, loose: 36, none: 100 };
const ROUGHEST = { strict: Gap.Inside, loose: Gap.Rough, none: Gap.Edge };

/**
 * A walk in which every step is one of the chain's, but which mostly reads on in the message that it
 * is in. It goes in legs from one turning point to the next. There it may move to another occurrence
 * of its context, if grammar allows, and from a dead end it backs up to try another way.
 */
export class SteeredWalk<Progress> {
  private readonly stream: Stream;
  private readonly standard: Standard;
  private budget: number;

  constructor(
    private readonly walk: Walk,
    private readonly steering: Steering<Progress>,
    private readonly syntax: Syntax,
    private readonly random: Random,
  ) {
    this.stream = walk.chain.stream;
    this.standard = steering.standard;
    this.budget = BUDGET[this.standard.grammar];
  }

  /** The lines to show. The walk then holds their words. */
  complete(): string[] | undefined {
    const before = { progress: this.steering.start, run: 1, turns: 0 };
    if (this.walk.pieces.length > 0) return this.grow(-1, before);
    this.walk.begin();
    return this.take(this.opening(before));
  }

  /** Begins with a word that begins some message, but from anywhere that it opens a phrase. */
  private opening(before: Before<Progress>): Move<Progress> | undefined {
    const { walk, stream, syntax } = this;
    const { grammar, cuts } = this.standard;
    const isFree = grammar === 'none';
    const moveFrom = (at: number): Move<Progress> | undefined => {
      const mayOpen = isFree ? syntax.gapBefore(at) === Gap.Edge : syntax.roleAt(at).opens;
      const move = mayOpen && this.move(at - 1, 1, { ...before, run: 0 });
      return move && (isFree || syntax.canOpenAt(at)) ? move : undefined;
    };
    if (cuts)
      return walk.draw(1, (start) =>
        moveFrom(start + 1 + below(stream.lengthAt(start), this.random)),
      );
    if (walk.chain.order > 1 || isFree) return walk.draw(1, (start) => moveFrom(start + 1));
    const [one, other] = [this.firstWord(), this.firstWord()];
    if (one === undefined || other === undefined) return undefined;
    // Otherwise half of all sentences would begin with 私 or 今日.
    const isRarer = stream.vocabulary.wordCount(one) < stream.vocabulary.wordCount(other);
    return walk.drawOf(walk.chain.findWord(isRarer ? one : other), 0, moveFrom);
  }

  private firstWord(): number | undefined {
    return this.walk.draw(1, (start) =>
      this.syntax.roleAt(start + 1).opens ? this.stream.wordAt(start + 1) : undefined,
    );
  }

  private grow(side: Side, before: Before<Progress>): string[] | undefined {
    const { walk } = this;
    const { position } = walk.edge(side);
    const kind = turnAt(this.syntax, position, this.standard);
    const readOn = (): string[] | undefined => this.take(this.move(position, side, before));
    // At a higher order, a turn needs as many words in common.
    if (walk.pieces.length < walk.chain.order || !mayAdd(kind, before.turns, this.standard)) {
      return readOn();
    }
    if (side > 0 && this.standard.maxTurns === 1 && walk.pieces.length <= MIN_HALF) return readOn();
    const turn = (): string[] | undefined => this.take(this.turn(kind, position, side, before));
    return this.wantsTurn(position, side, before.run) ? (turn() ?? readOn()) : (readOn() ?? turn());
  }

  private wantsTurn(position: number, side: Side, run: number): boolean {
    if (this.standard.grammar === 'none') return true;
    if (this.random() >= TURN_CHANCE) return false;
    const rest = this.syntax.wordsAfter(position);
    return side < 0 || run + rest > copyAllowance(this.walk.pieces.length - 1 + rest);
  }

  private turn(
    kind: Turn,
    position: number,
    side: Side,
    before: Before<Progress>,
  ): Move<Progress> | undefined {
    const { walk, syntax, standard } = this;
    const words = walk.pieces.length - 1;
    const turned = {
      progress: before.progress,
      run: Math.min(walk.chain.order, words + 1),
      turns: before.turns | kind,
    };
    // After the only turn, the rest is read to its end. Neither half may then be most of the whole.
    const isOnly = side > 0 && standard.maxTurns === 1;
    if (this.budget-- <= 0) return undefined;
    const balances = (from: number): boolean => {
      if (!isOnly || standard.cuts) return true;
      const rest = syntax.wordsAfter(from);
      return Math.max(before.run, rest + turned.run) <= copyAllowance(words + rest);
    };
    if (standard.grammar === 'none')
      return walk.draw(side, (from) => this.move(from, side, turned));
    const point = { kind, here: position, side, standard };
    let here: SentenceState | undefined;
    // Parsing costs the most, so it comes last.
    return walk.draw(side, (from) => {
      const move =
        looksLikeTurn(syntax, point, from) && balances(from) && this.move(from, side, turned);
      if (!move) return undefined;
      here ??= syntax.stateAt(position);
      const there = syntax.stateAt(from);
      if (!here || !there) return undefined;
      const [first, second] = side > 0 ? [here, there] : [there, here];
      return first.canGoOnAs(second, standard.grammar === 'strict') ? move : undefined;
    });
  }

  /** Makes a move and goes on from there, or else takes it back. */
  private take(move: Move<Progress> | undefined): string[] | undefined {
    if (!move || this.budget-- <= 0) return undefined;
    const { walk } = this;
    const { from, to, side } = move;
    for (let at = from; at !== to; at += side) walk.step(at, side);
    const lines = move.ends ? this.close(move) : this.grow(side, move);
    if (!lines) walk.back(Math.abs(to - from), side);
    return lines;
  }

  private close(move: Move<Progress>): string[] | undefined {
    const { walk, stream } = this;
    const { to, side } = move;
    // The sentence may be over before its message is. Then another message must end in these words.
    const isLast = (from: number): true | undefined =>
      stream.formAt(from + side) === BOUNDARY || undefined;
    if (!(this.standard.cuts || isLast(to) || walk.draw(side, isLast))) return undefined;
    if (side > 0) return this.steering.finish(walk.words);
    walk.begin();
    const lines = this.grow(1, { ...move, run: runAtEnd(walk.words) });
    if (!lines) walk.back(1, side);
    return lines;
  }

  /** The leg that begins beside an occurrence, if it may be taken. */
  private move(
    from: number,
    side: Side,
    { progress, run, turns }: Before<Progress>,
  ): Move<Progress> | undefined {
    const { syntax, standard } = this;
    let to = from;
    let ends = false;
    do {
      // What comes before the opening word is left behind.
      if (run > 0 || to !== from) {
        const right = side > 0 ? to + 1 : to;
        const gap = syntax.gapBefore(right);
        ends = gap === Gap.Edge && !this.readsPast(right);
        if (ends) break;
        if (gap > ROUGHEST[standard.grammar]) return undefined;
      }
      to += side;
    } while (Math.abs(to - from) <= MAX_COPIED_WORDS && turnAt(syntax, to, standard) === Turn.None);
    const whole = { from, to, side, ends };
    const leg = this.steering.cut?.(progress, whole) ?? whole;
    const length = run + Math.abs(leg.to - from);
    const next = length > MAX_COPIED_WORDS ? undefined : this.steering.advance(progress, leg);
    if (next === undefined) return undefined;
    return { from, to: leg.to, side, ends: leg.ends, progress: next, run: length, turns };
  }

  /** Without grammar, a walk may go on into the next sentence, if a mark will show where that begins. */
  private readsPast(edge: number): boolean {
    const { grammar, cuts } = this.standard;
    if (grammar !== 'none' || cuts) return false;
    const isInMessage =
      this.stream.formAt(edge - 1) !== BOUNDARY && this.stream.formAt(edge) !== BOUNDARY;
    return isInMessage && this.syntax.roleAt(edge - 1).symbol;
  }
}

/** How many words at the end stood together in one message. */
function runAtEnd(words: readonly Piece[]): number {
  const last = words.length - 1;
  let run = 1;
  while (run <= last && words[last - run].position + run === words[last].position) run++;
  return run;
}
