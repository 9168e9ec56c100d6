import type { Place } from './source.js';

export interface NamedChannel {
  readonly id: string;
  /** Without a # before it. */
  readonly name: string;
}

/**
 * Who may read which channel. A platform answers from how things are now, never from what was stored,
 * so a change during a gap needs no event. Where it cannot tell, it leaves the channel out or throws.
 */
export interface Directory {
  /** Those of the channels that are open to every ordinary member, and that the bot can read. */
  publicAmong(server: string, ids: readonly string[]): Promise<NamedChannel[]>;
  /** Those of some public channels that may be read by everyone who can read a room, guests too. */
  readableFrom(room: Place, channels: readonly NamedChannel[]): Promise<NamedChannel[]>;
  /** Those of the channels that a member who is in a room can see. */
  visibleTo(member: string, room: Place, ids: readonly string[]): Promise<NamedChannel[]>;
  /** Whether the bot can post in the channel itself. A forum takes no posts. */
  takesPosts(place: Place): boolean;
  /** Whether all of a channel's messages are in its threads. */
  isForum?(place: Place): boolean;
  /** The channels that a member can see in a room's category. Undefined if it is in none. */
  category?(
    member: string,
    room: Place,
  ): Promise<(NamedChannel & { readonly isManager: boolean })[] | undefined>;
}
