import { atOnce, type Work } from '../../support/work.js';
import { hashOf, mix } from '../mix.js';
import lines from './frames.json' with { type: 'json' };
import type { Role } from './roles.js';

// Built-in knowledge of which nouns go with which words, from `scripts/count-frames.ts`. Nouns fall
// into classes, such as foods and places, and a class is one character. A frame, such as を食べる
// or の味, takes some of them. A line is a key, some classes, and the lemmas that they hold for.

/** In place of a particle: a noun's own class. */
const CLASS = hashOf('=');
/** The classes that stand in much the same frames as a class. */
const LIKE = hashOf('~');
/** The classes that describe the nouns of a class; for ?, those that describe nearly any noun. */
const DESCRIBERS = hashOf('<');
const ALIVE = hashOf('!');
const TOPIC = hashOf('は');

const table = new Map<number, string>();
let linesRead = 0;

/** Has the table ready, which the first look-up would otherwise do with no pause. */
export function* readFrames(): Work<void> {
  while (linesRead < lines.length) {
    const [key, classes, ...lemmas] = lines[linesRead++].split(' ');
    for (const lemma of lemmas) table.set(placeOf(hashOf(key), hashOf(lemma)), classes);
    yield;
  }
}

function lookUp(key: number, lemma: number): string {
  if (linesRead < lines.length) atOnce(readFrames());
  return table.get(placeOf(key, lemma)) ?? '';
}

/** Small integers are the quickest keys. */
function placeOf(key: number, lemma: number): number {
  return mix(key, lemma) >> 1;
}

export function classOf(lemma: number): string | undefined {
  return lookUp(CLASS, lemma) || undefined;
}

/** The classes that a frame takes. は, も, って and とか share their frames. */
export function takenBy(particle: Role, governor: Role): string {
  return lookUp(particle.marksTopic ? TOPIC : particle.id, governor.id);
}

/** Whether two nouns are of one class, or of two that are used alike. */
export function areAlike(one: Role, other: Role): boolean {
  const [own, others] = [one.nounClass, other.nounClass];
  if (own === undefined || others === undefined) return false;
  return own === others || lookUp(LIKE, hashOf(own)).includes(others);
}

/** People and animals, the classes that are said to be somewhere with いる and not with ある. */
export function isAlive(noun: Role): boolean {
  const own = noun.nounClass;
  return own !== undefined && lookUp(ALIVE, ALIVE).includes(own);
}

/** Whether nouns of one's class often describe those of the other's: a place, a shop. */
export function describesClass(noun: Role, other: Role): boolean {
  const own = noun.nounClass;
  return own !== undefined && lookUp(DESCRIBERS, hashOf(other.nounClass ?? '?')).includes(own);
}
