import { Part } from './flags.js';
import type { Role } from './roles.js';
import type { Sentence } from './sentence.js';
import type { Standard } from './style.js';

/** The checks that need the whole sentence. */
export function isWellFormed(sentence: Sentence, { grammar }: Standard): boolean {
  if (grammar === 'none') return true;
  const { roles } = sentence;
  if (!roles[0].opens || !sentence.endsWell || repeats(roles)) return false;
  return grammar === 'loose' || (mixesTopics(sentence) && !clashes(roles));
}

const ONCE_A_CLAUSE = ['は', 'が', 'を', 'に', 'も'];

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

/** Whether its content words come from more than one message. */
function mixesTopics({ roles, positions }: Sentence): boolean {
  const first = roles.findIndex(({ content }) => content);
  const last = roles.findLastIndex(({ content }) => content);
  return positions[last] - positions[first] !== last - first;
}

/** What is said to another, or of another: no one asks these about themselves. */
const TO_ANOTHER = /(?:か|[?？]|ください|ね|ね[ーぇえ]+|でしょう|そうです|らしいです)[^ぁ-ん]*$/;

const QUESTION =
  /(?:か|かね|かな|[?？])[^ぁ-ん]*$|(?:何|なに|なん|誰|どこ|いつ|どれ|どちら|どっち)(?:か|も|でも)/;

/** 私は猫が好きですか, どんな猫が好きです, and 明日の試合を見ました. */
function clashes(roles: readonly Role[]): boolean {
  const has = (test: (role: Role) => boolean): boolean => roles.some(test);
  if (has(({ future }) => future) && has(({ lemma }) => lemma === 'た')) return true;
  const text = roles.map(({ surface }) => surface).join('');
  if (has(({ asks }) => asks) && !QUESTION.test(text)) return true;
  return has(({ speaker }) => speaker) && TO_ANOTHER.test(text);
}
