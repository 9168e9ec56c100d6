import type { Analyser } from '../analyser/analyser.js';
import type { Work } from '../support/work.js';
import { StringTable } from './string-table.js';
import { BOUNDARY } from './vocabulary.js';

const TOKENS_PER_PAUSE = 512;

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
  /** The messages that the analyser's added words may have affected. */
  readonly affected: ReadonlySet<number>;
  /** By message: any white space after its last form. */
  readonly trails: ReadonlyMap<number, string>;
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
  private readonly affected = new Set<number>();
  private readonly trails = new Map<number, string>();

  constructor(private readonly analyser: Analyser) {}

  get tokenCount(): number {
    return this.forms.length;
  }

  /** As `Corpus.add`, for a key of 31 bits that is new to the block. */
  add(key: number, text: string, author = '', time = 0): void {
    const isAffected = this.analyser.mayUseAddedWords(text);
    const { length, starts, ends, entries } = this.analyser.scan(text);
    if (length === 0) return;
    for (let token = 0, from = 0; token < length; from = ends[token++]) {
      this.forms.push(this.intern(text, from, starts[token], ends[token], entries[token]));
    }
    if (isAffected) this.affected.add(this.keys.length);
    this.endMessage(key, text.length, text.slice(ends[length - 1]), author, time);
  }

  /** Adds a block's messages, and analyses only those that its added words, or ours, may affect. */
  *revise(block: Block): Work<void> {
    const { spellings, ends, gaps, entries, forms, keys } = block;
    const spelt = Array.from(ends, (end, form) => spellings.slice(ends[form - 1] ?? 0, end));
    /** By form of the block: its number here, or 0 until it is first met. */
    const numbers = new Int32Array(ends.length);
    const reviseOne = (message: number, from: number): number => {
      const trail = block.trails.get(message) ?? '';
      const [author, time] = [block.names[block.authors[message]], block.times[message]];
      let text = '';
      let to = from;
      while (forms[to] !== BOUNDARY) text += spelt[forms[to++]];
      text += trail;
      if (block.affected.has(message) || this.analyser.mayUseAddedWords(text)) {
        this.add(keys[message], text, author, time);
        return to + 1;
      }
      for (let at = from; at < to; at++) {
        const form = forms[at];
        numbers[form] ||= this.intern(
          spelt[form],
          0,
          gaps[form],
          spelt[form].length,
          entries[form],
        );
        this.forms.push(numbers[form]);
      }
      this.endMessage(keys[message], text.length, trail, author, time);
      return to + 1;
    };
    for (let message = 0, at = 0; message < keys.length; ) {
      const end = at + TOKENS_PER_PAUSE;
      while (at < end && message < keys.length) at = reviseOne(message++, at);
      yield;
    }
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
      affected: this.affected,
      trails: this.trails,
    };
  }

  private intern(text: string, from: number, start: number, end: number, entry: number): number {
    const form = this.spellings.intern(text, from, end, entry);
    if (form === this.gaps.length) this.gaps.push(start - from);
    return form;
  }

  private endMessage(key: number, size: number, trail: string, author: string, time: number): void {
    this.forms.push(BOUNDARY);
    if (trail !== '') this.trails.set(this.keys.length, trail);
    if (!this.names.has(author)) this.names.set(author, this.names.size);
    this.keys.push(key);
    this.authors.push(this.names.get(author) ?? 0);
    this.sizes.push(size);
    this.times.push(Math.trunc(time) || 0);
  }
}

/** What `analyser` would make of a block's texts. The block is by the same model, with any added words. */
export function* reviseBlock(block: Block, analyser: Analyser): Work<Block> {
  const writer = new BlockWriter(analyser);
  yield* writer.revise(block);
  return writer.finish();
}

function narrowest(numbers: readonly number[]): Numbers {
  let bits = 0;
  for (let at = 0; at < numbers.length; at++) bits |= numbers[at];
  bits >>>= 0;
  if (bits < 2 ** 8) return new Uint8Array(numbers);
  return bits < 2 ** 16 ? new Uint16Array(numbers) : new Int32Array(numbers);
}
