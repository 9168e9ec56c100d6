import { closeSync, createReadStream, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type writeFileAtomic from 'write-file-atomic';
import { FileError, STANDARD_INPUT } from '../errors.js';
import { LINE_END } from '../line-end.js';
import { decode, decodeStream } from './charset.js';
import { requireDependency } from './package.js';
import { fileProblems, systemErrorInJapanese, wording } from './wording.js';

/** Far above any real line, and far below the longest string that Node can hold. */
const MAX_LINE_LENGTH = 20_000_000;

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Reads a regular file into memory that threads can share. */
export function readShared(path: string): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const bytes = new Uint8Array(new SharedArrayBuffer(fstatSync(file).size));
    let filled = 0;
    for (let count = 1; count > 0; filled += count) count = readSync(file, bytes.subarray(filled));
    return bytes.subarray(0, filled);
  } catch (error) {
    throw explainFileError(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The encoding is detected unless `charset` names it, here and below. */
export function readText(path: string, charset?: string): string {
  try {
    return decode(readFileSync(path), path, charset);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** The file appears whole or not at all, so a failure never spoils the one before it. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const { sync } = requireDependency<typeof writeFileAtomic>('write-file-atomic');
  try {
    sync(path, data as string | Buffer);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** The lines of a file, or with no path of standard input, as many at a time as have arrived. */
export function readLines(path: string | undefined, charset?: string): AsyncGenerator<string[]> {
  return path === undefined
    ? lineBatches(process.stdin, STANDARD_INPUT, charset)
    : lineBatches(createReadStream(path), path, charset);
}

export function lineBatches(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  charset?: string,
): AsyncGenerator<string[]> {
  return splitLines(decodeStream(stream, name, charset), name);
}

/** Cuts pieces of text into lines, without their endings. */
export async function* splitLines(
  pieces: AsyncIterable<string>,
  name: string,
): AsyncGenerator<string[]> {
  let unfinished = '';
  let linesRead = 0;
  let afterReturn = false;
  try {
    for await (const text of pieces) {
      const lines = text.split(text.includes('\r') ? LINE_END : '\n');
      // A piece can end between the CR and the LF of one line ending.
      if (afterReturn && text.startsWith('\n')) lines.shift();
      afterReturn = text.endsWith('\r');
      lines[0] = unfinished + lines[0];
      if (lines[0].length > MAX_LINE_LENGTH) {
        throw new FileError(name, linesRead + 1, wording.longLine(MAX_LINE_LENGTH));
      }
      unfinished = lines.pop() ?? '';
      linesRead += lines.length;
      if (lines.length > 0) yield lines;
    }
  } catch (error) {
    throw explainFileError(name, error);
  }
  if (unfinished) yield [unfinished];
}

/** Turns a failure to read or write a file into a plain message; other errors pass. */
export function explainFileError(path: string, error: unknown): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  const en = getSystemErrorMap().get(errno ?? 0)?.[1];
  const problem = fileProblems[code ?? ''] ?? (en && { ja: systemErrorInJapanese(code), en });
  return problem ? new FileError(path, undefined, problem, { cause: error }) : error;
}
