import { asVerse, moraeOfTokens } from '../senryu/find.js';
import { fitsLine, LINE_STARTS, TOTAL_MORAE } from '../senryu/metre.js';
import { isWellFormed } from './form.js';
import { below } from './random.js';
import { isPresentable } from './safety.js';
import { type Standard, standardAfter } from './standards.js';
import type { Leg, Steering } from './steered-walk.js';
import { isUsable, type Materials, type Style } from './style.js';
import { TURNS } from './turns.js';
import type { Piece } from './walk.js';

const METRE = [5, 7, 5];

const VERSE = { cuts: true, endsInNouns: true };

const STANDARDS = [
  { until: 150, grammar: 'strict', turns: TURNS.few, maxTurns: 1, ...VERSE },
  { until: 400, grammar: 'strict', turns: TURNS.some, maxTurns: 2, ...VERSE },
  { until: 800, grammar: 'strict', turns: TURNS.more, maxTurns: 3, ...VERSE },
  { until: 2400, grammar: 'strict', turns: TURNS.most, maxTurns: 4, ...VERSE },
  { until: 4000, grammar: 'loose', turns: TURNS.most, ...VERSE },
  { until: 4500, grammar: 'none', turns: TURNS.all },
] as const;

/** One sentence of 5-7-5 morae. Punctuation may fall between lines, and is not shown. */
export const haiku: Style = {
  attempts: 4500,
  begin: (materials, start, tried) =>
    new HaikuAttempt(materials, start, standardAfter<Standard>(tried, STANDARDS)),
};

/** How many morae some words take, if that is certain and they can fit in a haiku. */
export function moraeIn({ syntax }: Materials, pieces: readonly Piece[]): number | undefined {
  const roles = pieces.map(({ form }) => syntax.roleOf(form));
  const morae = roles.reduce((sum, role) => sum + (role.morae ?? Infinity), 0);
  return roles.some(({ symbol }) => symbol) || morae > TOTAL_MORAE ? undefined : morae;
}

/** The stretch of the 17 morae that the walk has filled. */
interface Filled {
  readonly from: number;
  readonly to: number;
}

class HaikuAttempt implements Steering<Filled> {
  readonly start: Filled = { from: 0, to: 0 };

  constructor(
    private readonly materials: Materials,
    given: readonly Piece[],
    readonly standard: Standard,
  ) {
    if (given.length === 0) return;
    const morae = moraeIn(materials, given) ?? TOTAL_MORAE;
    const from = below(TOTAL_MORAE - morae + 1, materials.random);
    this.start = { from, to: from + morae };
  }

  /** The poem is over as soon as its morae are, though the sentence may have gone on. */
  cut(filled: Filled, leg: Leg): Leg {
    if (!this.standard.cuts) return leg;
    let left = leg.side > 0 ? TOTAL_MORAE - filled.to : filled.from;
    let to = leg.from;
    while (left > 0 && to !== leg.to) {
      to += leg.side;
      left -= this.materials.syntax.roleAt(to).morae ?? Infinity;
    }
    return left === 0 ? { ...leg, to, ends: true } : leg;
  }

  /** It counts by each word's usual reading, which `finish` checks against the sentence. */
  advance(filled: Filled, leg: Leg): Filled | undefined {
    const { side, ends } = leg;
    let edge = side > 0 ? filled.to : filled.from;
    for (let at = leg.from; at !== leg.to; ) {
      at += side;
      const { morae, independent } = this.materials.syntax.roleAt(at);
      if (morae === undefined) return undefined;
      const from = side > 0 ? edge : edge - morae;
      const beginsLine = LINE_STARTS.includes(from);
      const fits =
        morae === 0
          ? from > 0 && (beginsLine || from === TOTAL_MORAE)
          : fitsLine(from, from + morae) && (independent || !beginsLine);
      if (!fits) return undefined;
      edge += side * morae;
    }
    if (ends && edge !== (side > 0 ? TOTAL_MORAE : 0)) return undefined;
    if (!isUsable(this.materials, leg, this.standard)) return undefined;
    return side > 0 ? { from: filled.from, to: edge } : { from: edge, to: filled.to };
  }

  finish(pieces: readonly Piece[]): string[] | undefined {
    const { syntax, stream } = this.materials;
    const { vocabulary } = stream;
    const { analyser } = vocabulary;
    if (!isWellFormed(pieces, syntax, this.standard)) return undefined;
    const lines = asVerse(vocabulary.read(pieces.map(({ form }) => form)));
    // A reader takes a line at a time, and may then read it otherwise: 方 is かた or ほう.
    const scans = (line: string, at: number): boolean =>
      isPresentable(line) && moraeOfTokens(analyser.tokenize(line)) === METRE[at];
    return lines?.every(scans) ? lines : undefined;
  }
}
