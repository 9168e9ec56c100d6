import {
  chownSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { UserError } from '../../support/errors.js';
import { explainFileError } from '../../support/files/text.js';
import type { Wording } from '../../support/wording.js';
import type { Database } from '../database.js';
import { isPostgres, OWNER_ONLY } from '../engine.js';
import { finishErasures } from '../erasures.js';
import { causeOf, reasonFor, StoreUnavailable } from '../failure.js';
import { openDatabase } from '../open-database.js';
import { RESTORING, removeUnfinishedRestore } from '../sqlite.js';
import { checkPath } from '../store.js';
import { keepChanges, keepRemovals, keepServers } from './channels.js';
import { keepMembers, translateMembers } from './members.js';
import { ReplacedStore, unlockFile } from './replaced-store.js';
import { stopUnconfirmedSharing } from './settings.js';
import { wording } from './wording.js';

export interface Restored {
  readonly messages: number;
  /** How many of the backup's messages were left out. Undefined if there was no store to replace. */
  readonly erased?: number;
  /** Channels of the replaced store whose deletions could not all be read. */
  readonly damaged: readonly string[];
  /** Channels that the backup shares, and that must be shared again because no store confirms it. */
  readonly unshared: readonly string[];
}

/**
 * Puts a backup in the place of a SQLite store, with that store's opt-outs and erasures applied.
 * The work is done on a copy, and one rename ends it, so a failure leaves the store as it was.
 */
export async function restore(backup: string, database: string, secret: string): Promise<Restored> {
  if (isPostgres(database)) throw new UserError(wording.postgres);
  checkPath(database);
  const source = onFile(backup, () => realpathSync(backup));
  const isNew = !existsSync(database);
  const path = onFile(database, () => createIfMissing(database));
  if (source === path) throw new UserError(wording.sameFile(backup));

  const connection = lock(path);
  try {
    removeUnfinishedRestore(path);
    const salt = copyBackup(source, path + RESTORING, secret);
    const replaced = readReplaced(connection, path, secret);
    const restored = await prepare(path, secret, replaced, replaced?.salt === salt);
    // This removes the old log, which must never meet the new file.
    connection.pragma('journal_mode = delete');
    replaceFile(path + RESTORING, path);
    return restored;
  } catch (error) {
    if (isNew) rmSync(path);
    const reason = reasonFor(error);
    throw reason ? new StoreUnavailable(reason) : error;
  } finally {
    removeUnfinishedRestore(path);
    connection.close();
  }
}

/** An empty file stands in for a missing store, so that it can be locked like any other. */
function createIfMissing(database: string): string {
  mkdirSync(dirname(database), { recursive: true, mode: 0o700 });
  writeFileSync(database, '', { flag: 'a', mode: OWNER_ONLY });
  return realpathSync(database);
}

/** Fails while any other process has the store open, and keeps every other out until it is closed. */
function lock(path: string): Sqlite.Database {
  const connection = new Sqlite(path, { timeout: 500 });
  try {
    return connection.exec('pragma locking_mode = exclusive; begin exclusive; rollback');
  } catch (error) {
    connection.close();
    const isBusy = reasonFor(error) === 'busy';
    throw new UserError(isBusy ? wording.inUse(path) : wording.badStore(path, briefCause(error)));
  }
}

/** Returns the backup's salt. */
function copyBackup(source: string, target: string, secret: string): string {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(source, { readonly: true });
    const { salt } = unlockFile(connection, secret);
    writeFileSync(target, '', { mode: OWNER_ONLY });
    connection.prepare('vacuum into ?').run(target);
    return salt;
  } catch (error) {
    if (reasonFor(error) === 'full') throw error;
    throw new UserError(wording.badBackup(source, briefCause(error)));
  } finally {
    connection?.close();
  }
}

function readReplaced(
  connection: Sqlite.Database,
  path: string,
  secret: string,
): ReplacedStore | undefined {
  try {
    const isEmpty = connection.prepare('select 1 from sqlite_master').get() === undefined;
    return isEmpty ? undefined : new ReplacedStore(connection, secret);
  } catch (error) {
    throw new UserError(wording.badStore(path, briefCause(error)));
  }
}

/** Migrates the copy, and applies to it what the replaced store has erased. */
async function prepare(
  path: string,
  secret: string,
  replaced: ReplacedStore | undefined,
  isRelated: boolean,
): Promise<Restored> {
  const database = await openDatabase(path + RESTORING, secret);
  try {
    const before = await countMessages(database);
    if (replaced) {
      const { members, unknown } = isRelated
        ? { members: replaced.members, unknown: 0 }
        : await translateMembers(database, replaced);
      if (unknown > 0) throw new UserError(wording.unknownOptOuts(path, unknown));
      if (isRelated) await keepRemovals(database, replaced);
      await keepChanges(database, replaced, isRelated);
      await keepServers(database, replaced, isRelated);
      await keepMembers(database, members);
    }
    // Only the store that it replaces can say that a member has not withdrawn consent since.
    if (!replaced) await database.sql.updateTable('members').set({ imitable: 0 }).execute();
    const unshared = await stopUnconfirmedSharing(database, replaced);
    await finishErasures(database, {});
    await database.compact(true);
    const messages = await countMessages(database);
    const damaged = replaced?.damaged ?? [];
    return { messages, erased: replaced && before - messages, damaged, unshared };
  } finally {
    await database.close();
  }
}

async function countMessages({ sql }: Database): Promise<number> {
  const { count } = await sql
    .selectFrom('messages')
    .select(({ fn }) => fn.count<number>('body').as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

function replaceFile(copy: string, path: string): void {
  // Closing a store folds its log into it. A log that is still there holds erasures that the file lacks.
  if (existsSync(`${copy}-wal`)) throw new StoreUnavailable('full');
  // The bot may run as another user than root, who restores.
  const { uid, gid } = statSync(path);
  if (process.getuid?.() === 0) chownSync(copy, uid, gid);
  const file = openSync(copy, 'r+');
  fsyncSync(file);
  closeSync(file);
  renameSync(copy, path);
}

function onFile<Result>(path: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** An error's first sentence. Its advice is about opening a store, and would mislead here. */
function briefCause(error: unknown): Wording {
  const { ja, en } = causeOf(error);
  return { ja: ja.split('。')[0], en: en.split('. ')[0] };
}
