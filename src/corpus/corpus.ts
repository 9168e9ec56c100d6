import type { Analyser } from '../analyser/analyser.js';
import type { Work } from '../support/work.js';
import { PhraseIndex } from './occurrences.js';
import { STRIDE, sharedPiece } from './piece.js';
import type { Run } from './run.js';
import { Stream } from './stream.js';
import { BOUNDARY, NONE } from './vocabulary.js';

/** Once this share of a stream is removed messages, the survivors start moving to a new one. */
const MAX_WASTE = 0.25;
/** Each change moves this many tokens along, which ends a move long before the next is due. */
const TOKENS_MOVED_PER_CHANGE = 1024;

const piece = sharedPiece;

export interface Message {
  readonly text: string;
  readonly author?: string;
  /** When it was written, in milliseconds since 1970. */
  readonly time?: number | Date;
}

/** A stream with the indexes made from it so far. A paused reader keeps the one it began with. */
export class IndexedStream extends Stream {
  private readonly indexes = new Map<string, PhraseIndex>();

  /** The sorted phrases of one length, brought up to date. */
  phrases(width: number, author?: string): Work<readonly Run[]> {
    const name = author === undefined ? `${width}` : `${width} ${author}`;
    let index = this.indexes.get(name);
    if (!index) {
      index = new PhraseIndex(this, width, author);
      this.indexes.set(name, index);
    }
    return index.current();
  }

  /** Each is sorted again when it is next asked for. */
  dropIndexes(): void {
    this.indexes.clear();
  }

  override get bytes(): number {
    return super.bytes + this.indexBytes;
  }

  get indexBytes(): number {
    let bytes = 0;
    for (const index of this.indexes.values()) bytes += index.bytes;
    return bytes;
  }
}

/** Messages, analysed and indexed: what the Markov chain and the n-gram tables are read from. */
export class Corpus {
  /** Goes up whenever a message is removed or replaced: an answer kept from before may quote it. */
  erasures = 0;
  private current: IndexedStream;
  private move: { readonly to: IndexedStream; next: number } | undefined;

  /** A corpus of these messages, keyed 0, 1, 2… */
  static of(analyser: Analyser, messages: Iterable<string | Message>): Corpus {
    const corpus = new Corpus(analyser);
    let key = 0;
    for (const message of messages) {
      if (typeof message === 'string') corpus.add(key++, message);
      else corpus.add(key++, message.text, message.author, message.time);
    }
    return corpus;
  }

  constructor(readonly analyser: Analyser) {
    this.current = new IndexedStream(analyser);
  }

  /**
   * Replaces any message with the same key, a whole number. The order of adding fixes what a seed
   * gives. A text with no word in it is no message. A time of 0 stands for an unknown one.
   */
  add(key: number, text: string, author?: string, time: number | Date = 0): void {
    this.remove(key);
    const stream = this.current;
    const { length, starts, ends, entries } = this.analyser.scan(text);
    if (length === 0) return;
    const { vocabulary } = stream;
    let filled = 0;
    for (let token = 0, from = 0; token < length; from = ends[token++]) {
      piece[filled++] = vocabulary.intern(text, from, starts[token], ends[token], entries[token]);
      if (filled < STRIDE) continue;
      stream.append(filled);
      filled = 0;
    }
    piece[filled] = BOUNDARY;
    stream.append(filled + 1);
    stream.endMessage({ key, author, time: Math.trunc(Number(time)) || 0 }, length, text.length);
  }

  remove(key: number): void {
    // Any other key would be stored as a different one, and its message could never be removed.
    if (!Number.isSafeInteger(key)) throw new RangeError("A message's key must be a whole number");
    const stream = this.current;
    if (stream.remove(key)) this.erasures++;
    this.move?.to.remove(key);
    const waste = stream.length - 1 - stream.tokenCount - stream.messageCount;
    if (waste > MAX_WASTE * stream.length)
      this.move ??= { to: new IndexedStream(this.analyser), next: 0 };
    if (this.move) this.moveSome(this.move);
  }

  /** Whether `remove` would do nothing at all. */
  isUntouchedBy(key: number): boolean {
    return !this.move && !this.current.hasHad(key);
  }

  get messageCount(): number {
    return this.current.messageCount;
  }

  get tokenCount(): number {
    return this.current.tokenCount;
  }

  /** How many different words there are. */
  get vocabularySize(): number {
    return this.current.vocabulary.size;
  }

  /** How often a word occurs, as written. */
  countOf(word: string): number {
    const { vocabulary } = this.current;
    const found = vocabulary.find(word);
    return found === NONE ? 0 : vocabulary.wordCount(found);
  }

  /** When the first and last messages were written, if any message tells. */
  period(): { readonly first: number; readonly last: number } | undefined {
    const stream = this.current;
    return stream.times.range((message) => !stream.isRemoved(message));
  }

  /** An estimate. It grows as indexes are made for higher orders and for members. */
  get bytes(): number {
    return this.current.bytes + (this.move?.to.bytes ?? 0);
  }

  /** For the models that read a corpus. */
  get stream(): IndexedStream {
    return this.current;
  }

  private moveSome(move: { readonly to: IndexedStream; next: number }): void {
    const from = this.current;
    const { to } = move;
    const { messages } = from.now();
    for (let moved = 0; move.next < messages && moved < TOKENS_MOVED_PER_CHANGE; moved++) {
      const message = move.next++;
      if (!from.isRemoved(message)) moved += to.adopt(from, message);
    }
    if (move.next < messages) return;
    this.current = to;
    this.move = undefined;
  }
}
