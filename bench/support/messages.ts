import { hasShared, sharedChat, sharedPath } from '../../test/support/shared.js';
import { Missing } from './missing.js';

/** A particle after a noun: where two messages can be joined and still read as Japanese. */
const JOINT = /(?<=[\p{sc=Han}\p{sc=Katakana}ー])[はがをにのもでと]/u;
/** The corpora's masks, and whatever else a platform would read as markup and not learn. */
const MARKUP = /[<>&`|]|https?:/;
const SYLLABLES = [
  ...'カキクケコサシスセソタチツテトナニヌネノパピプペポマミムメモラリルレロザズゾバビブベボ',
];
/** Roughly how many different words the real messages hold. */
const REAL_VOCABULARY = 35_000;
const COINED_SHARE = 0.2;

interface Pool {
  readonly texts: readonly string[];
  /** The ends of the real messages, by the particle at which they begin. */
  readonly tails: ReadonlyMap<string, string[]>;
  readonly joints: readonly number[];
}

let pool: Pool | undefined;

export function sharedFile(path: string): string {
  if (!hasShared) throw new Missing('the corpora in ../shared/data');
  return sharedPath(`data/${path}`);
}

function readPool(): Pool {
  sharedFile('chat');
  const [two, three] = [sharedChat('two-person'), sharedChat('three-person')];
  // Interleaved, so that a small input holds both corpora.
  const texts: string[] = three
    .flatMap((message, at) => [message, ...two.slice(2 * at, 2 * at + 2)])
    .map(({ text }) => text.replace(/\s+/g, ' ').trim())
    .filter((text) => text !== '' && !MARKUP.test(text));
  const joints = texts.map((text) => text.search(JOINT));
  const tails = new Map<string, string[]>();
  texts.forEach((text, at) => {
    const particle = text[joints[at]];
    if (particle === undefined) return;
    if (!tails.has(particle)) tails.set(particle, []);
    tails.get(particle)?.push(text.slice(joints[at]));
  });
  return { texts, tails, joints };
}

/** A fraction that looks random, and is the same in every run. */
function scatter(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

export function coinedWord(rank: number): string {
  const { length } = SYLLABLES;
  return [0, 1, 2, 3]
    .map((place) => SYLLABLES[Math.floor(rank / length ** place) % length])
    .join('');
}

/**
 * The real messages come first. Each later one is a real beginning with another's end, so that
 * new n-grams keep coming, and some begin with a coined word, so that the vocabulary grows as the
 * square root of the length (Heaps' law). A message with no joint, such as はい, is repeated.
 */
export function message(index: number): string {
  pool ??= readPool();
  const { texts, tails, joints } = pool;
  const text = texts[index % texts.length];
  const joint = joints[index % texts.length];
  const ends = tails.get(text[joint]);
  if (index < texts.length || !ends) return text;
  const coinedSoFar = REAL_VOCABULARY * (Math.sqrt(index / texts.length) - 1);
  const head =
    scatter(3 * index) < COINED_SHARE
      ? coinedWord(Math.floor(scatter(3 * index + 1) * coinedSoFar))
      : text.slice(0, joint);
  return head + ends[Math.floor(scatter(3 * index + 2) * ends.length)];
}

export function* messages(count: number, from = 0): Generator<string> {
  for (let index = from; index < from + count; index++) yield message(index);
}

/** As many messages as make up a number of characters. */
export function* messagesOfLength(characters: number): Generator<string> {
  for (let index = 0, length = 0; length < characters; index++) {
    const text = message(index);
    length += text.length;
    yield text;
  }
}

export const textOfLength = (characters: number): string =>
  [...messagesOfLength(characters)].join('').slice(0, characters).toWellFormed();
