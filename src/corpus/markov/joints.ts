import { NONE } from '../vocabulary.js';
import { canOpen, governorOf, hasWhatItNeeds, precedents } from './dependencies.js';
import { Part } from './flags.js';
import { firstPhraseOf, Link, type Phrase, phrasesOf } from './phrases.js';
import type { Role } from './roles.js';

/** The places where a walk may turn from one message into another, by the word that they share. */
export const enum Turn {
  /** 昨日買った猫｜が好き: the noun keeps a modifier and a predicate that were written for it. */
  Noun = 1,
  /** 部長のプリンを｜冷凍した: a noun gets another's predicate. */
  Argument = 2,
  /** 部長の｜プリン: a noun gets another's modifier. */
  Modifier = 4,
  /** 美味しいです｜よね. */
  Ending = 8,
  /** 雨が降ったので｜優勝した. */
  Clause = 16,
  /** Where grammar gives no reason to think that it will work. */
  Any = 32,
}

/** A word at which a sentence parts into a head, which ends with that word, and a tail. */
export interface Joint {
  readonly turn: Turn;
  readonly at: number;
  /** Where a head that leaves nothing else waiting begins; NONE if there is no such head. */
  readonly start: number;
  /** Whether the tail can do without the words before it. */
  readonly isFree: boolean;
  /** Whether 私は or 実は stands before it, and waits for the tail. */
  readonly hasSpeaker: boolean;
  /** The noun before the joint, or at it. */
  readonly noun: Role;
  /** Whether that noun has a modifier. */
  readonly isDescribed: boolean;
  /** The predicate or noun that it leans on, if that is clear. */
  readonly governor: Role | undefined;
  /** Whether the tail says nothing else of the noun than the governor does. */
  readonly isPlain: boolean;
}

/** `rough` lists the words, in order, that no head or tail may hold. */
export function jointsOf(roles: readonly Role[], rough: readonly number[]): Joint[] {
  const phrases = phrasesOf(roles);
  const joints: Joint[] = [];
  const lastRough = rough.at(-1) ?? NONE;
  const ifSmooth = (from: number, to: number): number =>
    rough.some((at) => at >= from && at <= to) ? NONE : from;

  for (let index = 0; index < phrases.length; index++) {
    const phrase = phrases[index];
    const { head, last, link } = phrase;
    const noun = roles[head];
    const isLast = index === phrases.length - 1;
    if (link === Link.Clause) {
      const turn = isLast ? Turn.Ending : Turn.Clause;
      const places = isLast
        ? [takesAnyEnding(roles, phrase) ? head : NONE, endingOf(roles, phrase)]
        : [last];
      for (const at of places) {
        if (at === NONE) continue;
        const start = canOpen(roles, phrases, 0) ? ifSmooth(0, at) : NONE;
        joints.push(plainJoint(turn, at, noun, start, lastRough <= at));
      }
    }
    if (phrase.predicate || (link !== Link.Argument && link !== Link.Modifier)) continue;
    if (noun.idiomatic || (last === head && noun.part !== Part.Thing)) continue;

    const first = firstPhraseOf(roles, phrases, index);
    const { areAsides, areSpare, hasSpeaker } = precedents(
      roles,
      phrases,
      first,
      roles[last].surface,
    );
    const isDescribed = first < index;
    const isTime = noun.kind === 'adverbialNoun' && link === Link.Modifier && !noun.future;
    const isWhole =
      noun.part === Part.Thing || isTime || hasWhatItNeeds(roles, phrase, isDescribed);
    const from = areAsides ? 0 : phrases[first].first;
    const start = isWhole && canOpen(roles, phrases, first) ? ifSmooth(from, last) : NONE;
    const isFree = areSpare && lastRough <= head;
    const { governor, isPlain } = governorOf(roles, phrases, index);
    if (noun.part === Part.Thing) {
      const isAlone = isFree && head === phrase.first && roles[head + 1].part === Part.Particle;
      joints.push({
        turn: Turn.Noun,
        at: head,
        start,
        isFree: isAlone,
        hasSpeaker,
        noun,
        isDescribed,
        governor,
        isPlain,
      });
    }
    if (last === head + 1 && (link === Link.Argument || roles[last].surface === 'の')) {
      const turn = link === Link.Argument ? Turn.Argument : Turn.Modifier;
      joints.push({
        turn,
        at: last,
        start,
        isFree,
        hasSpeaker,
        noun,
        isDescribed,
        governor,
        isPlain,
      });
    }
  }
  return joints;
}

/** A joint of which nothing more is known. */
export function plainJoint(turn: Turn, at: number, noun: Role, start = 0, isFree = true): Joint {
  return {
    turn,
    at,
    start,
    isFree,
    hasSpeaker: false,
    noun,
    isDescribed: false,
    governor: undefined,
    isPlain: false,
  };
}

/** The です, ます or た of a statement, after which nothing but よ or ね follows. */
function endingOf(roles: readonly Role[], { last }: Phrase): number {
  let at = last;
  while (at > 0 && roles[at].tag) at--;
  const isPolite = roles[at].polite || (roles[at].lemma === 'た' && roles[at - 1]?.polite);
  return isPolite && roles[at].closing && !roles.some(({ asks }) => asks) ? at : NONE;
}

/** An adjective takes the same arguments with any ending, as a verb does not: 水が飲みたい, 水を飲む. */
function takesAnyEnding(roles: readonly Role[], { head }: Phrase): boolean {
  const { part, kind, vague } = roles[head];
  return (
    (part === Part.Adjective || kind === 'naAdjective') &&
    !vague &&
    !roles.some(({ negative }) => negative)
  );
}
