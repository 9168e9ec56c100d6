import type { Generated, Kysely } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

export interface Tables {
  meta: { name: 'format' | 'salt' | 'check' | 'probe'; value: string };
  servers: ServerRow;
  /** The processes that share a platform's events, and when each last said that it is alive. */
  listeners: { id: string; platform: string; alive_at: number };
  channels: ChannelRow;
  threads: ThreadRow;
  messages: MessageRow;
  blocks: BlockRow;
  /** The stretches of a channel, as JSON, that have been checked since its last gap. */
  checked: { channel: number; revision: number; stretch: string };
  imports: ImportRow;
  erasures: ErasureRow;
  members: MemberRow;
  lists: { name: string; server: string; version: string; body: Buffer };
  /** Times during which the bot holds back. The name is a fingerprint, and the row goes once it ends. */
  pauses: { name: string; ends_at: number };
}

export type Sql = Kysely<Tables>;

/** A server in which something was set up from chat. */
export interface ServerRow extends ServerSettings {
  id: string;
  platform: string;
  /** The bot that was last seen in it, where the platform tells bots apart. */
  account: string | null;
  /** When the platform revoked the bot's access. Its data is erased unless the bot is soon back. */
  revoked_at: number | null;
}

export interface ServerSettings {
  /** An IANA name. Null stands for Japan's. */
  time_zone: string | null;
  /** The quiet hours, in minutes after midnight. Both are null, or neither. */
  quiet_from: number | null;
  quiet_until: number | null;
}

export interface ChannelSettings {
  /** A manager has lent the channel's history to the rest of its server. */
  sharing: Flag;
  /** The chance, from 0 to 1, of an unprompted reply. */
  chatter: number;
  /** For how many minutes after the bot has spoken it makes no unprompted reply. */
  cool_down: number;
  /** The built-in list of slurs and sexual words is barred. */
  bars_offensive: Flag;
  senryu_watch: Flag;
  /** When a digest is posted, in minutes after midnight. Null if none is. */
  digest_minute: number | null;
  /** From 0 for Sunday. Null for every day. */
  digest_weekday: number | null;
  /** The first scheduled time that no process has dealt with yet. */
  digest_due: number | null;
}

type WithDefaults<Columns> = { [Name in keyof Columns]: Generated<Columns[Name]> };

export interface ChannelRow extends WithDefaults<ChannelSettings> {
  /** Ours, so that a channel can change its id. It is never used twice. */
  key: Generated<number>;
  id: string;
  /** Null while the channel is known from an import alone. */
  platform: string | null;
  server: string | null;
  /** Of a private thread: the channel whose deletion deletes it too. */
  parent: string | null;
  /** `shared`: stopped, because Slack connected the channel to another organisation. */
  state: Generated<'off' | 'learning' | 'shared' | 'deleted'>;
  /** Goes up when the whole channel is erased: what was derived from it before is void. */
  epoch: Generated<number>;
  /** Goes up with each change to a message, or to which messages may be used. */
  revision: Generated<number>;
  /** How many slots its messages have taken. */
  slots: Generated<number>;
  backfill: Generated<'running' | 'complete' | 'interrupted' | 'none'>;
  /** Only reading-state.ts changes this and the columns down to `horizon`. */
  reading: Generated<ReadingState>;
  /** Names the one reading that may go on, while one is `running`. */
  reader: string | null;
  /** How far that reading has come, as JSON. */
  bookmark: string | null;
  /** When a reading last began, moved on or ended. */
  read_at: number | null;
  /** When the platform last let the bot read the channel. */
  seen_at: number | null;
  /** The revision at which the latest gap was noted. */
  gap: Generated<number>;
  /** Messages stored before that gap are withheld, apart from the stretches since `checked`. */
  checking: Generated<Flag>;
  /** The revision at which the latest pass over the history began: a gap's, or a sweep's. */
  pass: Generated<number>;
  /** The platform hides the messages below this id, as Slack's free plan does. */
  horizon: string | null;
  /** The revision of the latest import of rows that are not listed. */
  imported: Generated<number>;
  imported_at: Generated<number>;
  /** Unless it is below `imported`, messages up to this revision have been compared with imports. */
  matched: Generated<number>;
  /** Imports up to this revision have been compared with all that the platform shows. */
  settled: Generated<number>;
}

/** Where a channel stands with the reading of its platform's history. */
export type ReadingState =
  /** No reading is needed until the next sweep. */
  | 'idle'
  /** Any process that can see the channel should begin one. */
  | 'owed'
  | 'running'
  /** The last one met an error, and is tried again after a while. */
  | 'failed'
  /** The bot may not read the channel. */
  | 'blind'
  /** The platform revoked the bot's access to the whole server. */
  | 'revoked';

export interface ThreadRow {
  channel: number;
  id: string;
  deleted: Generated<Flag>;
  /** No reading has asked the platform for it yet. */
  unread: Generated<Flag>;
  /** The channel's `pass` when it was last checked. */
  pass: Generated<number>;
}

/** An imported file whose ids look like a platform's. imported-ids.ts explains the verdicts. */
export interface ImportRow {
  channel: number;
  file: string;
  ids: 'unknown' | 'native' | 'foreign';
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
  /** The import that a row which is not listed came from. Otherwise empty. */
  file: string;
  thread: string | null;
  /** A fingerprint. */
  author: string | null;
  time: number | null;
  /** The author and the text, sealed. Null where there is nothing to learn. */
  body: Buffer | null;
}

/** The messages past `after_id` and up to `last_id`, analysed. Any row may be deleted at any time. */
export interface BlockRow {
  channel: number;
  after_id: string;
  last_id: string;
  /** A fingerprint of the model and the server's words. */
  model: string;
  /** How many of its rows are not tombstones. */
  messages: number;
  /** Zeros. blocks.ts says why. */
  padding: Buffer;
  /** Sealed. */
  body: Buffer;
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
  /** When they last opted in again. Nothing that they wrote before is ever learned. */
  erased_until: number | null;
}
