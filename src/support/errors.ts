import type { Wording } from './wording.js';

/**
 * A failure that its reader can mend: bad input, a limit, a missing permission. It is shown as it
 * is and never logged, since it may quote a message. Any other error is a fault of ours.
 */
export class UserError extends Error {
  override name = 'UserError';
  readonly wording: Wording;

  /** A plain string suits errors that only an operator meets. */
  constructor(wording: Wording | string, options?: ErrorOptions) {
    const phrases = typeof wording === 'string' ? { ja: wording, en: wording } : wording;
    super(phrases.en, options);
    this.wording = phrases;
  }
}

/** The call itself was wrong: an unknown option, a value out of range, a missing argument. */
export class UsageError extends UserError {
  override name = 'UsageError';
}

/** A fault in a file that the user supplied, with its place. */
export class FileError extends UserError {
  override name = 'FileError';

  constructor(
    file: string,
    line: number | undefined,
    problem: Wording | string,
    options?: ErrorOptions,
  ) {
    const place = line === undefined ? file : `${file}:${line}`;
    const { ja, en } = typeof problem === 'string' ? { ja: problem, en: problem } : problem;
    super({ ja: `${place}: ${ja}`, en: `${place}: ${en}` }, options);
  }
}
