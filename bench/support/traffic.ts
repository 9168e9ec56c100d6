import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordStandIn } from '../../test/stand-ins/discord/index.js';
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

/** The name under which sentences from shared history are listed. */
export const SHARED = 'markov generate from:server';

/** A busy server. It keeps its pace whether or not the bot does. */
export class Traffic {
  readonly calls: Call[] = [];
  /** How long each autocomplete took. Only Discord has it. */
  readonly suggestionMs: number[] = [];

  constructor(
    private readonly community: Community,
    /** Where commands are given. */
    readonly warm: Room[],
    /** These get a quarter of the messages. */
    private readonly busiest: readonly Room[],
    /** It is not learning, and answers from the shared channels. */
    private readonly borrower: Room,
  ) {}

  async run(ms: number): Promise<void> {
    const began = performance.now();
    const pending: Promise<unknown>[] = [];
    for (let beat = 0; beat * BEAT_MS < ms; beat++) {
      const early = began + beat * BEAT_MS - performance.now();
      if (early > 0) await sleep(early);
      this.talk(beat);
      pending.push(this.command(beat).then((call) => this.calls.push(call)));
      if (beat % 5 === 3) pending.push(this.type(beat));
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

  /** Ten keystrokes a second, of which one is in the channel that was warmed last. */
  private async type(beat: number): Promise<void> {
    const { chat, members } = this.community;
    if (!(chat instanceof DiscordStandIn)) return;
    const room = this.warm[beat % 50 === 3 ? this.warm.length - 1 : beat % this.warm.length];
    const word = message(beat).slice(0, 1 + (beat % 2));
    const began = performance.now();
    const ms = await chat
      .suggest(room, members[beat % members.length], 'markov generate', { word })
      .then(
        () => performance.now() - began,
        () => Infinity,
      );
    this.suggestionMs.push(ms);
  }

  private command(beat: number): Promise<Call> {
    const { members } = this.community;
    // One in ten goes to the channel that was warmed last, which in time is the largest.
    const at = beat % 10 === 1 ? this.warm.length - 1 : (7 * beat) % this.warm.length;
    const [room, by] = [this.warm[at], members[beat % members.length]];
    if (beat % 50 === 7) {
      return this.call(this.borrower, by, 'markov generate').then((call) => ({
        ...call,
        name: SHARED,
      }));
    }
    if (beat % 250 === 4 || beat % 1000 === 501) return this.call(room, by, 'markov digest');
    if (beat % 2 === 1) return this.call(room, by, 'markov generate');
    const text = `${message(beat)} ${message(beat + 1)}`;
    return this.call(room, by, beat % 10 === 0 ? 'ngram' : 'tag', { text });
  }
}
