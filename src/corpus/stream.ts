import type { Analyser } from '../analyser/analyser.js';
import { firstWhere } from '../support/arrays.js';
import { Column, ShortColumn } from './column.js';
import { KeyMap } from './key-map.js';
import { inPieces, sharedPiece } from './piece.js';
import { Times } from './times.js';
import { BOUNDARY, Vocabulary } from './vocabulary.js';

/** A stream as it was at one time. Whatever happens later, it reads the same. */
export interface Moment {
  readonly messages: number;
  readonly removals: number;
}

/** What is known of a message besides its words. */
export interface Origin {
  readonly key: number;
  readonly author: string | undefined;
  /** In whole milliseconds since 1970; 0 where it is not known. */
  readonly time: number;
}

const BYTES_PER_NAME = 100;
/** The objects of a stream with no message. */
const EMPTY_BYTES = 7000;

/**
 * Every message's forms in one row, with a boundary on each side of a message. Nothing in it is
 * ever overwritten: a removal is only noted, which is what makes paused readers safe.
 */
export class Stream {
  readonly vocabulary: Vocabulary;
  /** The removed messages, in the order of their removal. */
  readonly removed = new Column();
  /** By message. */
  readonly times = new Times();
  /** Of the messages not removed. */
  tokenCount = 0;
  characterCount = 0;

  private readonly forms = new ShortColumn();
  /** By message: where its opening boundary stands, which also closes the message before. */
  private readonly starts = new Column();
  /** By removed message: its place in `removed`. */
  private readonly removedAt = new KeyMap();
  /** By message: its length in characters. One word can be as long as a whole message. */
  private readonly sizes = new Column();
  /** By message: the place of its key in `byKey`, minus the message's number, which keeps it small. */
  private readonly keys = new Column();
  /** By message: an index into `names`. */
  private readonly authors = new Column();
  /** The newest message of each key. */
  private readonly byKey = new KeyMap();
  private readonly names: (string | undefined)[] = [undefined];
  private readonly authorNumbers = new Map<string | undefined, number>([[undefined, 0]]);

  constructor(analyser: Analyser) {
    this.vocabulary = new Vocabulary(analyser);
    this.forms.push(Int32Array.of(BOUNDARY), 1);
    this.starts.push(0);
  }

  /** Appends forms from the shared piece. Each message ends in a boundary, and needs an `endMessage`. */
  append(length: number): void {
    this.vocabulary.countIn(length);
    this.forms.push(sharedPiece, length);
  }

  /** Makes a message of the next tokens appended. */
  endMessage({ key, author, time }: Origin, tokens: number, size: number): void {
    const message = this.keys.length;
    this.authors.push(this.authorNumbers.get(author) ?? this.addAuthor(author));
    this.starts.push(this.starts.get(message) + tokens + 1);
    this.keys.push(this.byKey.set(key, message) - message);
    this.times.push(time);
    this.sizes.push(size);
    this.tokenCount += tokens;
    this.characterCount += size;
  }

  /** Appends a message of another stream, and gives its number of tokens. */
  adopt(from: Stream, message: number): number {
    const tokens = from.endOf(message) - from.startOf(message) - 1;
    inPieces(from.startOf(message) + 1, from.endOf(message) + 1, (start, end) => {
      from.read(start, end);
      for (let at = 0; at < end - start; at++)
        sharedPiece[at] = this.vocabulary.adopt(from.vocabulary, sharedPiece[at]);
      this.append(end - start);
    });
    this.endMessage(from.originOf(message), tokens, from.sizeOf(message));
    return tokens;
  }

  /** Whether a message, removed or not, has had this key. */
  hasHad(key: number): boolean {
    return this.byKey.get(key) !== undefined;
  }

  /** Whether there was such a message. */
  remove(key: number): boolean {
    const message = this.byKey.get(key);
    if (message === undefined || this.isRemoved(message)) return false;
    this.removedAt.set(message, this.removed.length);
    this.removed.push(message);
    const [start, end] = [this.startOf(message), this.endOf(message)];
    for (let at = start + 1; at <= end; at++) this.vocabulary.countOut(this.formAt(at));
    this.tokenCount -= end - start - 1;
    this.characterCount -= this.sizeOf(message);
    return true;
  }

  now(): Moment {
    return { messages: this.keys.length, removals: this.removed.length };
  }

  /** Puts the forms from `from` up to `to` in the shared piece, which is far quicker than `formAt`. */
  read(from: number, to: number): void {
    this.forms.read(from, to, sharedPiece);
  }

  formAt(position: number): number {
    return this.forms.get(position);
  }

  wordAt(position: number): number {
    return this.vocabulary.wordOf(this.forms.get(position));
  }

  /** The text of the tokens from `from` up to `to`, as it was written. */
  textOf(from: number, to: number): string {
    let text = '';
    for (let at = from; at < to; at++) text += this.vocabulary.spellings.get(this.formAt(at));
    return text;
  }

  startOf(message: number): number {
    return this.starts.get(message);
  }

  endOf(message: number): number {
    return this.starts.get(message + 1);
  }

  /** The message that holds a token, or that a boundary opens. */
  messageAt(position: number): number {
    return firstWhere(0, this.starts.length, (at) => this.starts.get(at) > position) - 1;
  }

  sizeOf(message: number): number {
    return this.sizes.get(message);
  }

  originOf(message: number): Origin {
    const key = this.byKey.keyAt(this.keys.get(message) + message);
    return { key, author: this.authorOf(message), time: this.times.get(message) };
  }

  /** The same for all of one member's messages; NONE where the author is unknown. */
  authorNumberOf(message: number): number {
    return this.authors.get(message) - 1;
  }

  /** As `authorNumberOf` gives it. Undefined if no message has had this author. */
  findAuthor(author: string | undefined): number | undefined {
    const place = this.authorNumbers.get(author);
    return place === undefined ? undefined : place - 1;
  }

  authorOf(message: number): string | undefined {
    return this.names[this.authors.get(message)];
  }

  isRemoved(message: number): boolean {
    return this.removedAt.get(message) !== undefined;
  }

  /** Whether a message is among the first so many to be removed. */
  isRemovedBy(message: number, removals: number): boolean {
    return (this.removedAt.get(message) ?? removals) < removals;
  }

  /** In tokens and boundaries, those of removed messages included. */
  get length(): number {
    return this.forms.length;
  }

  get messageCount(): number {
    return this.keys.length - this.removed.length;
  }

  get bytes(): number {
    const { forms, starts, sizes, keys, times, authors, byKey, removed, removedAt } = this;
    const parts = [forms, starts, sizes, keys, times, authors, byKey, removed, removedAt];
    const rest = EMPTY_BYTES + BYTES_PER_NAME * this.names.length + this.vocabulary.bytes;
    return parts.reduce((sum, { bytes }) => sum + bytes, rest);
  }

  private addAuthor(author: string | undefined): number {
    this.authorNumbers.set(author, this.names.length);
    return this.names.push(author) - 1;
  }
}
