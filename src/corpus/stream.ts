import type { Analyser } from '../analyser/analyser.js';
import { firstWhere } from '../support/arrays.js';
import type { Work } from '../support/work.js';
import { Column, ShortColumn, WideColumn } from './column.js';
import { KeyMap } from './key-map.js';
import { BOUNDARY, Vocabulary } from './vocabulary.js';

/** A stream as it was at one time. Whatever happens later, it reads the same. */
export interface Moment {
  readonly messages: number;
  readonly removals: number;
}

/** Some of a moment's messages: those from `first` on, and one member's if `author` is given. */
export interface Selection extends Moment {
  readonly first?: number;
  readonly author?: string;
}

/** What is known of a message besides its words. */
export interface Origin {
  readonly key: number;
  readonly author: string | undefined;
  /** In whole milliseconds since 1970; 0 where it is not known. */
  readonly time: number;
}

/** How many characters, or rows of any kind, a loop reads between two chances to pause. */
export const STRIDE = 8192;

const BYTES_PER_NAME = 100;

/**
 * Every message's forms in one row, with a boundary on each side of a message. Nothing in it is
 * ever overwritten: a removal is only noted, which is what makes paused readers safe.
 */
export class Stream {
  readonly vocabulary: Vocabulary;
  /** The removed messages, in the order of their removal. */
  readonly removed = new Column();
  /** Of the messages not removed. */
  tokenCount = 0;
  characterCount = 0;

  private readonly forms = new ShortColumn();
  /** By message: where its opening boundary stands, which also closes the message before. */
  private readonly starts = new Column();
  /** By removed message: its place in `removed`. */
  private readonly removedAt = new KeyMap();
  /** By message: its length in characters. One word can be as long as a whole message. */
  private readonly sizes = new ShortColumn();
  /** By message: the place of its key in `byKey`. */
  private readonly keys = new Column();
  private readonly times = new WideColumn();
  /** By message: an index into `names`. */
  private readonly authors = new ShortColumn();
  /** The newest message of each key. */
  private readonly byKey = new KeyMap();
  private readonly names: (string | undefined)[] = [undefined];
  private readonly authorNumbers = new Map<string | undefined, number>([[undefined, 0]]);

  constructor(analyser: Analyser) {
    this.vocabulary = new Vocabulary(analyser);
    this.forms.push(BOUNDARY);
    this.starts.push(0);
  }

  push(form: number): void {
    this.forms.push(form);
    this.vocabulary.countIn(form);
    this.tokenCount++;
  }

  /** Makes a message of the forms pushed since the last one. */
  endMessage({ key, author, time }: Origin, size: number): void {
    this.authors.push(this.authorNumbers.get(author) ?? this.addAuthor(author));
    this.starts.push(this.forms.length);
    this.forms.push(BOUNDARY);
    this.keys.push(this.byKey.set(key, this.keys.length));
    this.times.push(time);
    this.sizes.push(size);
    this.characterCount += size;
  }

  /** Whether there was such a message. */
  remove(key: number): boolean {
    const message = this.byKey.get(key);
    if (message === undefined || this.isRemoved(message)) return false;
    this.removedAt.set(message, this.removed.length);
    this.removed.push(message);
    this.characterCount -= this.sizeOf(message);
    for (let at = this.startOf(message) + 1; at < this.endOf(message); at++) {
      this.vocabulary.countOut(this.formAt(at));
      this.tokenCount--;
    }
    return true;
  }

  now(): Moment {
    return { messages: this.keys.length, removals: this.removed.length };
  }

  /** Whether a selection is every message as of now. */
  isAll({ messages, removals, first = 0, author }: Selection): boolean {
    const now = this.now();
    return (
      messages === now.messages && removals === now.removals && first === 0 && author === undefined
    );
  }

  /** Visits each message by its two boundaries. */
  *eachMessage(
    { messages, removals, first = 0, author }: Selection,
    visit: (start: number, end: number, message: number) => void,
  ): Work<void> {
    const wanted = this.authorNumbers.get(author);
    if (wanted === undefined) return;
    let message = first;
    const readSome = (): void => {
      for (let read = 0; message < messages && read < STRIDE; message++, read++) {
        if (wanted !== 0 && this.authors.get(message) !== wanted) continue;
        if (removals > 0 && (this.removedAt.get(message) ?? removals) < removals) continue;
        visit(this.startOf(message), this.endOf(message), message);
        read += this.sizeOf(message);
      }
    };
    for (readSome(); message < messages; readSome()) yield;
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
    for (let at = from; at < to; at++) text += this.vocabulary.spellings[this.formAt(at)];
    return text;
  }

  startOf(message: number): number {
    return this.starts.get(message);
  }

  endOf(message: number): number {
    return this.starts.get(message + 1);
  }

  /** How many tokens the message has whose opening boundary stands at `start`. */
  lengthAt(start: number): number {
    const message = firstWhere(0, this.starts.length, (at) => this.starts.get(at) >= start);
    return this.endOf(message) - start - 1;
  }

  sizeOf(message: number): number {
    return this.sizes.get(message);
  }

  originOf(message: number): Origin {
    const key = this.byKey.keyAt(this.keys.get(message));
    return { key, author: this.authorOf(message), time: this.timeOf(message) };
  }

  timeOf(message: number): number {
    return this.times.get(message);
  }

  /** The same for all of one member's messages; NONE where the author is unknown. */
  authorNumberOf(message: number): number {
    return this.authors.get(message) - 1;
  }

  authorOf(message: number): string | undefined {
    return this.names[this.authors.get(message)];
  }

  isRemoved(message: number): boolean {
    return this.removedAt.get(message) !== undefined;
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
    const rest = BYTES_PER_NAME * this.names.length + this.vocabulary.bytes;
    return parts.reduce((sum, { bytes }) => sum + bytes, rest);
  }

  private addAuthor(author: string | undefined): number {
    this.authorNumbers.set(author, this.names.length);
    return this.names.push(author) - 1;
  }
}
