import { setTimeout as sleep } from 'node:timers/promises';
import type { Values } from '../../test/stand-ins/stand-in.js';
import type { Answer, Member, Room } from '../../test/stand-ins/world.js';
import type { Community } from './community.js';
import { message } from './messages.js';

export interface Call {
  readonly name: string;
  readonly sentAt: number;
  /** Undefined if the bot missed the deadline. */
  readonly answer: Answer | undefined;
}

/** One command and four messages a beat: 50 and 200 a second. */
const BEAT_MS = 20;
const MESSAGES_PER_BEAT = 4;

/** A busy server. It keeps its pace whether or not the bot does. */
export class Traffic {
  readonly calls: Call[] = [];

  constructor(
    private readonly community: Community,
    /** Where commands are given. */
    readonly warm: Room[],
    /** These get a quarter of the messages. */
    private readonly busiest: readonly Room[],
  ) {}

  async run(ms: number): Promise<void> {
    const began = performance.now();
    const pending: Promise<unknown>[] = [];
    for (let beat = 0; beat * BEAT_MS < ms; beat++) {
      const early = began + beat * BEAT_MS - performance.now();
      if (early > 0) await sleep(early);
      this.talk(beat);
      pending.push(this.command(beat).then((call) => this.calls.push(call)));
    }
    await Promise.all(pending);
  }

  async call(room: Room, by: Member, name: string, values?: Values): Promise<Call> {
    const sentAt = performance.now();
    const answer = await this.community.chat.command(room, by, name, values).catch(() => undefined);
    return { name, sentAt, answer };
  }

  /** Besides the new messages, each second has an edit, a deletion and a second delivery. */
  private talk(beat: number): void {
    const { community, warm, busiest } = this;
    const { chat } = community;
    const [post] = Array.from({ length: MESSAGES_PER_BEAT }, (_, at) => {
      const { author, text } = community.nextPost();
      const room = at === 0 ? busiest[beat % busiest.length] : warm[(3 * beat + at) % warm.length];
      return chat.say(room, author, text);
    });
    const earlier = post.room.posts[Math.max(0, post.room.posts.length - 20)];
    if (beat % 50 === 10) chat.edit(earlier, message(beat));
    if (beat % 50 === 20) chat.remove(earlier);
    if (beat % 50 === 30) chat.deliver(post);
  }

  private command(beat: number): Promise<Call> {
    const { members } = this.community;
    // One in ten goes to the channel that was warmed last, which in time is the largest.
    const at = beat % 10 === 1 ? this.warm.length - 1 : (7 * beat) % this.warm.length;
    const [room, by] = [this.warm[at], members[beat % members.length]];
    if (beat % 2 === 1) return this.call(room, by, 'markov generate');
    const text = `${message(beat)} ${message(beat + 1)}`;
    return this.call(room, by, beat % 10 === 0 ? 'ngram' : 'tag', { text });
  }
}
