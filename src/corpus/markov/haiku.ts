import { asVerse, moraeOfTokens } from '../senryu/find.js';
import { beginsLine, fitsLine, TOTAL_MORAE } from '../senryu/metre.js';
import { Turn } from './joints.js';
import { isPresentable } from './safety.js';
import { type Materials, Sense, type Standard, type Style } from './style.js';
import type { Piece } from './walk.js';

const METRE = [5, 7, 5];

const VERSE = {
  grammar: 'strict',
  sense: Sense.Usual,
  turns: Turn.Noun | Turn.Argument | Turn.Modifier | Turn.Ending | Turn.Clause,
  maxTurns: 3,
  minSize: TOTAL_MORAE,
  maxSize: TOTAL_MORAE,
  cuts: true,
} as const;

/** None gives up grammar, since no poem is better than a broken one. */
const STANDARDS: readonly Standard[] = [
  { ...VERSE, attempts: 2000, messagesPerAttempt: 50, maxTurns: 1, turns: Turn.Noun },
  { ...VERSE, attempts: 1500, messagesPerAttempt: 3, maxTurns: 2 },
  { ...VERSE, attempts: 1000, messagesPerAttempt: 0.3, sense: Sense.Likely },
  { ...VERSE, attempts: 20_000, messagesPerAttempt: 0.1, sense: Sense.Possible },
  { ...VERSE, attempts: 30_000, messagesPerAttempt: 0.01, sense: Sense.Absurd, needsWord: true },
  { ...VERSE, attempts: 2500, grammar: 'loose', turns: Turn.Any, minOrder: 2 },
];

/** One sentence of 5-7-5 morae. Punctuation may fall between lines, and is not shown. */
export const haiku: Style = {
  standards: STANDARDS,

  /** It counts by each word's usual reading, which `finish` checks against the sentence. */
  measure(roles, from, to, side) {
    let total = 0;
    for (let at = from; at < to; at++) {
      const { morae } = roles[at];
      if (morae === undefined || total + morae > TOTAL_MORAE) return Number.NaN;
      total += morae;
    }
    let said = side < 0 ? 0 : TOTAL_MORAE - total;
    for (let at = from; at < to; at++) {
      const morae = roles[at].morae ?? 0;
      const fits =
        morae === 0
          ? beginsLine(said) || said === TOTAL_MORAE
          : fitsLine(said, said + morae) && (roles[at].independent || !beginsLine(said));
      if (!fits) return Number.NaN;
      said += morae;
    }
    return total;
  },

  room: (_, morae) => TOTAL_MORAE - morae,

  finish({ stream: { vocabulary } }, pieces) {
    const lines = asVerse(vocabulary.read(pieces.map(({ form }) => form)));
    // A reader takes a line at a time, and may then read it otherwise: 方 is かた or ほう.
    const scans = (line: string, at: number): boolean =>
      isPresentable(line) && moraeOfTokens(vocabulary.analyser.tokenize(line)) === METRE[at];
    return lines?.every(scans) ? lines : undefined;
  },
};

/** Whether some words have a certain count of morae, and can fit in a haiku. */
export function fitsHaiku({ syntax }: Materials, pieces: readonly Piece[]): boolean {
  const roles = pieces.map(({ form }) => syntax.roleOf(form));
  const morae = roles.reduce((sum, role) => sum + (role.morae ?? Infinity), 0);
  return !roles.some(({ symbol }) => symbol) && morae <= TOTAL_MORAE;
}
