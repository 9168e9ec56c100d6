import { UserError } from '../support/errors.js';
import type { Wording } from '../support/wording.js';

const reasons = {
  full: {
    ja: '保存先のディスクがいっぱいです。空きができれば自動で復旧します。ボットの運用者に知らせてください。',
    en: "The store's disk is full. It recovers by itself once there is room.",
  },
  busy: {
    ja: 'データベースが混み合っています。少し待ってからもう一度お試しください。',
    en: 'The database is busy. Please try again in a moment.',
  },
  unusable: {
    ja: 'データベースを読み書きできません。ディスクの空きや故障を確認するよう、ボットの運用者に知らせてください。',
    en: 'The database cannot be read or written. Its disk may be full, read-only or failing.',
  },
  unreachable: {
    ja: 'データベースに接続できません。つながれば自動で復旧します。しばらくしてからお試しください。',
    en: 'The database cannot be reached. It reconnects by itself; please try again shortly.',
  },
} satisfies Record<string, Wording>;

export type Reason = keyof typeof reasons;

/** The store cannot work just now. Nothing is wrong with the request, so it may be tried again. */
export class StoreUnavailable extends UserError {
  override name = 'StoreUnavailable';

  constructor(readonly reason: Reason) {
    super(reasons[reason]);
  }
}

/** By SQLite's codes, PostgreSQL's SQLSTATE classes and the system's. */
const CODES: readonly [RegExp, Reason][] = [
  [/^(?:SQLITE_FULL|53100|ENOSPC|EDQUOT)/, 'full'],
  [/^(?:SQLITE_(?:BUSY|LOCKED|PROTOCOL)|40|55P03)/, 'busy'],
  [/^(?:SQLITE_(?:IOERR|READONLY|CANTOPEN|CORRUPT|NOTADB|NOMEM)|25006|42501|58|XX)/, 'unusable'],
  [/^(?:08|25P03|28|3D|53|57|E(?!RR_))/, 'unreachable'],
];

/** Undefined for a fault of ours, which trying again would not mend. */
export function reasonFor(error: unknown): Reason | undefined {
  if (error instanceof StoreUnavailable) return error.reason;
  if (error instanceof UserError) return undefined;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code !== undefined) return CODES.find(([pattern]) => pattern.test(code))?.[1];
  // pg gives a lost or silent connection no code.
  return /connect|timeout|not queryable/i.test(message) ? 'unreachable' : undefined;
}

const JAPANESE_CAUSES: readonly [RegExp, string][] = [
  [/^(?:SQLITE_FULL|53100|ENOSPC|EDQUOT)/, 'ディスクに空きがありません'],
  [/^SQLITE_(?:NOTADB|ERROR)/, 'wakachi のデータベースではありません'],
  [/^SQLITE_CORRUPT/, 'ファイルが壊れています'],
  [/^SQLITE_(?:BUSY|LOCKED)/, 'ほかのプログラムが使用中です'],
  [/^(?:SQLITE_READONLY|EACCES|EPERM|EROFS|25006|42501)/, '書き込む権限がありません'],
  [/^(?:SQLITE_CANTOPEN|EISDIR|ENOTDIR|ENOENT)/, 'その場所のファイルを開けません'],
  [/^28/, 'ユーザー名かパスワードが違います'],
  [/^3D/, 'その名前のデータベースがありません'],
  [/^(?:08|ECONN|ENOTFOUND|EAI_|ETIMEDOUT|EHOST|ENET)/, 'サーバーに接続できません'],
];

/** Why a store could not be opened. Drivers speak English, so their words follow the Japanese. */
export function causeOf(error: unknown): Wording {
  if (error instanceof UserError) return error.wording;
  const { code = '', message } = error as NodeJS.ErrnoException;
  const cause = JAPANESE_CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  const en = message || code;
  return { ja: `${cause ?? '読み書きできません'}（${en}）`, en };
}

/** An error as it crosses between threads. A driver's message may quote a row, so it stays behind. */
export type Failure =
  | { readonly reason: Reason }
  | { readonly wording: Wording }
  | { readonly code?: string; readonly frames: string };

export function toFailure(error: unknown): Failure {
  const reason = reasonFor(error);
  if (reason) return { reason };
  if (error instanceof UserError) return { wording: error.wording };
  const { code, stack = '' } = error as NodeJS.ErrnoException;
  return { code, frames: stack.slice(stack.indexOf('\n    at ')) };
}

export function fromFailure(failure: Failure): Error {
  if ('reason' in failure) return new StoreUnavailable(failure.reason);
  if ('wording' in failure) return new UserError(failure.wording);
  const error = new Error('The store failed');
  return Object.assign(error, { code: failure.code, stack: `${error}${failure.frames}` });
}
