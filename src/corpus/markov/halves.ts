import { NONE } from '../vocabulary.js';
import { Part } from './flags.js';
import { type Joint, plainJoint, Turn } from './joints.js';
import type { Draft } from './seeds.js';
import { Sentence } from './sentence.js';
import type { Standard } from './style.js';
import type { Side } from './walk.js';

/** The words of a sentence on one side of a joint: its head, which holds the joint, or its tail. */
export interface Half {
  readonly sentence: Sentence;
  readonly joint: Joint;
  readonly side: Side;
  readonly from: number;
  readonly to: number;
}

/** With `Turn.Any`, every word is a joint. */
export function jointsUnder({ turns }: Standard, sentence: Sentence): readonly Joint[] {
  if (turns !== Turn.Any) return sentence.joints;
  return sentence.roles.map((role, at) => plainJoint(Turn.Any, at, role));
}

/** Undefined if that half cannot stand in another sentence. */
export function halfAt(
  sentence: Sentence,
  joint: Joint,
  side: Side,
  { grammar }: Standard,
  end = sentence.roles.length,
): Half | undefined {
  const { start, at, isFree } = joint;
  if (side < 0) {
    if (start === NONE && grammar === 'strict') return undefined;
    return { sentence, joint, side, from: Math.max(start, 0), to: at + 1 };
  }
  const isUsable = isFree || grammar !== 'strict';
  return isUsable ? { sentence, joint, side, from: at + 1, to: end } : undefined;
}

/** A head without its first modifiers, where it then begins with an ordinary noun. */
function shorterHeads(head: Half): Half[] {
  const { roles } = head.sentence;
  const heads: Half[] = [];
  for (let from = head.from + 1; from < head.to; from++) {
    const { part, opens, idiomatic } = roles[from];
    const isAfterPhrase = roles[from - 1].attributive || roles[from - 1].marksTopic;
    if (
      isAfterPhrase &&
      part === Part.Thing &&
      opens &&
      !idiomatic &&
      head.joint.turn <= Turn.Modifier
    )
      heads.push({ ...head, from });
  }
  return heads;
}

/** The halves of a draft that hold the words asked for, at joints where it may turn. */
export function halvesOf({ sentence, from, to, turns: made }: Draft, standard: Standard): Half[] {
  // A new ending alone surprises nobody, and two turns of a kind are noise.
  const turns = standard.turns & ~(standard.grammar === 'strict' ? made || Turn.Ending : 0);
  // A tail is quicker to find than a head is, so a walk that is free to choose goes forward first.
  const mayGoBack = made !== 0 || to > from;
  const halves: Half[] = [];
  for (const joint of jointsUnder(standard, sentence)) {
    if (!(joint.turn & turns)) continue;
    const head = joint.at + 1 >= to && halfAt(sentence, joint, -1, standard);
    if (head && head.from <= from) halves.push(head);
    if (head && standard.cuts)
      halves.push(...shorterHeads(head).filter((half) => half.from <= from));
    const tail =
      mayGoBack &&
      joint.at <= from &&
      joint.turn !== Turn.Ending &&
      halfAt(sentence, joint, 1, standard);
    if (tail) halves.push(tail);
  }
  return halves;
}

/** The draft that comes of keeping one of its halves. */
export function join(draft: Draft, kept: Half, other: Half): Draft {
  const [head, tail] = kept.side < 0 ? [kept, other] : [other, kept];
  const [first, second] = [head.sentence, tail.sentence];
  const sentence = new Sentence(
    first.positions.slice(head.from, head.to).concat(second.positions.slice(tail.from, tail.to)),
    first.roles.slice(head.from, head.to).concat(second.roles.slice(tail.from, tail.to)),
  );
  const shift = head.joint.at - head.from - kept.joint.at;
  return {
    sentence,
    from: draft.from + shift,
    to: draft.to + shift,
    turns: draft.turns | kept.joint.turn,
  };
}
