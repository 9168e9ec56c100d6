import { FileError } from '../../support/errors.js';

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

/** Told how far reading has come, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

export const importLimits = {
  /** Of a file, and of all that is read from an archive once unpacked. */
  bytes: 32 * 2 ** 30,
  messages: 50_000_000,
  archiveEntries: 2_000_000,
  /** Of one message's JSON. */
  recordCharacters: 16_000_000,
  idCharacters: 200,
};

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What is wrong with one record. The reader that knows its place turns it into a FileError. */
export class BadRecord extends Error {}

export function placed(error: unknown, file: string, line: number): unknown {
  if (error instanceof BadRecord) return new FileError(file, line, error.message);
  // The parser's own message would quote the text.
  if (error instanceof SyntaxError)
    return new FileError(file, line, 'not valid JSON, or cut short');
  return error;
}

export function asObject(value: unknown, what: string): JsonObject {
  if (isObject(value)) return value;
  throw new BadRecord(`${what} must be a JSON object`);
}

export function asText(value: unknown, field: string): string {
  if (typeof value === 'string') return value;
  throw new BadRecord(`"${field}" ${value === undefined ? 'is missing' : 'must be a string'}`);
}

const CONTROL_CHARACTER = /\p{Cc}/u;

export function asOptionalId(value: unknown, field: string): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'number') {
    if (Number.isSafeInteger(value)) return String(value);
    throw new BadRecord(`"${field}" loses digits as a JSON number: put it in quotes`);
  }
  const id = asText(value, field).trim().toWellFormed();
  if (id.length > importLimits.idCharacters || CONTROL_CHARACTER.test(id)) {
    throw new BadRecord(
      `"${field}" must be one line of ${importLimits.idCharacters} characters or fewer`,
    );
  }
  return id || undefined;
}

export function asId(value: unknown, field: string): string {
  const id = asOptionalId(value, field);
  if (id === undefined) throw new BadRecord(`"${field}" is missing`);
  return id;
}

const YEAR_FIRST = /^\d{4}[-/]\d\d?[-/]\d/;
/** As seconds this is the year 5138, and as milliseconds 1973. */
const LEAST_MILLISECONDS = 1e11;
const YEAR_10000 = 253_402_300_800_000;

export function asOptionalTime(value: unknown, field: string): number | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  let time = Number.NaN;
  if (typeof value === 'string' && YEAR_FIRST.test(value)) time = Date.parse(value);
  else if (typeof value === 'string' || typeof value === 'number') {
    const count = Number(value);
    time = Math.round(count < LEAST_MILLISECONDS ? count * 1000 : count);
  }
  if (time >= 0 && time < YEAR_10000) return time;
  throw new BadRecord(
    `"${field}" must be a date such as 2024-01-31T09:00:00Z, or seconds or milliseconds since 1970`,
  );
}
