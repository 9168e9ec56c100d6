import { UserError } from '../../../support/errors.js';
import { importLimits, placed } from '../batch.js';
import { wording } from '../wording.js';

const [NEWLINE, QUOTE, COMMA, BACKSLASH] = [0x0a, 0x22, 0x2c, 0x5c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/**
 * Reads the elements of one array in a JSON document too large to hold: the root itself, or the
 * root's `field`. This only finds where each element ends and counts lines; JSON.parse checks every
 * character. A streaming parser is many times slower, and cannot say on which line a fault lies.
 */
export async function* readJsonArray<Item>(
  text: AsyncIterable<string>,
  file: string,
  field: string | undefined,
  convert: (element: unknown) => Item | undefined,
): AsyncIterable<Item[]> {
  const splitter = new ArraySplitter(field);
  try {
    for await (const piece of text) {
      const items: Item[] = [];
      splitter.write(piece, (element) => {
        const item = convert(JSON.parse(element));
        if (item !== undefined) items.push(item);
      });
      if (items.length > 0) yield items;
    }
    splitter.end();
  } catch (error) {
    throw placed(error, file, splitter.pieceLine);
  }
}

/** The root object without the elements of its `field`. Reading stops at that field if `isEnough`. */
export async function readEnvelope(
  text: AsyncIterable<string>,
  file: string,
  field: string,
  isEnough: (before: object) => boolean,
): Promise<unknown> {
  const splitter = new ArraySplitter(field);
  try {
    for await (const piece of text) {
      splitter.write(piece, () => {});
      if (splitter.head && isEnough(splitter.head)) return splitter.head;
    }
    return splitter.end();
  } catch (error) {
    throw placed(error, file, splitter.pieceLine);
  }
}

class ArraySplitter {
  /** The document as far as it precedes the array. */
  head?: object;
  /** Where the element in hand began, or where the file ended too soon. */
  pieceLine = 1;
  private readonly arrayDepth: number;
  private stage: 'before' | 'first' | 'inside' | 'after' = 'before';
  private line = 1;
  private depth = 0;
  private inString = false;
  private escaped = false;
  /** The text read since the last cut. */
  private piece = '';
  private opening = '';

  constructor(private readonly field: string | undefined) {
    this.arrayDepth = field === undefined ? 1 : 2;
  }

  write(text: string, onElement: (json: string) => void): void {
    let cut = 0;
    for (let at = this.nextMark(text, 0); at >= 0; at = this.nextMark(text, at + 1)) {
      const mark = text.charCodeAt(at);
      if (this.stage === 'before') {
        if (mark !== OPEN_ARRAY || !this.opensArray(this.piece + text.slice(0, at))) continue;
      } else if (this.stage !== 'after' && mark !== OPEN_ARRAY) {
        const element = this.piece + text.slice(cut, at);
        const isEmptyArray = this.stage === 'first' && mark !== COMMA && element.trim() === '';
        if (!isEmptyArray) onElement(element);
        this.stage = mark === COMMA ? 'inside' : 'after';
      } else continue;
      this.piece = '';
      this.pieceLine = this.line;
      cut = this.stage === 'after' ? at : at + 1;
    }
    this.piece += text.slice(cut);
    if (this.piece.length > importLimits.recordCharacters) {
      throw new UserError(wording.longRecord(importLimits.recordCharacters));
    }
  }

  /** Gives the document without the array's elements. */
  end(): unknown {
    this.pieceLine = this.line;
    if (this.depth > 0) throw new UserError(wording.cutJson);
    if (this.stage !== 'after') throw new UserError(wording.noArray);
    return JSON.parse(this.opening + this.piece);
  }

  private opensArray(before: string): boolean {
    const name = /"([^"]*)"\s*:\s*$/.exec(before.slice(-200))?.[1];
    if (name !== this.field) return false;
    this.opening = `${before}[`;
    this.head = JSON.parse(this.opening + (this.field === undefined ? ']' : ']}'));
    this.stage = 'first';
    return true;
  }

  /** The place of the next comma or bracket at the array's own depth, or -1. */
  private nextMark(text: string, from: number): number {
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === NEWLINE) {
        this.line++;
        if (this.inString) this.failAtOpenString();
      } else if (this.escaped) this.escaped = false;
      else if (code === QUOTE) this.inString = !this.inString;
      else if (this.inString) this.escaped = code === BACKSLASH;
      else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
        if (++this.depth !== this.arrayDepth) {
          if (this.depth === this.arrayDepth + 1 && this.stage !== 'before')
            this.pieceLine = this.line;
        } else if (code === OPEN_ARRAY) return at;
      } else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) {
        if (this.depth-- === this.arrayDepth) return at;
      } else if (code === COMMA && this.depth === this.arrayDepth) return at;
    }
    return -1;
  }

  private failAtOpenString(): never {
    this.pieceLine = this.line - 1;
    throw new UserError(wording.openQuote);
  }
}
