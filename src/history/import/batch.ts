import { FileError, UserError } from '../../support/errors.js';
import { wording } from './wording.js';

export interface FileMessage {
  /** Cleaned; empty where there is nothing to learn. */
  readonly text: string;
  readonly id?: string;
  readonly author?: string;
  /** Milliseconds since 1970, as is `editedAt`. */
  readonly time?: number;
  readonly editedAt?: number;
  readonly thread?: string;
  /** The file records that this message was deleted. */
  readonly deleted?: boolean;
}

/** Messages of one channel, in the file's order. */
export interface Batch {
  readonly messages: readonly FileMessage[];
  /** Only an export names its channel, and only its ids are surely the platform's own. */
  readonly channel?: NamedChannel;
}

export interface NamedChannel {
  readonly id: string;
  readonly name?: string;
  readonly server?: string;
  /** The channel that a private thread hangs from. */
  readonly parent?: string;
}

export const importLimits = {
  /** Of a file, and of all that is read from an archive once unpacked. */
  bytes: 32 * 2 ** 30,
  messages: 50_000_000,
  archiveEntries: 2_000_000,
  /** Of one message's JSON, row or lines. */
  recordCharacters: 16_000_000,
  idCharacters: 200,
};

/** Gives the fault of one record its place. Any other error passes. */
export function placed(error: unknown, file: string, line: number | undefined): unknown {
  // The parser's own message would quote the text.
  if (error instanceof SyntaxError) return new FileError(file, line, wording.notJson);
  const isUnplaced = error instanceof UserError && error.constructor === UserError;
  return isUnplaced ? new FileError(file, line, error.wording) : error;
}
