import type { Analyser } from '../analyser/analyser.js';
import type { Token } from '../analyser/token.js';
import { firstWhere } from '../support/arrays.js';
import type { Work } from '../support/work.js';
import { Column, WideColumn } from './column.js';
import { KeyMap } from './key-map.js';
import { BOUNDARY, NONE, Vocabulary } from './vocabulary.js';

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

  private readonly forms = new Column();
  /** By message: where its opening boundary stands, which also closes the message before. */
  private readonly starts = new Column();
  /** By message: 0, or the length of `removed` once it was removed. */
  private readonly removedAt = new Column();
  /** By message: its length in characters. One word can be as long as a whole message. */
  private readonly sizes = new Column();
  private readonly keys = new WideColumn();
  private readonly times = new WideColumn();
  private readonly authors = new Column();
  /** The newest message of each key. */
  private readonly byKey = new KeyMap();
  private readonly names: string[] = [];
  private readonly members = new Map<string, { id: number; messages: Column }>();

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
    this.authors.push(author === undefined ? NONE : this.credit(author));
    this.starts.push(this.forms.length);
    this.forms.push(BOUNDARY);
    this.byKey.set(key, this.removedAt.length);
    this.removedAt.push(0);
    this.keys.push(key);
    this.times.push(time);
    this.sizes.push(size);
    this.characterCount += size;
  }

  /** Whether there was such a message. */
  remove(key: number): boolean {
    const message = this.byKey.get(key);
    if (message === undefined || this.isRemoved(message)) return false;
    this.removed.push(message);
    this.removedAt.set(message, this.removed.length);
    this.characterCount -= this.sizeOf(message);
    for (let at = this.startOf(message) + 1; at < this.endOf(message); at++) {
      this.vocabulary.countOut(this.formAt(at));
      this.tokenCount--;
    }
    return true;
  }

  now(): Moment {
    return { messages: this.removedAt.length, removals: this.removed.length };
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
    const own = author === undefined ? undefined : this.members.get(author)?.messages;
    if (author !== undefined && !own) return;
    const rank = (message: number): number =>
      own ? firstWhere(0, own.length, (at) => own.get(at) >= message) : message;
    const last = rank(messages);
    let next = rank(first);
    const readSome = (): void => {
      for (let read = 0; next < last && read < STRIDE; next++, read++) {
        const message = own ? own.get(next) : next;
        const removedAt = this.removedAt.get(message);
        if (removedAt !== 0 && removedAt <= removals) continue;
        visit(this.startOf(message), this.endOf(message), message);
        read += this.sizeOf(message);
      }
    };
    for (readSome(); next < last; readSome()) yield;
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

  /** The tokens from `from` up to `to`, each read in that context. */
  tokensOf(from: number, to: number): Token[] {
    return this.vocabulary.read(
      Array.from({ length: to - from }, (_, at) => this.formAt(from + at)),
    );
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
    const key = this.keys.get(message);
    return { key, author: this.authorOf(message), time: this.timeOf(message) };
  }

  timeOf(message: number): number {
    return this.times.get(message);
  }

  /** The same for all of one member's messages; NONE where the author is unknown. */
  authorNumberOf(message: number): number {
    return this.authors.get(message);
  }

  authorOf(message: number): string | undefined {
    const id = this.authors.get(message);
    return id === NONE ? undefined : this.names[id];
  }

  isRemoved(message: number): boolean {
    return this.removedAt.get(message) !== 0;
  }

  /** In tokens and boundaries, those of removed messages included. */
  get length(): number {
    return this.forms.length;
  }

  get messageCount(): number {
    return this.removedAt.length - this.removed.length;
  }

  get bytes(): number {
    const messages = 9 * this.starts.bytes + this.byKey.bytes + this.removed.bytes;
    return this.forms.bytes + messages + 400 * this.names.length + this.vocabulary.bytes;
  }

  /** Lists the message being ended under its author, and gives the author's number. */
  private credit(author: string): number {
    let member = this.members.get(author);
    if (!member) {
      member = { id: this.names.push(author) - 1, messages: new Column() };
      this.members.set(author, member);
    }
    member.messages.push(this.removedAt.length);
    return member.id;
  }
}
