import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { FileError } from '../errors.js';
import { LINE_END } from '../line-end.js';

/** Far above any real line, and far below the longest string that Node can hold. */
const MAX_LINE_LENGTH = 20_000_000;

const NOT_DECODABLE = 'ERR_ENCODING_INVALID_ENCODED_DATA';
const TOO_LARGE = 'is too large: the limit is 500 MB';
const notText = (charset: string): string =>
  `is not ${charset.toUpperCase()} text; save it as ${charset.toUpperCase()}`;

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

export function readText(path: string, charset = 'utf-8'): string {
  const bytes = readBytes(path);
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== NOT_DECODABLE) {
      throw explainFileError(path, error, charset);
    }
    const [sound] = new TextDecoder(charset).decode(bytes).split('\ufffd', 1);
    throw new FileError(path, sound.split(LINE_END).length, notText(charset), { cause: error });
  }
}

/** The file appears whole or not at all, so a failure never spoils the one before it. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, data);
    renameSync(partial, path);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw explainFileError(path, error);
  }
}

/** The lines of a UTF-8 stream without their endings, as many at a time as have arrived. */
export async function* lineBatches(
  stream: AsyncIterable<Uint8Array>,
  name: string,
): AsyncGenerator<string[]> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let unfinished = '';
  let linesRead = 0;
  let afterReturn = false;
  try {
    for await (const chunk of stream) {
      const text = decoder.decode(chunk, { stream: true });
      const lines = text.split(text.includes('\r') ? LINE_END : '\n');
      // A chunk can end between the CR and the LF of one line ending.
      if (afterReturn && text.startsWith('\n')) lines.shift();
      afterReturn = text.endsWith('\r');
      lines[0] = unfinished + lines[0];
      if (lines[0].length > MAX_LINE_LENGTH) {
        const limit = MAX_LINE_LENGTH.toLocaleString('en');
        throw new FileError(name, linesRead + 1, `a line may hold at most ${limit} characters`);
      }
      unfinished = lines.pop() ?? '';
      linesRead += lines.length;
      if (lines.length > 0) yield lines;
    }
    unfinished += decoder.decode();
  } catch (error) {
    throw explainFileError(name, error);
  }
  if (unfinished) yield [unfinished];
}

/** Turns a failure to read, decode or write a file into a plain message; other errors pass. */
export function explainFileError(path: string, error: unknown, charset = 'utf-8'): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  const problems: Record<string, string> = {
    [NOT_DECODABLE]: notText(charset),
    ERR_ENCODING_NOT_SUPPORTED: `there is no character set named "${charset}"`,
    ERR_STRING_TOO_LONG: TOO_LARGE,
    ERR_FS_FILE_TOO_LARGE: TOO_LARGE,
    EISDIR: 'is a folder, not a file',
  };
  const problem = problems[code ?? ''] ?? getSystemErrorMap().get(errno ?? 0)?.[1];
  return problem ? new FileError(path, undefined, problem, { cause: error }) : error;
}
