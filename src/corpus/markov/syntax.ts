import { Column } from '../column.js';
import type { NumberCache } from '../number-cache.js';
import type { Stream } from '../stream.js';
import { BOUNDARY, cached, NONE } from '../vocabulary.js';
import { Part } from './flags.js';
import { Turn } from './joints.js';
import { isNoun, type Role, rolesIn } from './roles.js';
import { Sentence } from './sentence.js';
import type { Side } from './walk.js';

/** A sentence is not read further than this from any word, since no more of it could be used. */
const REACH = 14;
/** Up to this many words, a history is read so often that its sentences are worth keeping. */
const SMALL_STREAM = 100_000;

/** By position. Only the stream last used has one, so that many channels cost no more than one. */
let caches = new WeakMap<Stream, (Sentence | undefined)[]>();

/** What can be taken from a written sentence at a word. */
const enum Gives {
  Known = 1,
  Head = 2,
  Tail = 4,
}

/** By position, for a small stream. It is little enough to keep for every channel. */
const givesIn = cached(() => new Column());

/** Reads the sentences of a stream. */
export class Syntax {
  private readonly roles: NumberCache<Role>;
  private readonly cache: (Sentence | undefined)[] | undefined;
  private readonly gives: Column | undefined;

  constructor(private readonly stream: Stream) {
    this.roles = rolesIn(stream.vocabulary);
    if (stream.length > SMALL_STREAM) return;
    if (!caches.has(stream)) caches = new WeakMap([[stream, []]]);
    this.cache = caches.get(stream) ?? [];
    // Filling it keeps the array dense, and so quick to read.
    while (this.cache.length < stream.length) this.cache.push(undefined);
    this.gives = givesIn(stream.vocabulary);
    this.gives.extendTo(stream.length);
  }

  roleOf(form: number): Role {
    return this.roles.get(form);
  }

  roleAt(position: number): Role {
    return this.roles.get(this.stream.formAt(position));
  }

  /** The written sentence that holds a word. */
  sentenceAt(position: number): Sentence {
    const known = this.cache?.[position];
    if (known) return known;
    let first = position;
    let hasStart = false;
    for (let right = this.roleAt(first); first > position - REACH; first--) {
      const left = this.roleAt(first - 1);
      hasStart = this.breaks(left, right, first);
      if (hasStart) break;
      right = left;
    }
    const positions = [first];
    const roles = [this.roleAt(first)];
    let hasEnd = false;
    for (let at = first + 1; at <= position + REACH; at++) {
      const role = this.roleAt(at);
      hasEnd = at > position && this.breaks(roles[roles.length - 1], role, at);
      if (hasEnd) break;
      positions.push(at);
      roles.push(role);
    }
    const sentence = new Sentence(positions, roles, hasStart, hasEnd);
    // A short one reads the same from each of its words.
    const [from, to] =
      positions.length < REACH ? [first, first + positions.length] : [position, position + 1];
    this.cache?.fill(sentence, from, to);
    return sentence;
  }

  /** False if the sentence at a word is known to have no half on that side for strict grammar. */
  mayGive(position: number, side: Side): boolean {
    const { gives } = this;
    if (!gives) return true;
    if (gives.get(position) === 0) gives.set(position, this.givenAt(position));
    return (gives.get(position) & (side < 0 ? Gives.Head : Gives.Tail)) !== 0;
  }

  /** The words around one, whatever sentences they are of. */
  stretchAt(position: number): Sentence {
    const positions = [position];
    const isWord = (at: number): boolean =>
      Math.abs(at - position) <= REACH && this.stream.formAt(at) !== BOUNDARY;
    for (let at = position - 1; isWord(at); at--) positions.unshift(at);
    for (let at = position + 1; isWord(at); at++) positions.push(at);
    return new Sentence(
      positions,
      positions.map((at) => this.roleAt(at)),
    );
  }

  private givenAt(position: number): number {
    const { positions, joints } = this.sentenceAt(position);
    let gives = Gives.Known;
    for (const { at, turn, start, isFree, governor } of joints) {
      if (positions[at] !== position) continue;
      if (start !== NONE) gives |= Gives.Head;
      if (isFree && (governor || turn >= Turn.Ending)) gives |= Gives.Tail;
    }
    return gives;
  }

  /** Whether a sentence begins at `right`: after a mark or a new line, or unmarked as in そうですね私も. */
  private breaks(left: Role, right: Role, position: number): boolean {
    // Only the boundary has no width.
    if (left.width === 0 || right.width === 0) return true;
    if (right.part === Part.Mark) return false;
    if (left.part === Part.Mark || (right.afterGap && !left.dangling)) return true;
    if (!left.closing || !(right.independent || right.part === Part.Comma)) return false;
    // A plain form may modify a noun. A polite one does not, even in the past or the negative.
    return (
      left.final ||
      this.roleAt(position - 2).polite ||
      !(isNoun(right) || right.part === Part.Prefix)
    );
  }
}
