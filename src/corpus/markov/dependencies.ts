import { Part } from './flags.js';
import { isAlive } from './frames.js';
import { Link, type Phrase } from './phrases.js';
import type { Role } from './roles.js';

/** Whether a noun that leans on other words has them: 甘いもの, 使い方, 映画を見るの. */
export function hasWhatItNeeds(
  roles: readonly Role[],
  { first, head }: Phrase,
  hasModifier: boolean,
): boolean {
  const { nominaliser, kind, asks } = roles[head];
  if (nominaliser) return hasModifier && roles[head - 1].part === Part.Verb;
  if (asks || kind === 'number' || kind === 'counter' || kind === 'adverbialNoun') return false;
  return hasModifier || first < head;
}

/** Whether a noun phrase could begin a sentence. A verb or a leaning noun may miss what it lost. */
export function canOpen(
  roles: readonly Role[],
  phrases: readonly Phrase[],
  first: number,
): boolean {
  const role = roles[phrases[first].first];
  const before = phrases[first - 1];
  // A finished verb at the start is more often a sentence of its own than a modifier: わかる私も.
  if (role.part === Part.Verb) return !before && !role.closing && !role.light;
  const lostArgument =
    phrases[first].predicate &&
    before?.link === Link.Argument &&
    (role.vague || !roles[before.last].marksTopic);
  return role.opens && !lostArgument && before?.link !== Link.Modifier;
}

/** What stands before a noun phrase: whether it can be kept in any sentence, and left out of its own. */
export function precedents(
  roles: readonly Role[],
  phrases: readonly Phrase[],
  first: number,
  particle: string,
): { areAsides: boolean; areSpare: boolean; hasSpeaker: boolean } {
  const isObject = particle === 'を' || particle === 'に';
  let [areAsides, areSpare, hasSpeaker] = [true, true, false];
  for (let at = 0; at < first; at++) {
    const { head, last, link } = phrases[at];
    const word = roles[head];
    const isTopic =
      link === Link.Argument &&
      word.speaker &&
      (last === head || (last === head + 1 && roles[last].marksTopic));
    hasSpeaker ||= isTopic || (link === Link.Adverb && word.speaker);
    // Any verb with an object has room for someone who does it: 猫が魚を.
    const isAgent =
      particle === 'を' && last === head + 1 && marksSubject(roles[last]) && isAlive(word);
    areAsides &&=
      head === phrases[at].first &&
      (isTopic ||
        (isAgent && at === first - 1) ||
        (word.aside && link === Link.Adverb && (last > head || word.kind !== 'adverbialNoun')));
    if (link === Link.Clause) areSpare = true;
    // A verb that keeps its object can do without its subject.
    else if (
      isObject &&
      (link === Link.Modifier || (link === Link.Argument && marksSubject(roles[last])))
    )
      continue;
    else areSpare &&= isTopic || (link === Link.Adverb && !word.asks);
  }
  return { areAsides, areSpare, hasSpeaker };
}

function marksSubject({ marksTopic, surface }: Role): boolean {
  return marksTopic || surface === 'が';
}

/** The predicate or noun that a noun phrase leans on, and whether nothing else is said of the noun. */
export function governorOf(
  roles: readonly Role[],
  phrases: readonly Phrase[],
  index: number,
): { governor: Role | undefined; isPlain: boolean } {
  const { link, last } = phrases[index];
  if (link === Link.Modifier) {
    const noun = roles[phrases[index + 1].head];
    const isClear = noun.part === Part.Thing && phrases[index + 1].predicate !== 'verb';
    return { governor: isClear ? noun : undefined, isPlain: true };
  }
  let at = index + 1;
  while (
    at < phrases.length - 1 &&
    phrases[at].link === Link.Adverb &&
    !roles[phrases[at].last].marksTopic
  ) {
    // In 好きになる, the predicate that matters is the first.
    if (roles[phrases[at + 1].head].light && phrases[at].predicate) break;
    at++;
  }
  // A noun reaches past the other arguments of its verb, but not past a subject: 象は鼻が長い.
  const next = at;
  while (
    at < phrases.length - 1 &&
    !phrases[at].predicate &&
    !marksSubject(roles[phrases[at].last])
  )
    at++;
  const phrase = phrases[at];
  let isClear = phrase.predicate !== undefined;
  // A passive or a causative takes other arguments than its verb does.
  for (let word = phrase.head; word <= phrase.last; word++)
    isClear &&= roles[word].kind !== 'verbSuffix';
  // A topic reaches past a clause that describes a noun.
  if (roles[last].marksTopic && phrase.link === Link.Modifier)
    isClear = roles[phrases[at + 1].head].nominaliser;
  let isPlain = at === next || roles[last].surface === 'を';
  for (let later = at + 1; later < phrases.length; later++)
    isPlain &&= !roles[phrases[later].head].content || roles[phrases[later].head].general;
  return { governor: isClear ? roles[phrase.head] : undefined, isPlain };
}
