import type { Stream } from '../stream.js';
import { BOUNDARY } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { below, type Random } from './random.js';

/** A word of a sentence in the making. */
export interface Piece {
  readonly form: number;
  readonly word: number;
  /** Where in the stream it was taken from. */
  readonly position: number;
  /** Whether white space stood between it and the word before. */
  readonly spaced: boolean;
}

/** Toward the start of the sentence, or toward its end. */
export type Side = -1 | 1;

/** How many occurrences a step looks at before it gives up. */
const DRAWS = 24;

const BOS: Piece = { form: BOUNDARY, word: BOUNDARY, position: 0, spaced: false };

export function pieceAt(stream: Stream, position: number): Piece {
  const form = stream.formAt(position);
  const { vocabulary } = stream;
  return { form, word: vocabulary.wordOf(form), position, spaced: vocabulary.isSpaced(form) };
}

/**
 * Draws occurrences of the context at one end of some words until one suits. `pick` is given the
 * position of the word at that end.
 */
export function draw<Found>(
  chain: MarkovChain,
  words: readonly number[],
  side: Side,
  random: Random,
  pick: (position: number) => Found | undefined,
): Found | undefined {
  let width = Math.min(chain.order, words.length);
  const find = () => chain.find(side > 0 ? words.slice(-width) : words.slice(0, width));
  let occurrences = find();
  // A phrase that the caller gave may never have been said whole. Then less of it is the context.
  while (occurrences.count === 0 && --width > 0) occurrences = find();
  const { count } = occurrences;
  const first = below(count, random);
  for (let drawn = 0; drawn < Math.min(DRAWS, count); drawn++) {
    // Among a few, each is tried once.
    const rank = drawn === 0 || count <= DRAWS ? (first + drawn) % count : below(count, random);
    const found = pick(occurrences.at(rank) + (side > 0 ? width - 1 : 0));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The exact chain, in which each word is drawn with its probability: back to BOS, then on to EOS. */
export function walkBare(
  chain: MarkovChain,
  given: readonly Piece[],
  random: Random,
): Piece[] | undefined {
  const { stream, order } = chain;
  const pieces = [...given];
  const grow = (side: Side): boolean => {
    for (;;) {
      const context = side > 0 ? pieces.slice(-order) : pieces.slice(0, order);
      const from = draw(
        chain,
        context.map(({ word }) => word),
        side,
        random,
        (position) => position,
      );
      if (from === undefined) return false;
      if (stream.formAt(from + side) === BOUNDARY) return true;
      if (side > 0) pieces.push(pieceAt(stream, from + 1));
      else
        pieces.splice(0, 1, pieceAt(stream, from - 1), {
          ...pieces[0],
          spaced: pieceAt(stream, from).spaced,
        });
    }
  };
  if (pieces.length > 0 && !grow(-1)) return undefined;
  pieces.unshift(BOS);
  return grow(1) ? pieces.slice(1) : undefined;
}
