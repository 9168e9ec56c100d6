import { Turn } from './joints.js';
import { rejoin } from './spelling.js';
import { Sense, type Standard, type Style } from './style.js';

const SAFEST = Turn.Noun | Turn.Argument;
const SAFE = SAFEST | Turn.Modifier | Turn.Ending | Turn.Clause;
const USUAL = {
  grammar: 'strict',
  sense: Sense.Usual,
  turns: SAFE,
  maxTurns: 2,
  maxSize: 64,
} as const;
const PICKY = { ...USUAL, isPicky: true, maxTurns: 1, minSize: 24 };
const LIKELY = { ...USUAL, sense: Sense.Likely };
const POSSIBLE = { ...USUAL, sense: Sense.Possible };
const ABSURD = { ...USUAL, sense: Sense.Absurd };
const LAST = { ...ABSURD, attempts: 300, maxTurns: 3, maxSize: 90, isLastResort: true };
const BARE = { ...LAST, grammar: 'none', turns: Turn.Any, minSize: 0 } as const;

/** Sizes are in half-width columns: a line or two on a phone. */
const STANDARDS: readonly Standard[] = [
  { ...PICKY, attempts: 5, messagesPerAttempt: 5000, turns: Turn.Noun },
  { ...PICKY, attempts: 40, messagesPerAttempt: 2000, turns: SAFEST },
  { ...USUAL, attempts: 60, messagesPerAttempt: 250, maxTurns: 1, minSize: 26 },
  { ...LIKELY, attempts: 60, messagesPerAttempt: 150, maxTurns: 1, minSize: 26 },
  { ...LIKELY, attempts: 60, messagesPerAttempt: 60, minSize: 28 },
  { ...POSSIBLE, attempts: 30, minSize: 26 },
  { ...POSSIBLE, attempts: 30, maxTurns: 3, minSize: 22 },
  { ...ABSURD, attempts: 500, maxTurns: 3, minSize: 20 },
  { ...LAST, minSize: 10 },
  { ...LAST, grammar: 'loose', minSize: 16 },
  { ...LAST, grammar: 'loose', turns: Turn.Any, minSize: 16 },
  { ...BARE, maxTurns: 4 },
  { ...BARE, maxTurns: 4, runsOn: true },
  { ...BARE, maxTurns: 6, maxSize: 160, cuts: true, runsOn: true },
];

/** For the caller's own text, where nothing new can be made of it. */
export const COPY: Standard = { ...BARE, maxTurns: 0, cuts: true, runsOn: true };

/** An ordinary sentence. */
export const prose: Style = {
  standards: STANDARDS,
  measure(roles, from, to) {
    let width = 0;
    for (let at = from; at < to; at++) width += roles[at].width;
    return width;
  },
  // The caller's own phrase may be as long as they like.
  room: ({ maxSize }, size, givenWords) =>
    Math.max(maxSize - size, givenWords > 1 ? maxSize / 2 : 0),
  finish: ({ stream }, pieces) => [rejoin(stream.vocabulary, pieces)],
};
