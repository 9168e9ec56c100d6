import { Part } from './flags.js';
import { type Joint, jointsOf } from './joints.js';
import { isNoun, type Role } from './roles.js';
import { PERSON_WORDS } from './word-lists.js';

/** Words of the stream that make one sentence: as it was written, or spliced from several. */
export class Sentence {
  private parsed: readonly Joint[] | undefined;

  /** Of a very long sentence, only a part is read. */
  constructor(
    readonly positions: readonly number[],
    readonly roles: readonly Role[],
    private readonly hasStart = true,
    private readonly hasEnd = true,
  ) {}

  /** Whether it ends in a predicate, with any final particles and marks after that. */
  get endsWell(): boolean {
    return this.hasEnd && endsInPredicate(this.roles);
  }

  /** Whether its words from `from` on could stop at `end`: 買ったんですけど, at 買った or 買ったんです. */
  canEndAt(end: number, from: number): boolean {
    const { roles } = this;
    if (end === roles.length) return this.endsWell;
    const { closing, part, kind } = roles[end - 1];
    if (part === Part.Adverb || !(closing || (kind === 'naAdjective' && !roles[end - 1].idiomatic)))
      return false;
    if (roles[end].part === Part.Mark) return !roles[end].asks || roles[end - 1].lemma === 'か';
    // A question, or the negative that あまり waits for, must not be cut off.
    for (let at = from; at < roles.length; at++) {
      if (roles[at].negative || roles[at].asks || roles[at].lemma === 'か') return false;
    }
    return kind !== 'finalParticle' || roles[end].tag;
  }

  /** Most sentences are turned down for their length, so each is parsed only when it must be. */
  get joints(): readonly Joint[] {
    this.parsed ??= jointsOf(this.roles, this.roughWords());
    return this.parsed;
  }

  /** Where its phrases are hard to tell apart, or the analyser may have gone wrong. */
  private roughWords(): number[] {
    const { roles } = this;
    const rough = this.hasStart ? [] : [0];
    for (let at = 0; at < roles.length; at++) {
      const role = roles[at];
      if (role.doubtful || role.unsafe || (at > 0 && isUnclear(roles[at - 1], role)))
        rough.push(at);
    }
    return rough;
  }
}

function endsInPredicate(roles: readonly Role[]): boolean {
  let at = roles.length - 1;
  while (at > 0 && roles[at].part === Part.Mark) at--;
  const last = at;
  while (at > 0 && roles[at].kind === 'finalParticle') at--;
  const { closing, part, kind, nominaliser } = roles[at];
  if (part === Part.Adverb) return false;
  return closing || kind === 'naAdjective' || (at < last && (part === Part.Thing || nominaliser));
}

/** Whether two words only seem to belong together, as the nouns of 私ラーメン好き do. */
function isUnclear(left: Role, right: Role): boolean {
  // The noun is left out: 緑の袋のです, 海外のあまり聞かない.
  if (left.attributive) {
    return right.part === Part.Ending || (right.part === Part.Adverb && !right.degree);
  }
  if (!isNoun(left) || !isNoun(right) || !right.independent || left.kind === 'number') return false;
  if (PERSON_WORDS.has(left.surface)) return true;
  return (
    (left.kind !== 'adverbialNoun' &&
      !(left.topical && left.part === Part.Thing && !left.idiomatic && right.topical)) ||
    right.kind === 'adverbialNoun'
  );
}
