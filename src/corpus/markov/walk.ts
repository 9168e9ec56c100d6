import type { Occurrences } from '../occurrences.js';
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
const DRAWS = 12;

const BOS: Piece = { form: BOUNDARY, word: BOUNDARY, position: 0, spaced: false };

export function pieceAt(stream: Stream, position: number): Piece {
  const form = stream.formAt(position);
  const { vocabulary } = stream;
  return { form, word: vocabulary.wordOf(form), position, spaced: vocabulary.isSpaced(form) };
}

/** A walk of the chain: from the given words back to BOS and on to EOS or, given none, from BOS. */
export class Walk {
  /** BOS is the first, once the walk has reached it. */
  readonly pieces: Piece[];

  constructor(
    readonly chain: MarkovChain,
    private readonly random: Random,
    start: readonly Piece[],
  ) {
    this.pieces = [...start];
  }

  get words(): Piece[] {
    return this.pieces.slice(1);
  }

  begin(): void {
    this.pieces.unshift(BOS);
  }

  edge(side: Side): Piece {
    return this.pieces[side > 0 ? this.pieces.length - 1 : 0];
  }

  /** Adds the word beside `from`, which is an occurrence of the word at the edge. */
  step(from: number, side: Side): void {
    const { pieces } = this;
    const { stream } = this.chain;
    if (side > 0) pieces.push(pieceAt(stream, from + 1));
    else {
      pieces[0] = { ...pieces[0], spaced: pieceAt(stream, from).spaced };
      pieces.unshift(pieceAt(stream, from - 1));
    }
  }

  /** Takes back the last pieces on one side. */
  back(count: number, side: Side): void {
    if (side > 0) this.pieces.length -= count;
    else this.pieces.splice(0, count);
  }

  /** Draws occurrences of the context until one suits. `pick` is given the edge word's position. */
  draw<Found>(side: Side, pick: (from: number) => Found | undefined): Found | undefined {
    const { chain, pieces } = this;
    if (chain.order === 1) return this.drawOf(chain.findWord(this.edge(side).word), 0, pick);
    let context = (side > 0 ? pieces.slice(-chain.order) : pieces.slice(0, chain.order)).map(
      ({ word }) => word,
    );
    // A phrase that the caller gave may never have been said whole. Then less of it is the context.
    while (context.length > 1 && chain.find(context).count === 0) {
      context = side > 0 ? context.slice(1) : context.slice(0, -1);
    }
    return this.drawOf(chain.find(context), side > 0 ? context.length - 1 : 0, pick);
  }

  /** The same for any occurrences. `pick` is given the position `offset` words into each. */
  drawOf<Found>(
    occurrences: Occurrences,
    offset: number,
    pick: (position: number) => Found | undefined,
  ): Found | undefined {
    const { count } = occurrences;
    const first = below(count, this.random);
    for (let draw = 0; draw < Math.min(DRAWS, count); draw++) {
      // Among a few, each is tried once.
      const rank =
        draw === 0 || count <= DRAWS ? (first + draw) % count : below(count, this.random);
      const found = pick(occurrences.at(rank) + offset);
      if (found !== undefined) return found;
    }
    return undefined;
  }
}

/** Finishes a walk as the exact chain does: each word is drawn with its probability. */
export function walkBare(walk: Walk): boolean {
  const grow = (side: Side): boolean => {
    for (;;) {
      const from = walk.draw(side, (position) => position);
      if (from === undefined) return false;
      if (walk.chain.stream.formAt(from + side) === BOUNDARY) return true;
      walk.step(from, side);
    }
  };
  if (walk.pieces.length > 0 && !grow(-1)) return false;
  walk.begin();
  return grow(1);
}
