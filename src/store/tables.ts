import type { Generated, Kysely } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

export type Sql = Kysely<{
  meta: { name: 'format' | 'salt' | 'check' | 'probe'; value: string };
  servers: ServerRow;
  channels: ChannelRow;
  threads: { channel: number; id: string; deleted: Generated<Flag>; unread: Generated<Flag> };
  messages: MessageRow;
  erasures: ErasureRow;
  members: MemberRow;
  lists: { name: string; server: string; version: string; body: Buffer };
}>;

/** A server in which something was set up from chat. */
export interface ServerRow {
  id: string;
  platform: string;
  /** The bot that was last seen in it, where the platform tells bots apart. */
  account: string | null;
}

export interface ChannelRow {
  /** Ours, so that a channel can change its id. It is never used twice. */
  key: Generated<number>;
  id: string;
  /** Null while the channel is known from an import alone. */
  platform: string | null;
  server: string | null;
  /** Of a private thread: the channel whose deletion deletes it too. */
  parent: string | null;
  state: Generated<'off' | 'learning' | 'shared' | 'deleted'>;
  /** Goes up when the whole channel is erased: what was derived from it before is void. */
  epoch: Generated<number>;
  /** That of the latest change to a message. */
  revision: Generated<number>;
  /** How many slots its messages have taken. */
  slots: Generated<number>;
  chatter: Generated<number>;
  backfill: Generated<'running' | 'complete' | 'interrupted' | 'none'>;
  /** Names the one reading of the platform's history that may go on; null when none is owed. */
  reader: string | null;
  /** How far that reading has come, and when it came there. */
  bookmark: string | null;
  bookmark_time: number | null;
}

export interface MessageRow {
  channel: number;
  /** Compared byte by byte, ids sort from old to new. */
  id: string;
  /** A small number that stays with the message: its key in a model. */
  slot: number;
  /** Unique in the channel, and rising in the order of commits. */
  revision: number;
  /** When this text was written, if it is an edit; else 0. */
  version: number;
  /** A tombstone keeps the id alone, so that the message cannot come back. */
  deleted: Flag;
  /** The platform's history lists this id, so its absence there means deletion. */
  listed: Flag;
  thread: string | null;
  /** A fingerprint. */
  author: string | null;
  time: number | null;
  /** The author and the text, sealed. Null where there is nothing to learn. */
  body: Buffer | null;
}

/** An erasure too large for one transaction. It is owed until its row is gone, across restarts. */
export interface ErasureRow {
  key: Generated<number>;
  channel: number;
  /** `text` spares the tombstones; `everything` does not; `channel` takes the channel's row too. */
  scope: 'author' | 'thread' | 'text' | 'everything' | 'channel';
  /** The author's fingerprint or the thread's id. */
  subject: string | null;
}

export interface MemberRow {
  /** A fingerprint. */
  id: string;
  /** `*` speaks for every server in which the member has no row of their own. */
  server: string;
  opted_out: Flag;
  imitable: Flag;
}
