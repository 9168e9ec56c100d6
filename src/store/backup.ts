import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { FileError, UserError } from '../support/errors.js';
import { explainFileError } from '../support/files/text.js';
import { isPostgres, OWNER_ONLY } from './engine.js';
import { causeOf } from './failure.js';
import { checkPath } from './store.js';

/** Copies a SQLite store as of one moment, while the bot goes on writing. It needs no secret. */
export function backUp(database: string, target: string): void {
  if (isPostgres(database)) {
    throw new UserError({
      ja: 'このストアは PostgreSQL にあります。pg_dump でバックアップしてください。',
      en: 'This store is on PostgreSQL: back it up with pg_dump.',
    });
  }
  checkPath(database, true);
  if (existsSync(target))
    throw new FileError(target, undefined, {
      ja: 'すでにあります。上書きはしないので、別の名前を指定してください',
      en: 'exists already',
    });
  // A copy that was cut short never bears the backup's name.
  const partial = `${target}.${process.pid}.partial`;
  try {
    const file = openSync(partial, 'wx', OWNER_ONLY);
    try {
      copy(database, partial);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    if (!(error instanceof Sqlite.SqliteError)) throw explainFileError(target, error);
    throw new UserError({
      ja: `${database} をバックアップできません: ${causeOf(error).ja}`,
      en: `Cannot back up ${database}: ${error.message}`,
    });
  }
}

function copy(database: string, target: string): void {
  const connection = new Sqlite(database, { fileMustExist: true });
  try {
    // Any other file would copy just as well, and be of no use on the day it is needed.
    connection.prepare('select value from meta').all();
    connection.prepare('vacuum into ?').run(target);
  } finally {
    connection.close();
  }
}
