import { Column } from '../column.js';
import type { Stream } from '../stream.js';
import { NONE } from '../vocabulary.js';

/**
 * Decides whether an n-gram is common property, and not one person's words: two authors must have
 * written it. Where authors are unknown, three differently worded messages stand in for them, since
 * two may be one message imported twice, or edited.
 */
export class Witnesses {
  /** By an n-gram's place: up to two of the messages that hold it. */
  private readonly firsts = new Column();
  private readonly seconds = new Column();

  constructor(private readonly stream: Stream) {}

  /** Places must come in rising order. */
  first(place: number, message: number): void {
    while (this.firsts.length <= place) {
      this.firsts.push(message);
      this.seconds.push(NONE);
    }
  }

  /** Notes one more message that holds the n-gram. True once there are enough. */
  another(place: number, message: number): boolean {
    const { stream } = this;
    const first = this.firsts.get(place);
    if (first === message) return false;
    const [author, firstAuthor] = [stream.authorOf(message), stream.authorOf(first)];
    if (author !== undefined && firstAuthor !== undefined) return author !== firstAuthor;
    const second = this.seconds.get(place);
    const secondAuthor = second === NONE ? undefined : stream.authorOf(second);
    if (author !== undefined) {
      if (secondAuthor !== undefined) return author !== secondAuthor;
      this.seconds.set(place, message);
      return false;
    }
    if (this.areAlike(first, message)) return false;
    if (second === NONE) this.seconds.set(place, message);
    else if (firstAuthor === undefined && secondAuthor === undefined) {
      return !this.areAlike(second, message);
    }
    return false;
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
