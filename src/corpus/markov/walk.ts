import type { Stream } from '../stream.js';
import { BOUNDARY } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { MAX_COPIED_WORDS } from './novelty.js';
import { below, type Random } from './random.js';

/** A word of a sentence in the making. */
export interface Piece {
  readonly form: number;
  readonly word: number;
  /** Whether white space stood between it and the word before. */
  readonly spaced: boolean;
}

/** Has a say in each step of one walk. Without it, a walk is the exact chain. */
export interface Steering {
  /** Goes on only from where a word had the same sense: the で of 電車で is not the で of 静かで. */
  readonly keepsSense: boolean;
  /** Whether the walk may stop at a form it has accepted, as if a message ended there. */
  stopsAt(form: number): boolean;
  /** Asked about each draw, the boundary included. A draw that it accepts is taken. */
  acceptsBefore(form: number, first: number): boolean;
  acceptsAfter(form: number, last: number): boolean;
}

/** How often a steered step draws before the walk is given up. */
const DRAWS = 24;

const BOS: Piece = { form: BOUNDARY, word: BOUNDARY, spaced: false };

export function pieceAt(stream: Stream, position: number): Piece {
  const form = stream.formAt(position);
  return { form, word: stream.vocabulary.wordOf(form), spaced: stream.vocabulary.isSpaced(form) };
}

/**
 * Walks from the given words back to BOS and on to EOS; given none, from BOS. The result holds no
 * boundary. It is undefined where the steering refused every way on.
 */
export function walk(
  chain: MarkovChain,
  random: Random,
  start: readonly Piece[],
  steering?: Steering,
): Piece[] | undefined {
  const pieces = start.length > 0 ? [...start] : [BOS];
  while (pieces[0].word !== BOUNDARY) {
    const position = step(chain, random, pieces, 'before', steering);
    if (position === undefined) return undefined;
    pieces[0] = { ...pieces[0], spaced: pieceAt(chain.stream, position + 1).spaced };
    const piece = pieceAt(chain.stream, position);
    pieces.unshift(steering?.stopsAt(piece.form) ? BOS : piece);
  }
  for (let last = 0, copied = 0; ; ) {
    const position = step(chain, random, pieces, 'after', steering);
    if (position === undefined) return undefined;
    const piece = pieceAt(chain.stream, position);
    if (piece.word === BOUNDARY) return pieces.slice(1);
    // At a high order most walks follow one message too far, and the guard would only refuse them.
    copied = position === last + 1 ? copied + 1 : Math.min(chain.order + 1, pieces.length);
    if (steering && copied > MAX_COPIED_WORDS) return undefined;
    last = position;
    pieces.push(piece);
    if (steering?.stopsAt(piece.form)) return pieces.slice(1);
  }
}

/** The position of the word to put on one side of the pieces. */
function step(
  chain: MarkovChain,
  random: Random,
  pieces: readonly Piece[],
  side: 'before' | 'after',
  steering: Steering | undefined,
): number | undefined {
  const { stream } = chain;
  const after = side === 'after';
  const edge = pieces[after ? pieces.length - 1 : 0].form;
  const sense = stream.vocabulary.entryOf(edge);
  // A phrase that the caller gave may never have been said whole. Then less of it is the context.
  for (let width = Math.min(chain.order, pieces.length); width > 0; width--) {
    const context = after ? pieces.slice(-width) : pieces.slice(0, width);
    const occurrences = chain.find(context.map((piece) => piece.word));
    if (occurrences.count === 0) continue;
    for (let draw = 0; draw < Math.min(DRAWS, occurrences.count ** 2); draw++) {
      const position = occurrences.at(below(occurrences.count, random)) + (after ? width : -1);
      if (!steering) return position;
      const seen = stream.formAt(after ? position - 1 : position + 1);
      if (steering.keepsSense && stream.vocabulary.entryOf(seen) !== sense) continue;
      const form = stream.formAt(position);
      const accepted = after
        ? steering.acceptsAfter(form, edge)
        : steering.acceptsBefore(form, edge);
      if (accepted) return position;
    }
    break;
  }
  return undefined;
}
