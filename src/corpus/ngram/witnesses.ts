import { Column } from '../column.js';
import type { Stream } from '../stream.js';
import { NONE } from '../vocabulary.js';

/**
 * Decides whether an n-gram is common property, and not one person's words: two authors must have
 * written it. Where authors are unknown, three differently worded messages stand in for them, since
 * two may be one message imported twice, or edited.
 */
export class Witnesses {
  /** By an n-gram's row: up to two witnesses, each an author's number or else `unsigned(message)`. */
  private readonly firsts = new Column();
  private readonly seconds = new Column();

  constructor(private readonly stream: Stream) {}

  /** Notes the message in which the next row first appears. */
  first(message: number): void {
    this.firsts.push(this.witnessOf(message));
    this.seconds.push(NONE);
  }

  /** Notes one more message that holds the n-gram. True once there are enough. */
  another(row: number, message: number): boolean {
    const { seconds } = this;
    const witness = this.witnessOf(message);
    const first = this.firsts.get(row);
    if (witness === first || (witness >= 0 && first >= 0)) return witness !== first;
    const second = seconds.get(row);
    if (witness >= 0) {
      if (second >= 0) return witness !== second;
      seconds.set(row, witness);
      return false;
    }
    if (first >= 0 || second >= 0 || this.areAlike(unsigned(first), message)) return false;
    if (second !== NONE) return !this.areAlike(unsigned(second), message);
    seconds.set(row, witness);
    return false;
  }

  private witnessOf(message: number): number {
    const author = this.stream.authorNumberOf(message);
    return author === NONE ? unsigned(message) : author;
  }

  /** By their lengths and a few words, so that a long message is not read again for every window. */
  private areAlike(one: number, other: number): boolean {
    const { stream } = this;
    const [a, b] = [stream.startOf(one), stream.startOf(other)];
    const length = stream.endOf(one) - a;
    if (length !== stream.endOf(other) - b) return false;
    for (let at = 1; at < length; at += 1 + (length >> 5)) {
      if (stream.wordAt(a + at) !== stream.wordAt(b + at)) return false;
    }
    return true;
  }
}

/** Turns a message's number into one below NONE, and back. */
function unsigned(message: number): number {
  return NONE - 1 - message;
}
