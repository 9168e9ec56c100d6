/** What both stand-ins keep, in neither platform's terms. */

export interface Member {
  id: string;
  name: string;
  /** A manager has Manage Channels on Discord, and has created every channel on Slack. */
  role: 'member' | 'manager' | 'admin';
  locale: 'ja' | 'en-US';
  /** Of another organisation, in a shared Slack channel. */
  outsider?: boolean;
  /** On Slack, they can read only the channels that they are in. */
  guest?: boolean;
}

/** A channel, a thread or a direct conversation. */
export interface Room {
  id: string;
  kind: 'channel' | 'thread' | 'forum' | 'voice' | 'direct' | 'category';
  /** On Discord, if it is not the stand-in's first. */
  server?: string;
  parent?: Room;
  category?: Room;
  /** Age-restricted, on Discord. */
  nsfw?: boolean;
  /** Who is in a Slack channel. Left out, every full member is. */
  members?: Member[];
  private?: boolean;
  archived?: boolean;
  shared?: boolean;
  deleted?: boolean;
  /** The bot has not been invited, or may not view it. */
  closedToBot?: boolean;
  /** Discord permissions that an overwrite takes from a role, a member or the bot, by id. */
  denied?: Record<string, bigint>;
  /** Oldest first. */
  posts: Post[];
}

export interface Post {
  /** Milliseconds since 1970. No two posts share one, and ids are made from it. */
  time: number;
  room: Room;
  author: Member;
  /** In the platform's markup. */
  text: string;
  kind?: 'bot' | 'webhook' | 'system' | 'forward';
  editedAt?: number;
  replyTo?: Shown;
  /** Set on a message of the bot's own. */
  shown?: Shown;
  /** The thread that it began. */
  thread?: Room;
  /** Deleted, but kept by Slack for its replies. */
  tombstone?: boolean;
}

/** A message of the bot's, as members see it now. */
export interface Shown {
  id: string;
  room: Room;
  /** With the markup read as the platform's client would. */
  text: string;
  /** Slack's line that says who asked. It is left out of `text`. */
  byline?: string;
  /** Set if only one member sees it. */
  onlyFor?: Member;
  buttons: { label: string; id: string }[];
  /** What the bot sent. */
  raw: unknown;
  deleted?: boolean;
}

export interface Upload {
  name: string;
  bytes: Buffer;
  room: Room;
  onlyFor?: Member;
  /** On Slack, the message that shares it, if that has blocks. */
  shown?: Shown;
  deleted?: boolean;
}

export interface Answer extends Shown {
  /** From the call's leaving the stand-in to the first response, and to the answer. */
  ackMs: number;
  answerMs: number;
  /** How many responses it took, the acknowledgement included. */
  responses: number;
}

/** The index of the first post that is not older than `time`. */
export function firstFrom(posts: Post[], time: number) {
  let [low, high] = [0, posts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (posts[middle].time < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The newest posts between two times, which are themselves left out; newest first. */
export function newestBetween(posts: Post[], after: number, before: number, limit: number) {
  const [start, end] = [firstFrom(posts, after + 1), firstFrom(posts, before)];
  const from = Math.max(start, end - limit);
  return { page: posts.slice(from, end).reverse(), more: from > start };
}

/** A request that the platform refuses. `code` is its own word or number for the cause. */
export class Refused extends Error {
  readonly code: string | number;
  readonly status: number;

  constructor(code: string | number, status = 400, detail = '') {
    super(`${code} ${detail}`.trim());
    this.code = code;
    this.status = status;
  }
}
