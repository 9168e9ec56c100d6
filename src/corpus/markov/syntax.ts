import type { NumberCache } from '../number-cache.js';
import type { Stream } from '../stream.js';
import { isNoun, Part, type Role, rolesIn } from './roles.js';
import { SentenceState } from './state.js';

/** What lies between two neighbouring words of a message, from the smoothest to the roughest. */
export const enum Gap {
  Inside,
  /** Within a sentence, but its phrases are hard to tell apart, or the analyser may have gone wrong. */
  Rough,
  /** One sentence seems to run into the next, as in そうですね、私も. */
  Unclear,
  /** The edge of the message, or of a sentence that a mark or a new line ends. */
  Edge,
}

/** A sentence is not read further than this from any word. */
const MAX_WORDS = 32;

/** A shallow parser of the sentences in a stream. */
export class Syntax {
  private readonly roles: NumberCache<Role>;

  constructor(private readonly stream: Stream) {
    this.roles = rolesIn(stream.vocabulary);
  }

  roleOf(form: number): Role {
    return this.roles.get(form);
  }

  roleAt(position: number): Role {
    return this.roles.get(this.stream.formAt(position));
  }

  /** Between the word at `position` and the one before it. */
  gapBefore(position: number): Gap {
    return this.gap(this.roleAt(position - 1), this.roleAt(position), position);
  }

  /** How many words follow in the same sentence. */
  wordsAfter(position: number): number {
    let at = position + 1;
    for (let left = this.roleAt(position); at <= position + MAX_WORDS; at++) {
      const right = this.roleAt(at);
      if (this.gap(left, right, at) >= Gap.Unclear) break;
      left = right;
    }
    return at - position - 1;
  }

  /** Whether a sentence could begin here, without the words before. */
  canOpenAt(position: number): boolean {
    const role = this.roleAt(position);
    if (!role.opens) return false;
    if (this.gapBefore(position) >= Gap.Unclear) return true;
    if (role.part === Part.Verb || role.part === Part.Adjective) return false;
    return this.stateAt(position)?.standsAlone === true;
  }

  /** Just after the word at `position`. Undefined far into a long sentence. */
  stateAt(position: number): SentenceState | undefined {
    let first = position;
    let right = this.roleAt(first);
    for (
      let left = this.roleAt(first - 1);
      this.gap(left, right, first) < Gap.Unclear;
      left = this.roleAt(first - 1)
    ) {
      if (position - --first > MAX_WORDS) return undefined;
      right = left;
    }
    const state = new SentenceState(right);
    for (let at = first + 1; at <= position; at++) state.read(this.roleAt(at));
    return state;
  }

  private gap(left: Role, right: Role, position: number): Gap {
    // Only the boundary has no width.
    if (left.width === 0 || right.width === 0) return Gap.Edge;
    if (right.part === Part.Mark) return Gap.Inside;
    if (left.part === Part.Mark) return right.independent ? Gap.Edge : Gap.Unclear;
    if (right.afterGap && !left.dangling) return left.closing ? Gap.Edge : Gap.Unclear;
    if (left.closing && (right.independent || right.part === Part.Comma)) {
      // A plain form may modify a noun. A polite one does not, even in the past or the negative.
      const isFinal = left.final || this.roleAt(position - 2).polite;
      if (isFinal || !(isNoun(right) || right.part === Part.Prefix)) return Gap.Unclear;
    }
    return left.doubtful || right.doubtful || isFalseCompound(left, right) ? Gap.Rough : Gap.Inside;
  }
}

/** Whether two nouns only seem to be a compound, as in 私ラーメン好き. */
function isFalseCompound(left: Role, right: Role): boolean {
  if (!isNoun(left) || !isNoun(right) || !right.independent || left.kind === 'number') return false;
  return (
    (left.kind !== 'adverbialNoun' && !(left.topical && (right.topical || right.content))) ||
    right.kind === 'adverbialNoun'
  );
}
