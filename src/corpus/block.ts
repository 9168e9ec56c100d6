import type { Analyser } from '../analyser/analyser.js';
import { StringTable } from './string-table.js';
import { BOUNDARY } from './vocabulary.js';

type Numbers = Uint8Array | Uint16Array | Int32Array;

/**
 * Analysed messages, which a corpus can take in without analysing them again. A block has a
 * vocabulary of its own, so no word of a message outlives the block that holds it.
 */
export interface Block {
  /** The spellings of its forms, end to end. Form 0 is the boundary. */
  readonly spellings: string;
  // By form.
  readonly ends: Numbers;
  readonly gaps: Numbers;
  readonly entries: Numbers;
  /** Each message's forms, and a boundary after each message. */
  readonly forms: Numbers;
  /** The first is empty, and stands for no author. */
  readonly names: readonly string[];
  // By message.
  readonly keys: Numbers;
  readonly authors: Numbers;
  readonly sizes: Numbers;
  readonly times: Float64Array;
}

/** Analyses messages into a block. */
export class BlockWriter {
  private readonly spellings = new StringTable();
  private readonly gaps = [0];
  private readonly forms: number[] = [];
  private readonly names = new Map([['', 0]]);
  private readonly keys: number[] = [];
  private readonly authors: number[] = [];
  private readonly sizes: number[] = [];
  private readonly times: number[] = [];

  constructor(private readonly analyser: Analyser) {}

  get tokenCount(): number {
    return this.forms.length;
  }

  /** As `Corpus.add`, for a key of 31 bits that is new to the block. */
  add(key: number, text: string, author = '', time = 0): void {
    const { length, starts, ends, entries } = this.analyser.scan(text);
    if (length === 0) return;
    for (let token = 0, from = 0; token < length; from = ends[token++]) {
      const form = this.spellings.intern(text, from, ends[token], entries[token]);
      if (form === this.gaps.length) this.gaps.push(starts[token] - from);
      this.forms.push(form);
    }
    this.forms.push(BOUNDARY);
    if (!this.names.has(author)) this.names.set(author, this.names.size);
    this.keys.push(key);
    this.authors.push(this.names.get(author) ?? 0);
    this.sizes.push(text.length);
    this.times.push(Math.trunc(time) || 0);
  }

  finish(): Block {
    const { spellings, gaps } = this;
    return {
      spellings: spellings.join(),
      ends: narrowest(gaps.map((_, form) => spellings.startOf(form + 1))),
      gaps: narrowest(gaps),
      entries: narrowest(gaps.map((_, form) => spellings.tagOf(form))),
      forms: narrowest(this.forms),
      names: [...this.names.keys()],
      keys: narrowest(this.keys),
      authors: narrowest(this.authors),
      sizes: narrowest(this.sizes),
      times: new Float64Array(this.times),
    };
  }
}

function narrowest(numbers: readonly number[]): Numbers {
  const bits = numbers.reduce((all, number) => all | number, 0) >>> 0;
  if (bits < 2 ** 8) return new Uint8Array(numbers);
  return bits < 2 ** 16 ? new Uint16Array(numbers) : new Int32Array(numbers);
}
