import { BOUNDARY } from '../vocabulary.js';
import { below } from './random.js';
import { isPresentable } from './safety.js';
import { rejoin } from './spelling.js';
import type { Attempt, Materials, Style } from './style.js';
import { breaksBetween, traitsOf } from './traits.js';
import type { Piece } from './walk.js';

const METRE = [5, 7, 5];
/** How many morae have gone by where a line ends or begins. */
const BREAKS = [0, 5, 12, 17];
const TOTAL = 17;
/** Keeps a walk from circling among symbols, which take no time to say. */
const MAX_SYMBOLS = 4;
/** So many attempts hold out for a haiku that says something and comes to rest. */
const PARTICULAR_ATTEMPTS = 2000;

/** One walk of 5-7-5 morae. Punctuation may fall between lines, and is not shown. */
export const haiku: Style = {
  attempts: 6000,
  begin: (materials, start, tried) =>
    new HaikuAttempt(materials, start, tried < PARTICULAR_ATTEMPTS),
};

/** How many morae some words take, if that is certain and they can fit in a haiku. */
export function moraeIn({ traits }: Materials, pieces: readonly Piece[]): number | undefined {
  const morae = pieces.reduce((sum, { form }) => sum + (traits(form).morae ?? Infinity), 0);
  return pieces.some(({ form }) => traits(form).symbol) || morae > TOTAL ? undefined : morae;
}

class HaikuAttempt implements Attempt {
  readonly keepsSense: boolean;
  /** The stretch of the 17 morae that the walk has filled. */
  private from = 0;
  private to = 0;
  private symbols = 0;
  private hanging = false;

  constructor(
    private readonly materials: Materials,
    start: readonly Piece[],
    private readonly particular: boolean,
  ) {
    this.keepsSense = particular;
    if (start.length === 0) return;
    const morae = moraeIn(materials, start) ?? TOTAL;
    this.from = below(TOTAL - morae + 1, materials.random);
    this.to = this.from + morae;
    this.hanging = materials.traits(start[start.length - 1].form).dangling;
  }

  stopsAt(): boolean {
    return false;
  }

  acceptsBefore(form: number, first: number): boolean {
    if (!this.mayMeet(form, first, this.from)) return false;
    if (form === BOUNDARY) return this.from === 0;
    const morae = this.moraeOf(form);
    if (!this.claim(this.from - morae, this.from)) return false;
    this.from -= morae;
    return true;
  }

  acceptsAfter(form: number, last: number): boolean {
    if (form === BOUNDARY) return this.to === TOTAL;
    if (!this.mayMeet(last, form, this.to)) return false;
    const morae = this.moraeOf(form);
    if (!this.claim(this.to, this.to + morae)) return false;
    this.to += morae;
    if (morae > 0) this.hanging = this.materials.traits(form).dangling;
    return true;
  }

  finish(pieces: readonly Piece[]): string[] | undefined {
    const { traits, vocabulary } = this.materials;
    if (this.particular && this.hanging) return undefined;
    const words = pieces.filter(({ form }) => !traits(form).symbol);
    if (this.particular && words.filter(({ form }) => traits(form).content).length < 3) {
      return undefined;
    }
    const lines: Piece[][] = [];
    let morae = 0;
    for (const [at, piece] of words.entries()) {
      if (BREAKS.includes(morae)) {
        const before = pieces[pieces.indexOf(piece) - 1]?.form ?? BOUNDARY;
        if (at > 0 && !this.mayMeet(before, piece.form, morae)) return undefined;
        lines.push([]);
      }
      lines[lines.length - 1].push(piece);
      morae += this.moraeOf(piece.form);
    }
    const texts = lines.map((line) => rejoin(vocabulary, line));
    return METRE.every((beats, line) => this.scans(texts[line] ?? '', beats)) ? texts : undefined;
  }

  /** Read alone, as a reader will, a line may come out otherwise: 方 is かた or ほう. */
  private scans(line: string, beats: number): boolean {
    const tokens = this.materials.vocabulary.analyser.tokenize(line);
    const words = tokens.map((token) => traitsOf(token, token.surface));
    const morae = words.reduce((sum, word) => sum + (word.morae ?? Infinity), 0);
    return morae === beats && words[0].independent && isPresentable(line);
  }

  /** Whether two words may be neighbours after so many morae. A line must begin with a phrase. */
  private mayMeet(left: number, right: number, morae: number): boolean {
    const { traits, vocabulary } = this.materials;
    if (!BREAKS.includes(morae)) return true;
    if (traits(right).symbol) return morae > 0;
    return (
      traits(right).independent && (left === BOUNDARY || breaksBetween(vocabulary, left, right))
    );
  }

  private moraeOf(form: number): number {
    const { traits, barred } = this.materials;
    return traits(form).unsafe || barred.hasForm(form)
      ? Infinity
      : (traits(form).morae ?? Infinity);
  }

  /** Takes a stretch for a word if it lies within one line, or for a symbol if it lies between two. */
  private claim(from: number, to: number): boolean {
    if (from === to) return from > 0 && BREAKS.includes(from) && this.symbols++ < MAX_SYMBOLS;
    return from >= 0 && to <= TOTAL && !BREAKS.some((point) => from < point && point < to);
  }
}
