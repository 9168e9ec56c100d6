import { Part } from './flags.js';
import { areAlike, describesClass, isAlive, takenBy } from './frames.js';
import type { Half } from './halves.js';
import { type Joint, Turn } from './joints.js';
import { isNoun, type Role } from './roles.js';
import { Sense, type Standard } from './style.js';
import type { Syntax } from './syntax.js';

/** A frame that takes this many classes takes nearly anything, as が好き does. */
const WIDE = 20;
/** A verb's frame with fewer says something about a noun, as を飲む does and は見る does not. */
const NARROW = 12;
const CORE_CASES = new Set('が を は も に って とか'.split(' '));
const CASES = new Set([...CORE_CASES, ...'で と へ の から'.split(' ')]);

/** Whether the tail of one sentence makes sense after the head of another. */
export function canJoin(head: Half, tail: Half, { grammar, sense }: Standard): boolean {
  const { turn, at, hasSpeaker, governor } = tail.joint;
  const { roles } = tail.sentence;
  if (turn === Turn.Ending)
    return !seeksAssent(roles, at) || seeksAssent(head.sentence.roles, head.joint.at);
  if (grammar !== 'strict') return true;
  if (turn === Turn.Clause) return followsClause(roles.slice(0, tail.to), at);
  const particle = roles[turn === Turn.Noun ? at + 1 : at];
  if (!governor || !CASES.has(particle.surface) || roles.indexOf(governor, at) >= tail.to)
    return false;
  if (head.joint.hasSpeaker && head.from === 0 && !hasSpeaker && particle.surface !== 'を')
    return false;
  const frame = { particle, governor, joint: tail.joint };
  const { noun } = head.joint;
  if (particle.attributive) {
    // A third noun in a row is one too many to guess the sense of.
    if (head.joint.isDescribed && (turn === Turn.Modifier || sense === Sense.Usual)) return false;
    return turn === Turn.Noun || canDescribe(noun, frame, sense);
  }
  if (noun.nominaliser)
    return (
      tail.joint.isPlain &&
      isQuality(governor) &&
      isTaken(noun, frame) &&
      CORE_CASES.has(particle.surface) &&
      !governor.vague
    );
  return noun.id === tail.joint.noun.id ? suitsAnyModifier(frame) : canStandIn(noun, frame, sense);
}

/** What a tail says of the noun before it. */
interface Frame {
  readonly particle: Role;
  readonly governor: Role;
  readonly joint: Joint;
}

function isTaken(noun: Role, { particle, governor }: Frame): boolean {
  const own = noun.nounClass;
  return own !== undefined && takenBy(particle, governor).includes(own);
}

function isQuality({ part, kind }: Role): boolean {
  return part === Part.Adjective || kind === 'naAdjective';
}

/** Whether a tail was said of its noun, and not of the noun's modifier: いい思い出になる, 好きな動物は猫です. */
function suitsAnyModifier({ governor, joint }: Frame): boolean {
  const isName = governor.part === Part.Thing && governor.kind !== 'verbalNoun';
  return !isName && !governor.light && !(governor.vague && joint.isDescribed);
}

/** Whether a noun, with の, makes sense before another. A creature can own anything. */
function canDescribe(noun: Role, frame: Frame, sense: Sense): boolean {
  const { governor } = frame;
  if (governor.kind === 'name') return false;
  return (
    isTaken(noun, frame) ||
    (sense >= Sense.Likely && describesClass(noun, governor)) ||
    (sense >= Sense.Possible && (isAlive(noun) || noun.kind === 'name')) ||
    (sense >= Sense.Absurd && isAlive(governor))
  );
}

/** Whether a noun can take the place of the one before a tail. */
function canStandIn(noun: Role, frame: Frame, sense: Sense): boolean {
  const { particle, governor, joint } = frame;
  const isSeen = isTaken(noun, frame);
  const isAlike = areAlike(noun, joint.noun);
  if (isSeen && isAlike) return sense > Sense.Usual || !governor.vague;
  // する and で mean something else after each noun.
  if (sense === Sense.Usual || governor.light || !CORE_CASES.has(particle.surface)) return false;
  const isObject = particle.surface === 'を';
  const isMatch = isObject || isAlive(noun) === isAlive(joint.noun);
  if (governor.vague) return sense >= Sense.Possible && isSeen && isMatch && joint.isPlain;
  const classes = takenBy(particle, governor).length;
  if (isSeen && joint.isPlain && (isQuality(governor) || classes < NARROW)) return true;
  if (noun.part !== Part.Thing || joint.noun.part !== Part.Thing) return false;
  if (particle.surface === 'に') return sense >= Sense.Possible && isAlike;
  if (isQuality(governor)) {
    if (!joint.isPlain) return sense >= Sense.Absurd && isMatch;
    return isAlike || classes >= WIDE || (sense >= Sense.Possible && isMatch);
  }
  if (governor.part !== Part.Verb && !isObject) return false;
  if (sense === Sense.Likely) return isAlike && joint.isPlain;
  return isMatch && (sense === Sense.Absurd || isObject || isAlike || isAlive(noun));
}

/** ね and か fit only what the hearer knows, so a statement without one must not gain one. */
function seeksAssent(roles: readonly Role[], at: number): boolean {
  return roles.some(
    ({ surface, kind, asks }, index) =>
      index > at && (asks || (kind === 'finalParticle' && /[ねか]/.test(surface))),
  );
}

/** Anything can be a reason to feel something, but little follows from a reason picked at random. */
function followsClause(roles: readonly Role[], at: number): boolean {
  const content = roles.filter((role, index) => index > at && role.content && !role.degree);
  return (
    content.length === 1 &&
    content[0].feeling &&
    !seeksAssent(roles, at) &&
    /^(ので|から|けど)$/.test(roles[at].surface)
  );
}

/** Whether any other half could suit this one. */
export function hasHope(
  { joint: { turn, noun }, side }: Half,
  { grammar, sense }: Standard,
): boolean {
  if (grammar !== 'strict' || sense >= Sense.Possible) return true;
  if (turn === Turn.Clause) return false;
  const needsClass =
    turn === Turn.Modifier ? side < 0 : turn === Turn.Argument && sense === Sense.Usual;
  return !needsClass || noun.nounClass !== undefined;
}

/** A glance at the words beside `position`, which spares reading most sentences that would not do. */
export function looksLikeMatch(
  syntax: Syntax,
  position: number,
  { joint: { turn, noun, isDescribed }, side }: Half,
  { sense }: Standard,
): boolean {
  if (turn === Turn.Noun) {
    if (side > 0) return true;
    const next = syntax.roleAt(position + 1);
    if (next.part !== Part.Particle || (next.attributive && isDescribed && sense === Sense.Usual))
      return false;
    return !isNoun(syntax.roleAt(position - 1));
  }
  if (turn !== Turn.Argument && turn !== Turn.Modifier) return true;
  const before = syntax.roleAt(position - 1);
  return turn === Turn.Argument && sense === Sense.Usual ? areAlike(noun, before) : isNoun(before);
}
