import { copyAllowance } from './novelty.js';
import { Part, type Role } from './roles.js';
import type { Standard } from './standards.js';
import { SentenceState } from './state.js';
import type { Syntax } from './syntax.js';
import type { Piece } from './walk.js';
import { FIRST_PERSON } from './word-lists.js';

const ONCE_A_CLAUSE = ['は', 'が', 'を', 'に', 'も'];

/** The checks that need the whole sentence. */
export function isWellFormed(
  pieces: readonly Piece[],
  syntax: Syntax,
  { grammar }: Standard,
): boolean {
  if (grammar === 'none') return true;
  const roles = pieces.map(({ form }) => syntax.roleOf(form));
  // Words with one source stood together in one message.
  let source = 0;
  const sources = pieces.map(({ position }, at) =>
    position === pieces[at - 1]?.position + 1 ? source : ++source,
  );
  if (isMostlyOneSource(roles, sources) || repeats(roles)) return false;
  const said = roles.slice(0, roles.findLastIndex(({ symbol }) => !symbol) + 1);
  if (said.at(-1)?.part === Part.Thing && !SentenceState.after(said).canEndInNoun()) return false;
  // A finished verb at the start is more often a sentence of its own than a modifier: わかる私も.
  const opensWell = !(roles[0].part === Part.Verb && roles[0].closing);
  return (
    grammar === 'loose' ||
    (opensWell &&
      mixesTopics(roles, sources) &&
      !hasTwoSubjects(roles, sources) &&
      !asksAboutSelf(roles))
  );
}

/** The guard against copies would refuse it, but only after a search. */
function isMostlyOneSource(roles: readonly Role[], sources: readonly number[]): boolean {
  const length = roles.findLastIndex(({ symbol }) => !symbol) + 1;
  for (let at = 1, run = 1; at < length; at++) {
    // The word at a turn belongs to both messages.
    run = sources[at] === sources[at - 1] ? run + 1 : 2;
    if (run > copyAllowance(length, Infinity)) return true;
  }
  return false;
}

/** 私は猫が好きですか. */
function asksAboutSelf(roles: readonly Role[]): boolean {
  const isAboutSelf = roles.some(
    ({ surface }, at) => FIRST_PERSON.has(surface) && roles[at + 1]?.marksSubject,
  );
  return isAboutSelf && roles.some(({ surface }) => /^(か|ください|[?？]+)$/.test(surface));
}

/** A content word twice, a second topic, or one particle twice before a verb. */
function repeats(roles: readonly Role[]): boolean {
  let particles: string[] = [];
  for (const [at, role] of roles.entries()) {
    if (role.content && roles.findIndex(({ id }) => id === role.id) < at) return true;
    if (role.part === Part.Verb) particles = particles.filter((particle) => particle === 'は');
    if (role.part !== Part.Particle || !ONCE_A_CLAUSE.includes(role.surface)) continue;
    if (particles.includes(role.surface)) return true;
    particles.push(role.surface);
  }
  return false;
}

/** Whether its content words come from more than one message. A new ending alone surprises nobody. */
function mixesTopics(roles: readonly Role[], sources: readonly number[]): boolean {
  return new Set(sources.filter((_, at) => roles[at].content)).size > 1;
}

/**
 * Two of は, が and も, unless one writer put them together or it is the pattern of 私は猫が好き.
 * Otherwise the first is left with nothing to attach to: 今日の天気は私も見ます.
 */
function hasTwoSubjects(roles: readonly Role[], sources: readonly number[]): boolean {
  let first = -1;
  for (const [at, role] of roles.entries()) {
    if (role.joinsClauses) first = -1;
    if (!role.marksSubject || roles[at - 1]?.kind === 'adverbialNoun') continue;
    if (first >= 0 && sources[first] !== sources[at + 1]) {
      const next = roles.slice(at + 1).find(({ kind }) => kind !== 'adverb');
      const isFeeling =
        role.surface === 'が' && (next?.kind === 'adjective' || next?.kind === 'naAdjective');
      if (!(isFeeling && roles[first].surface !== 'が' && roles[first - 1]?.person)) return true;
    }
    first = at;
  }
  return false;
}
