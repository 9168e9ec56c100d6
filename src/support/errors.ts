import type { Wording } from './wording.js';

/**
 * A failure that its reader can mend: bad input, a limit, a missing permission. It is shown as it
 * is and never logged, since it may quote a message. Any other error is a fault of ours.
 */
export class UserError extends Error {
  override name = 'UserError';

  /** `message` is the English wording. */
  constructor(
    readonly wording: Wording,
    options?: ErrorOptions,
  ) {
    super(wording.en, options);
  }
}

/** The call itself was wrong: an unknown option, a value out of range, a missing argument. */
export class UsageError extends UserError {
  override name = 'UsageError';
}

/** Stands for a file's name in a FileError. */
export const STANDARD_INPUT = 'standard input';

/** A fault in a file that the user supplied, with its place. */
export class FileError extends UserError {
  override name = 'FileError';

  constructor(file: string, line: number | undefined, problem: Wording, options?: ErrorOptions) {
    const at = line === undefined ? '' : `:${line}`;
    const name = file === STANDARD_INPUT ? '標準入力' : file;
    super({ ja: `${name}${at}: ${problem.ja}`, en: `${file}${at}: ${problem.en}` }, options);
  }
}
