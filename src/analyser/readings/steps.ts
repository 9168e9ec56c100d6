import { enlarged } from '../../support/arrays.js';
import type { Kanji } from './kanji.js';
import { namesOn, nearbyNames, ownNames } from './names.js';
import { type PatternTable, readersOf, Step, writeStep } from './patterns.js';
import type { Word } from './word.js';

/** A list is where it ends, and then its steps. */
export const enum List {
  End,
  First,
}

/** In numbers: 4 MB, which some 40,000 words fill. */
const MAX_SIZE = 2 ** 20;

/**
 * The steps over each word's names, end to end in one array, so that a word's lie in one cache line and
 * the collector has nothing to trace. A word notes where its lists are when they are first needed.
 */
export class StepLists {
  steps = new Int32Array(2 ** 12);
  private size = 1;
  private fixedSize = 1;
  /** Counts the fresh starts, after which what words have noted is void. */
  private edition = 0;

  constructor(
    private readonly table: PatternTable,
    private readonly kanji: Kanji,
  ) {}

  /** A list of one name, which outlasts every fresh start. It must come before any word's. */
  fixed(name: string): number {
    const list = this.add([name]);
    this.fixedSize = this.size;
    return list;
  }

  /** Starts afresh if it is full. No list may be in use. */
  makeRoom(): void {
    if (this.size < MAX_SIZE) return;
    this.size = this.fixedSize;
    this.edition++;
  }

  onLeft(word: Word): number {
    this.renew(word);
    word.onLeft ||= this.add(namesOn('left', word, this.kanji), true);
    return word.onLeft;
  }

  onRight(word: Word): number {
    this.renew(word);
    word.onRight ||= this.add(namesOn('right', word, this.kanji));
    return word.onRight;
  }

  own(word: Word): number {
    this.renew(word);
    word.own ||= this.add(ownNames(word));
    return word.own;
  }

  nearby(word: Word): number {
    this.renew(word);
    word.nearby ||= this.add(nearbyNames(word));
    return word.nearby;
  }

  /** The `readerBit` of each homograph that looks for this word nearby. Null unless it is a content word. */
  readers(word: Word): number | null {
    if (word.readers === undefined) {
      const names = nearbyNames(word);
      word.readers = names.length > 0 ? readersOf(this.table, names) : null;
    }
    return word.readers;
  }

  private renew(word: Word): void {
    if (word.edition === this.edition) return;
    word.edition = this.edition;
    word.onLeft = word.onRight = word.own = word.nearby = 0;
  }

  private add(names: readonly string[], backwards = false): number {
    const list = this.size;
    this.size += List.First + names.length * Step.Size;
    if (this.size > this.steps.length) this.steps = enlarged(this.steps, this.size);
    this.steps[list + List.End] = this.size;
    for (let n = 0; n < names.length; n++) {
      writeStep(names[n], backwards, this.steps, list + List.First + n * Step.Size);
    }
    return list;
  }
}
