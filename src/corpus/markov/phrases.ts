import { Part } from './flags.js';
import { isNoun, type Role } from './roles.js';

/** How a phrase leans on a later one. */
export const enum Link {
  /** 部長の, 昨日買った, この: it describes a noun. */
  Modifier,
  /** 猫が, 駅で, or a noun with no particle. */
  Argument,
  /** とても, 昨日, 静かに. */
  Adverb,
  /** 食べて, 安いし: a predicate whose arguments may go on to the next one. */
  Continuation,
  /** 降ったので: a predicate that leaves nothing waiting. */
  Clause,
}

/** A phrase (文節), by the indexes of its words. */
export interface Phrase {
  readonly first: number;
  /** The word that gives it its meaning: in a compound, the last. */
  head: number;
  /** Its last word that is no symbol. */
  last: number;
  predicate: 'verb' | 'other' | undefined;
  link: Link;
}

/** A shallow parse, quick enough to be made for each message that a walk looks at. */
export function phrasesOf(roles: readonly Role[]): Phrase[] {
  const phrases: Phrase[] = [];
  let phrase: Phrase | undefined;
  for (let at = 0; at < roles.length; at++) {
    const role = roles[at];
    if (phrase && role.symbol) continue;
    if (phrase && makesCompound(roles[at - 1], role)) {
      phrase.head = at;
      phrase.predicate = undefined;
    } else if (!phrase || beginsPhrase(roles, at)) {
      phrase = { first: at, head: at, last: at, predicate: undefined, link: Link.Clause };
      phrases.push(phrase);
    }
    phrase.last = at;
    if (role.part === Part.Verb) phrase.predicate = 'verb';
    else if (role.predicative) phrase.predicate ??= 'other';
  }
  for (let at = 0; at + 1 < phrases.length; at++) {
    phrases[at].link = linkOf(roles, phrases[at], roles[phrases[at + 1].first]);
  }
  return phrases;
}

function makesCompound(left: Role, right: Role): boolean {
  if (left.part === Part.Prefix) return true;
  if (!isNoun(right) || right.kind === 'formalNoun') return false;
  return !right.independent || (isNoun(left) && left.kind !== 'adverbialNoun');
}

function beginsPhrase(roles: readonly Role[], at: number): boolean {
  const role = roles[at];
  if (role.kind !== 'formalNoun') {
    return role.independent && !(role.light && roles[at - 1].kind === 'verbalNoun');
  }
  // The の of 見るのが is a noun, and that of 見るのです an ending.
  return !role.nominaliser || roles[at + 1]?.part === Part.Particle;
}

function linkOf(roles: readonly Role[], phrase: Phrase, next: Role): Link {
  const last = roles[phrase.last];
  if (last.attributive || last.part === Part.Adnominal) return Link.Modifier;
  if (!phrase.predicate) {
    const head = roles[phrase.head];
    const isTime = head.kind === 'adverbialNoun' && (head === last || last.surface === 'は');
    return isTime || head.part === Part.Adverb ? Link.Adverb : Link.Argument;
  }
  if (last.joinsClauses) return Link.Clause;
  if (last.closing && (isNoun(next) || next.part === Part.Prefix)) return Link.Modifier;
  const isManner = phrase.predicate === 'other' && /[くに]$/.test(last.surface);
  return isManner ? Link.Adverb : Link.Continuation;
}

/** Where the noun phrase that ends with `phrases[noun]` begins, with all that describes it. */
export function firstPhraseOf(
  roles: readonly Role[],
  phrases: readonly Phrase[],
  noun: number,
): number {
  let first = noun;
  while (first > 0 && leansOn(roles, phrases[first - 1], phrases[first], first === noun)) first--;
  return first;
}

/** Whether a phrase surely belongs to the next one, or like it to a noun: うちの白い猫. */
function leansOn(roles: readonly Role[], phrase: Phrase, next: Phrase, isLast: boolean): boolean {
  const last = roles[phrase.last];
  const head = roles[next.head];
  // A comma reaches past the next phrase.
  if (phrase.last + 1 < next.first) return false;
  if (phrase.link === Link.Modifier)
    return isNoun(head) || (!isLast && next.link === Link.Modifier);
  if (isLast || !next.predicate) return false;
  const isVerb = next.predicate === 'verb';
  if (phrase.link === Link.Adverb) return isVerb ? !roles[phrase.head].negative : last.degree;
  if (phrase.link === Link.Continuation)
    return !isVerb && phrase.predicate === 'other' && /^[てで]$/.test(last.surface);
  if (phrase.link !== Link.Argument) return false;
  return isVerb
    ? last.kind === 'caseParticle' || phrase.last === phrase.head
    : last.surface === 'が';
}
