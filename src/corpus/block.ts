import type { Analyser } from '../analyser/analyser.js';
import type { Work } from '../support/work.js';
import type { Corpus } from './corpus.js';
import { FormTable } from './form-table.js';
import { STRIDE, type Stream } from './stream.js';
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
  private readonly spellings = [''];
  private readonly ends = [0];
  private readonly gaps = [0];
  private readonly entries = [0];
  private readonly table = new FormTable(this.spellings, (spelling, gap, entry) => {
    this.ends.push(this.ends[this.ends.length - 1] + spelling.length);
    this.gaps.push(gap);
    this.entries.push(entry);
    return this.spellings.push(spelling) - 1;
  });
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
      this.forms.push(this.table.intern(text, from, starts[token], ends[token], entries[token]));
    }
    this.forms.push(BOUNDARY);
    if (!this.names.has(author)) this.names.set(author, this.names.size);
    this.keys.push(key);
    this.authors.push(this.names.get(author) ?? 0);
    this.sizes.push(text.length);
    this.times.push(Math.trunc(time) || 0);
  }

  finish(): Block {
    return {
      spellings: this.spellings.join(''),
      ends: narrowest(this.ends),
      gaps: narrowest(this.gaps),
      entries: narrowest(this.entries),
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

/**
 * Leaves a corpus exactly as adding the block's texts would, each under its key plus `firstKey`.
 * With `only`, the other messages are left out, and so are their words.
 */
export function* addBlock(
  corpus: Corpus,
  block: Block,
  firstKey = 0,
  only?: ReadonlySet<number>,
): Work<void> {
  const reader = new BlockReader(corpus, block, firstKey, only);
  while (reader.addSome()) yield;
}

/** A class, because V8 compiles the same closures anew for every block. */
class BlockReader {
  /** By form of the block: its number in `numberedBy`, or 0 until it is first met. */
  private readonly numbers: Int32Array;
  private numberedBy: Stream;
  private message = 0;
  private at = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly block: Block,
    private readonly firstKey: number,
    private readonly only?: ReadonlySet<number>,
  ) {
    this.numbers = new Int32Array(block.ends.length);
    this.numberedBy = corpus.stream;
    // Look-ups go faster in a loop of their own. Forms are listed in the order of their first use.
    if (!only) for (let form = 1; form < block.ends.length; form++) this.number(form);
  }

  /** False once there is no more. */
  addSome(): boolean {
    const { only } = this;
    const { keys, forms } = this.block;
    for (
      const end = this.at + STRIDE;
      this.at < end && this.message < keys.length;
      this.message++
    ) {
      const isWanted = !only || only.has(keys[this.message]);
      this.at = 1 + (isWanted ? this.addMessage() : forms.indexOf(BOUNDARY, this.at));
    }
    return this.message < keys.length;
  }

  /** Gives the place of its closing boundary. */
  private addMessage(): number {
    const { corpus, numbers, message } = this;
    const { forms, names, keys, authors, sizes, times } = this.block;
    const key = this.firstKey + keys[message];
    corpus.remove(key);
    const { stream } = corpus;
    if (stream !== this.numberedBy) numbers.fill(0);
    this.numberedBy = stream;
    let { at } = this;
    for (let form = forms[at]; form !== BOUNDARY; form = forms[++at]) {
      stream.push(numbers[form] || this.number(form));
    }
    const author = names[authors[message]] || undefined;
    stream.endMessage({ key, author, time: times[message] }, sizes[message]);
    return at;
  }

  private number(form: number): number {
    const { spellings, ends, gaps, entries } = this.block;
    const from = ends[form - 1];
    const table = this.numberedBy.vocabulary.forms;
    this.numbers[form] = table.intern(
      spellings,
      from,
      from + gaps[form],
      ends[form],
      entries[form],
    );
    return this.numbers[form];
  }
}
