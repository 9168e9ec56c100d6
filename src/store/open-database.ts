import { randomBytes } from 'node:crypto';
import { sql as raw } from 'kysely';
import { UserError } from '../support/errors.js';
import { connect, Database, retryWhileLocked } from './database.js';
import { type Engine, isPostgres } from './engine.js';
import { causeOf } from './failure.js';
import { Keys } from './keys.js';
import { migrations } from './migrations.js';
import type { Sql } from './tables.js';

const SERVER_FIX = {
  ja: 'サーバーが動いているかと、WAKACHI_DATABASE の URL を確認してください。',
  en: 'Check that the server is running, and the URL in WAKACHI_DATABASE.',
};
const FILE_FIX = {
  ja: 'WAKACHI_DATABASE、ファイルの権限、ディスクを確認するか、バックアップから戻してください。',
  en: "Check WAKACHI_DATABASE, the file's permissions and the disk, or restore a backup.",
};

export interface Meta {
  readonly format: number;
  readonly salt: string;
  readonly keys: Keys;
}

/** Opens or creates a store and brings it up to date. A refusal leaves it as it was. */
export async function openDatabase(location: string, secret: string): Promise<Database> {
  let sql: Sql | undefined;
  try {
    const engine = isPostgres(location)
      ? (await import('./postgres.js')).openPostgres(location)
      : await retryWhileLocked(async () => (await import('./sqlite.js')).openSqlite(location));
    sql = connect(engine);
    const database = new Database(sql, await unlock(sql, engine, secret), engine);
    engine.tidyFiles();
    // The last process may have been killed between an erasure and its scrub.
    await database.compact(true);
    return database;
  } catch (error) {
    await sql?.destroy();
    throw cannotOpen(location, error);
  }
}

/** A second connection to a SQLite store that is open already. It changes nothing. */
export async function openForReading(path: string, secret: string): Promise<Database> {
  const engine = (await import('./sqlite.js')).openSqlite(path);
  const sql = connect(engine);
  try {
    await raw`pragma query_only = on`.execute(sql);
    return new Database(sql, (await inspect(sql, engine, secret)).keys, engine);
  } catch (error) {
    await sql.destroy();
    throw error;
  }
}

function cannotOpen(location: string, error: unknown): UserError {
  // A URL may hold a password.
  const [name, fix] = isPostgres(location)
    ? [{ ja: 'PostgreSQL のストア', en: 'the PostgreSQL store' }, SERVER_FIX]
    : [{ ja: `ストア ${location} `, en: `the store ${location}` }, FILE_FIX];
  const cause = causeOf(error);
  const hasAdvice = error instanceof UserError;
  return new UserError({
    ja: `${name.ja}を開けません: ${cause.ja}${hasAdvice ? '' : `。${fix.ja}`}`,
    en: `Cannot open ${name.en}: ${cause.en}${hasAdvice ? '' : `. ${fix.en}`}`,
  });
}

async function unlock(sql: Sql, engine: Engine, secret: string): Promise<Keys> {
  // A store that is up to date opens without a lock, however busy it is.
  const found = await retryWhileLocked(() => inspect(sql, engine, secret));
  if (found.format === migrations.length) return found.keys;
  return retryWhileLocked(() =>
    sql.transaction().execute(async (transaction) => {
      await engine.lockSchema(transaction);
      const { format, salt, keys } = await inspect(transaction, engine, secret);
      for (const statement of migrations.slice(format).flatMap((step) => step(engine.types))) {
        await raw.raw(statement).execute(transaction);
      }
      await transaction.deleteFrom('meta').execute();
      await transaction
        .insertInto('meta')
        .values([
          { name: 'format', value: String(migrations.length) },
          { name: 'salt', value: salt },
          { name: 'check', value: keys.fingerprint('check') },
        ])
        .execute();
      return keys;
    }),
  );
}

async function inspect(sql: Sql, engine: Engine, secret: string): Promise<Meta> {
  const rows = (await engine.hasTable(sql, 'meta'))
    ? await sql.selectFrom('meta').selectAll().execute()
    : [];
  return readMeta(rows, secret);
}

/** Throws a UserError if the store is too new, or the secret is wrong. */
export function readMeta(rows: readonly { name: string; value: string }[], secret: string): Meta {
  const meta = new Map(rows.map(({ name, value }) => [name, value]));
  const format = Number(meta.get('format') ?? 0);
  if (format > migrations.length) {
    throw new UserError({
      ja: `より新しい wakachi が書いた形式 ${format} のストアです。wakachi を更新してください。`,
      en: `it was written by a newer wakachi (format ${format}; this one reads up to ${migrations.length}). Upgrade wakachi.`,
    });
  }
  const salt = meta.get('salt') ?? randomBytes(16).toString('base64url');
  const keys = new Keys(secret, salt);
  if (format > 0 && meta.get('check') !== keys.fingerprint('check')) {
    throw new UserError({
      ja: 'WAKACHI_SECRET が作成時のものと違います。作成時のものを設定するか、WAKACHI_DATABASE に新しいストアを指定してください。',
      en: 'WAKACHI_SECRET is not the secret that it was created with. Set that one, or set WAKACHI_DATABASE to a new store.',
    });
  }
  return { format, salt, keys };
}
