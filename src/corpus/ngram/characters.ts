import { grown } from '../column.js';
import { IntegerCache } from '../number-cache.js';
import { STRIDE, sharedPiece } from '../piece.js';
import { BOUNDARY, type Vocabulary } from '../vocabulary.js';
import type { Alphabet } from './alphabet.js';
import { Batch, Break } from './batch.js';
import { hasOpenEdge } from './graphemes.js';

/** A form's code. The low bits count its characters, and the high bits say where they are in `pairs`. */
const enum Code {
  Shift = 6,
  Count = (1 << Shift) - 1,
  /** It cannot be spelt alone: it is very long, or one of its characters may run on into the next form. */
  Tangled = -1,
}

/** Most forms have no more characters than this. */
const SHORT = 4;
const MAX_SYMBOL = 0xffff;

const codes = sharedPiece;
const spelt = new Int32Array(2 * STRIDE);

/** Turns forms into the symbols of their characters. */
export class Characters {
  static readonly CUT = 1;

  /** By form. */
  readonly codes = new IntegerCache((form) => this.place(form));
  /** Two symbols in each number, since reading this array takes most of the time. Breaks come first. */
  private pairs = Int32Array.of(Break.Cut, Break.End, 0);
  private used = 2;
  /** How much of `spelt` is filled. */
  private length = 0;
  private readonly scratch = new Batch();

  constructor(
    private readonly alphabet: Alphabet,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** Adds the characters of some codes of the shared piece. Gives where it stopped: at `to`, or at a tangled one. */
  add(from: number, to: number, batch: Batch): number {
    let at = from;
    while (at < to && codes[at] !== Code.Tangled) {
      at = this.spellSome(at, to);
      batch.append(spelt, this.length);
    }
    return at;
  }

  /** Fills `spelt`. With no call in it, the loop keeps everything in registers. */
  private spellSome(from: number, to: number): number {
    const { pairs } = this;
    let length = 0;
    let at = from;
    for (; at < to && length < spelt.length - Code.Count; at++) {
      const code = codes[at];
      if (code === Code.Tangled) break;
      const place = code >> Code.Shift;
      const count = code & Code.Count;
      // Copying a fixed number is quicker than a loop whose end the processor cannot foresee.
      const first = pairs[place];
      const second = pairs[place + 1];
      spelt[length] = first & MAX_SYMBOL;
      spelt[length + 1] = first >>> 16;
      spelt[length + 2] = second & MAX_SYMBOL;
      spelt[length + 3] = second >>> 16;
      for (let next = SHORT; next < count; next++) {
        spelt[length + next] = (pairs[place + (next >> 1)] >>> (16 * (next & 1))) & MAX_SYMBOL;
      }
      length += count;
    }
    this.length = length;
    return at;
  }

  private place(form: number): number {
    if (form === BOUNDARY) return (Break.End << Code.Shift) | 1;
    const { alphabet, scratch, used } = this;
    const spelling = this.vocabulary.spellings.get(form);
    scratch.clear();
    alphabet.spell(spelling, scratch);
    const { symbols, length } = scratch;
    const isTooLarge =
      length > Code.Count || alphabet.names.size > MAX_SYMBOL || used >= 2 ** (30 - Code.Shift);
    if (isTooLarge || hasOpenEdge(spelling)) return Code.Tangled;
    this.used += (length + 1) >> 1;
    if (this.used >= this.pairs.length) this.pairs = grown(this.pairs, this.used);
    for (let at = 0; at < length; at++)
      this.pairs[used + (at >> 1)] |= symbols[at] << (16 * (at & 1));
    return (used << Code.Shift) | length;
  }
}
