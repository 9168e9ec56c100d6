import { isWellFormed } from './form.js';
import { rejoin } from './spelling.js';
import { type Standard, standardAfter } from './standards.js';
import type { Leg, Steering } from './steered-walk.js';
import { isUsable, type Materials, type Style } from './style.js';
import { TURNS } from './turns.js';
import type { Piece } from './walk.js';

interface ProseStandard extends Standard {
  /** Symbols do not count as words. Widths are in half-width columns. */
  readonly minWords: number;
  readonly minContentWords: number;
  readonly minWidth: number;
  readonly maxWidth: number;
}

/** Worth sharing: it says something, in a line or two on a phone. */
const HIGH = { minWords: 6, minContentWords: 3, minWidth: 26, maxWidth: 64 };
const GOOD = { ...HIGH, minContentWords: 2 };
const FAIR = { minWords: 4, minContentWords: 2, minWidth: 20, maxWidth: 90 };
/** What a channel of a few short messages can still manage. */
const LOW = { minWords: 3, minContentWords: 0, minWidth: 0, maxWidth: 160 };

const STANDARDS = [
  { until: 60, grammar: 'strict', turns: TURNS.few, maxTurns: 1, ...HIGH },
  { until: 75, grammar: 'strict', turns: TURNS.some, maxTurns: 2, ...GOOD },
  { until: 250, grammar: 'strict', turns: TURNS.more, maxTurns: 3, ...GOOD },
  { until: 500, grammar: 'strict', turns: TURNS.more, maxTurns: 3, ...FAIR },
  { until: 650, grammar: 'loose', turns: TURNS.most, ...FAIR },
  { until: 900, grammar: 'none', turns: TURNS.all, ...LOW, maxWidth: 90 },
  { until: 1000, grammar: 'none', turns: TURNS.all, ...LOW, cuts: true },
] as const;

/** In messages of this many words on average, few sentences begin or end one. */
const LONG_MESSAGE = 60;

/** An ordinary sentence. */
export const prose: Style = {
  attempts: 1000,
  // A small history meets the first standards in so few ways that it would soon repeat itself.
  firstAttempt: (choices) => Math.max(0, STANDARDS[1].until - Math.round(choices / 30)),
  begin(materials, start, tried) {
    const { tokenCount, messageCount } = materials.stream;
    const standard = standardAfter<ProseStandard>(tried, STANDARDS);
    const cuts = tokenCount > LONG_MESSAGE * messageCount;
    return new ProseAttempt(materials, start, cuts ? { ...standard, cuts } : standard);
  },
};

interface Size {
  readonly words: number;
  readonly contentWords: number;
  readonly width: number;
}

class ProseAttempt implements Steering<Size> {
  /** The caller's own phrase may be as long as they like. */
  readonly start: Size = { words: 0, contentWords: 0, width: 0 };

  constructor(
    private readonly materials: Materials,
    given: readonly Piece[],
    readonly standard: ProseStandard,
  ) {
    for (const { position } of given) {
      this.start = this.sizeWith(this.start, {
        from: position - 1,
        to: position,
        side: 1,
        ends: false,
      });
    }
  }

  advance(before: Size, leg: Leg): Size | undefined {
    const { minWords, minContentWords, minWidth, maxWidth } = this.standard;
    if (!isUsable(this.materials, leg, this.standard)) return undefined;
    const size = this.sizeWith(before, leg);
    // Half of the room is for what follows the given word.
    if (size.width - this.start.width > (leg.side < 0 ? maxWidth / 2 : maxWidth)) return undefined;
    const isEnough =
      size.words >= minWords && size.contentWords >= minContentWords && size.width >= minWidth;
    return leg.side < 0 || !leg.ends || isEnough ? size : undefined;
  }

  finish(pieces: readonly Piece[]): string[] | undefined {
    const { stream, syntax } = this.materials;
    if (!isWellFormed(pieces, syntax, this.standard)) return undefined;
    return [rejoin(stream.vocabulary, pieces)];
  }

  private sizeWith(before: Size, { from, to, side }: Leg): Size {
    let { words, contentWords, width } = before;
    for (let at = to; at !== from; at -= side) {
      const role = this.materials.syntax.roleAt(at);
      if (!role.symbol) words++;
      if (role.content) contentWords++;
      width += role.width;
    }
    return { words, contentWords, width };
  }
}
