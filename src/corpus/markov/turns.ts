import { isNoun, Part, type Role } from './roles.js';
import type { Standard } from './standards.js';
import type { Syntax } from './syntax.js';
import type { Side } from './walk.js';

/** The places where a walk may turn from one message into another, by the word that they share. */
export const enum Turn {
  None = 0,
  /** 昨日買った猫｜が好き: the topic stays, so the sentence still makes sense. */
  Noun = 1,
  /** 部長の｜プリン, 静かな｜プリン: a noun gets another's modifier. */
  Modifier = 2,
  /** 部長を｜冷凍した: a noun gets another's predicate. */
  Argument = 4,
  /** 部長、｜冷凍できる: with no particle, nothing says what the noun is to its predicate. */
  BareNoun = 8,
  /** 雨が降ったら｜優勝した. */
  Clause = 16,
  /** 雨がすごく｜美味しい: a subject gets another's predicate, by way of an adverb. */
  Adverb = 32,
  /** 美味しいです｜よね. */
  Ending = 64,
  /** After any other word with a meaning, or any other particle. */
  Other = 128,
  /** Where grammar gives no reason to think that it will work. */
  Any = 256,
}

/** The turns that change the subject. One is a joke, and several are noise. */
const LEAPS = Turn.Argument | Turn.BareNoun | Turn.Clause | Turn.Adverb;

/** Sets of turns, from the safest up. */
export const TURNS = {
  few: Turn.Noun | Turn.Argument,
  some: Turn.Noun | Turn.Argument | Turn.Modifier | Turn.Adverb | Turn.Clause | Turn.Ending,
  more: Turn.Noun | Turn.Modifier | LEAPS | Turn.Ending,
  most: Turn.Any - 1,
  all: 2 * Turn.Any - 1,
};

/** What kind of turn there may be just after the word at `position`. */
export function turnAt(syntax: Syntax, position: number, { turns }: Standard): Turn {
  const turn = grammarOfTurn(syntax, position) || Turn.Any;
  return turns & turn;
}

function grammarOfTurn(syntax: Syntax, position: number): Turn {
  const word = syntax.roleAt(position);
  const next = syntax.roleAt(position + 1);
  if (word.part === Part.Comma) {
    const before = syntax.roleAt(position - 1);
    return before.part === Part.Thing && next.opens
      ? Turn.BareNoun
      : turnAfter(before, next) & LEAPS;
  }
  const turn = turnAfter(word, next);
  // In 数学の復習した, the noun is half of a verb.
  return turn === Turn.Modifier && syntax.roleAt(position + 2).light ? Turn.None : turn;
}

function turnAfter(word: Role, next: Role): Turn {
  const { part } = word;
  if (part === Part.Thing) {
    if (next.part === Part.Particle || next.kind === 'auxiliary') return Turn.Noun;
    return next.opens && !isNoun(next) && !next.light ? Turn.BareNoun : Turn.None;
  }
  if (word.joinsClauses) return next.opens ? Turn.Clause : Turn.None;
  const modifies =
    word.attributive || part === Part.Adnominal || (part === Part.Adjective && word.closing);
  if (modifies && next.part === Part.Thing) return Turn.Modifier;
  if (word.polite && word.closing) {
    const isOver =
      next.part === Part.Mark || (next.kind === 'finalParticle' && !next.lemma.startsWith('か'));
    return isOver || next.lemma === 'けど' ? Turn.Ending : Turn.None;
  }
  if (word.free && next.opens) return Turn.Adverb;
  if (word.kind === 'adverb' && (next.part === Part.Adjective || next.kind === 'naAdjective'))
    return Turn.Adverb;
  if (part !== Part.Particle) return part < Part.Prefix && !word.light ? Turn.Other : Turn.None;
  if (!next.opens || word.kind === 'conjunctiveParticle' || word.closing || word.attributive)
    return Turn.None;
  // に, で and と mean something else after each noun, and so do する and なる.
  return (word.marksSubject || /^(を|って|とか)$/.test(word.surface)) && !next.light
    ? Turn.Argument
    : Turn.Other;
}

/** Whether one more turn may follow those made so far, which are a bit for each kind. */
export function mayAdd(
  kind: Turn,
  made: number,
  { grammar, maxTurns = Infinity }: Standard,
): boolean {
  if (kind === Turn.None || grammar !== 'strict') return kind !== Turn.None;
  const after = made | kind;
  // Of several turns, at least one must keep the subject.
  const maxLeaps = Math.max(1, maxTurns - 1);
  return (
    after !== made && bitsIn(after & LEAPS) <= maxLeaps && bitsIn(after & ~Turn.Ending) <= maxTurns
  );
}

function bitsIn(bits: number): number {
  return bits === 0 ? 0 : 1 + bitsIn(bits & (bits - 1));
}

export interface TurningPoint {
  readonly kind: Turn;
  readonly here: number;
  readonly side: Side;
  readonly standard: Standard;
}

/** A quick test of whether two occurrences of a word could make a turn to something new. */
export function looksLikeTurn(
  syntax: Syntax,
  { kind, here, side, standard }: TurningPoint,
  there: number,
): boolean {
  if (syntax.roleAt(here).shape !== syntax.roleAt(there).shape) return false;
  if (syntax.roleAt(here + side).id === syntax.roleAt(there + side).id) return false;
  const [first, second] = side > 0 ? [here, there] : [there, here];
  if (kind === Turn.Argument && !canStandFor(syntax, first, second)) return false;
  if (kind === Turn.Clause && !canFollowClause(syntax, second)) return false;
  return turnAt(syntax, there, standard) === kind;
}

/** Whether the noun before one particle can take the predicate after another. */
function canStandFor(syntax: Syntax, first: number, second: number): boolean {
  const [noun, replaced] = [syntax.roleAt(first - 1), syntax.roleAt(second - 1)];
  if (noun.shape !== replaced.shape) return false;
  const { lemma } = syntax.roleAt(second + 1);
  if (lemma === 'ある') return !noun.person;
  if (lemma === 'いる') return noun.person;
  // After a thing, は and も read as marking an object, and a person's verb may have no room for one.
  const { marksSubject, surface } = syntax.roleAt(second);
  return !marksSubject || surface === 'が' || noun.person || !replaced.person;
}

/** After たら anything can turn out to have happened, but few states or wishes follow from a given if. */
function canFollowClause(syntax: Syntax, joint: number): boolean {
  const word = syntax.roleAt(syntax.roleAt(joint).symbol ? joint - 1 : joint);
  if (word.part === Part.Particle) return true;
  let isPast = false;
  for (let at = joint + syntax.wordsAfter(joint); at > joint; at--) {
    const { lemma, closing } = syntax.roleAt(at);
    if (lemma === 'ば') return false;
    isPast ||= lemma === 'た' && closing;
  }
  return isPast;
}
