import Sqlite from 'better-sqlite3';
import type { Channel } from '../channels.js';
import type { Keys } from '../keys.js';
import { type Meta, readMeta } from '../open-database.js';
import { CHANNEL_DEFAULTS, SERVER_DEFAULTS } from '../settings.js';
import type { ChannelSettings, MemberRow, MessageRow, ServerRow } from '../tables.js';

const PAGE_ROWS = 500;

export type Change = Pick<MessageRow, 'id' | 'deleted' | 'version' | 'body'>;

/** The format, salt and keys of a SQLite store. Throws a UserError if the secret is wrong. */
export function unlockFile(connection: Sqlite.Database, secret: string): Meta {
  const rows = connection.prepare<[], { name: string; value: string }>('select * from meta').all();
  return readMeta(rows, secret);
}

/** Reads the store that a restore replaces, in any format, without changing it. */
export class ReplacedStore {
  readonly keys: Keys;
  readonly salt: string;
  readonly channels: (ChannelSettings &
    Pick<Channel, 'key' | 'id' | 'platform' | 'server' | 'parent' | 'state' | 'epoch'>)[];
  readonly members: MemberRow[];
  readonly servers: ServerRow[];
  /** The highest key that any channel has had. */
  readonly lastKey: number;
  /** The channels whose messages could not all be read. */
  readonly damaged: string[] = [];

  constructor(
    private readonly connection: Sqlite.Database,
    secret: string,
  ) {
    ({ keys: this.keys, salt: this.salt } = unlockFile(connection, secret));
    // Format 1 lacks the columns that are given a value here.
    this.channels = this.all<Channel>('select * from channels').map((row) => ({
      ...CHANNEL_DEFAULTS,
      ...row,
    }));
    this.members = this.all<MemberRow>('select * from members').map((row) => ({
      ...row,
      erased_until: row.erased_until ?? null,
    }));
    this.servers = this.all<ServerRow>('select * from servers').map((row) => ({
      ...SERVER_DEFAULTS,
      ...row,
      revoked_at: row.revoked_at ?? null,
    }));
    this.lastKey =
      this.all<{ seq: number }>("select seq from sqlite_sequence where name = 'channels'")[0]
        ?.seq ?? 0;
  }

  deletedThreads(channel: number): string[] {
    const query = 'select id from threads where channel = ? and deleted = 1';
    return this.all<{ id: string }>(query, channel).map(({ id }) => id);
  }

  hasMessage(channel: number, id: string): boolean {
    return this.all('select 1 from messages where channel = ? and id = ?', channel, id).length > 0;
  }

  list(name: string): unknown[] {
    const [row] = this.all<{ body: Buffer }>('select body from lists where name = ?', name);
    return row ? JSON.parse(this.keys.cipher(name).open(row.body)) : [];
  }

  /** A channel's deleted and edited messages. Damage is a likely reason to restore, so it is only noted. */
  *changes({ key, id }: { key: number; id: string }): Generator<Change[]> {
    const query = `select id, deleted, version, body from messages
      where channel = ? and id > ? and (deleted = 1 or version > 0) order by id limit ${PAGE_ROWS}`;
    try {
      for (let page = this.all<Change>(query, key, ''); page.length > 0; ) {
        yield page;
        page = this.all(query, key, page.at(-1)?.id);
      }
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError && error.code.includes('CORRUPT'))) throw error;
      this.damaged.push(id);
    }
  }

  private all<Row>(query: string, ...parameters: unknown[]): Row[] {
    return this.connection.prepare<unknown[], Row>(query).all(...parameters);
  }
}
