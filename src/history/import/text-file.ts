import { FileError } from '../../support/errors.js';
import { decodeStream } from '../../support/files/charset.js';
import { explainFileError, splitLines } from '../../support/files/text.js';
import { type Batch, type FileMessage, placed } from './batch.js';
import { findDateOrder } from './dates.js';
import { TimeReader } from './times.js';
import { wording } from './wording.js';

/** A file on disk or in an archive. */
export interface InputFile {
  /** For errors: its path, or the archive's and its place in that. */
  readonly name: string;
  readonly isPipe?: boolean;
  bytes(): AsyncIterable<Uint8Array>;
}

/** One kind of history file. */
export interface Format {
  matches(file: TextFile): boolean;
  /** A fault is reported with its place. */
  read(file: TextFile): AsyncIterable<Batch>;
}

/** Enough to tell a format by. */
const HEAD_CHARACTERS = 16_384;

export async function* decoded(file: InputFile, charset?: string): AsyncGenerator<string, void> {
  try {
    yield* decodeStream(file.bytes(), file.name, charset);
  } catch (error) {
    throw explainFileError(file.name, error);
  }
}

/** A file whose beginning has been looked at. */
export class TextFile {
  readonly name: string;
  /** In lower case, without its dot. */
  readonly extension: string;
  /** The whole lines of `head`, trimmed. */
  readonly headLines: readonly string[];

  static async open(file: InputFile, charset?: string): Promise<TextFile> {
    const rest = decoded(file, charset);
    let head = '';
    while (head.length < HEAD_CHARACTERS) {
      const { done, value } = await rest.next();
      if (done) break;
      head += value;
    }
    return new TextFile(file, charset, head, rest);
  }

  private constructor(
    private readonly file: InputFile,
    private readonly charset: string | undefined,
    readonly head: string,
    private readonly rest: AsyncGenerator<string, void>,
  ) {
    this.name = file.name;
    this.extension = extensionOf(file.name);
    const lines = head.split(/\r\n?|\n/);
    if (head.length >= HEAD_CHARACTERS && lines.length > 1) lines.pop();
    this.headLines = lines.map((line) => line.trim());
  }

  /** The whole text, once. */
  async *text(): AsyncIterable<string> {
    yield this.head;
    yield* this.rest;
  }

  /** The text for a look ahead. Of a pipe, that is the head alone. */
  async *preview(): AsyncIterable<string> {
    if (this.file.isPipe) yield this.head;
    else yield* decoded(this.file, this.charset);
  }

  async timeReader(): Promise<TimeReader> {
    return new TimeReader(await findDateOrder(this.preview()));
  }

  /** Gives each line to `take`, which returns the message that it ends, and then calls `end`. */
  async *byLine(
    take: (line: string) => FileMessage | undefined,
    end?: () => FileMessage | undefined,
  ): AsyncIterable<Batch> {
    let lineNumber = 0;
    try {
      for await (const lines of splitLines(this.text(), this.name)) {
        const messages: FileMessage[] = [];
        for (const line of lines) {
          lineNumber++;
          const message = take(line);
          if (message) messages.push(message);
        }
        yield { messages };
      }
      const last = end?.();
      if (last) yield { messages: [last] };
    } catch (error) {
      throw placed(error, this.name, lineNumber);
    }
  }

  async close(): Promise<void> {
    await this.rest.return();
  }
}

export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

export function notRead(file: string, kind: string): FileError {
  return new FileError(file, undefined, wording.foreign(kind));
}
