import { NONE } from '../vocabulary.js';
import { type Joint, plainJoint, Turn } from './joints.js';
import { Part } from './roles.js';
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
): Half | undefined {
  const { start, at, isFree } = joint;
  if (side < 0) {
    if (start === NONE && grammar === 'strict') return undefined;
    return { sentence, joint, side, from: Math.max(start, 0), to: at + 1 };
  }
  const isUsable = isFree || grammar !== 'strict';
  return isUsable ? { sentence, joint, side, from: at + 1, to: sentence.roles.length } : undefined;
}

/** A head without its first modifiers, where it then begins with an ordinary noun. */
export function shorterHeads(head: Half): Half[] {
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

export function join(head: Half, tail: Half): Sentence {
  const [first, second] = [head.sentence, tail.sentence];
  return new Sentence(
    first.positions.slice(head.from, head.to).concat(second.positions.slice(tail.from, tail.to)),
    first.roles.slice(head.from, head.to).concat(second.roles.slice(tail.from, tail.to)),
  );
}

/** How many words a half has besides closing marks, and the most in a row from one message. */
export function runsIn(
  { positions, roles }: Sentence,
  from: number,
  end: number,
  side: Side,
): { words: number; run: number } {
  let to = end;
  while (side > 0 && to > from && roles[to - 1].symbol) to--;
  // The word at a turn belongs to both messages.
  let run = side < 0 ? 0 : 1;
  let longest = run;
  for (let at = from; at < to; at++) {
    run = at === from || positions[at] === positions[at - 1] + 1 ? run + 1 : 2;
    longest = Math.max(longest, run);
  }
  return { words: to - from, run: longest };
}
