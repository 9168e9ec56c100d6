import type { Work } from '../support/work.js';
import type { Block } from './block.js';
import type { Corpus } from './corpus.js';
import { STRIDE, sharedPiece } from './piece.js';
import type { Stream } from './stream.js';
import { BOUNDARY } from './vocabulary.js';

/** A new form takes as long as some tens of tokens do. */
const FORMS_PER_PAUSE = 512;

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
  // Look-ups go faster in a loop of their own. Forms are listed in the order of their first use.
  for (let form = 1; !only && form < block.ends.length; form += FORMS_PER_PAUSE) {
    reader.numberAll(form, Math.min(block.ends.length, form + FORMS_PER_PAUSE));
    yield;
  }
  while (reader.addSome()) yield;
}

const piece = sharedPiece;
/** Where each message in hand ends among the block's forms. */
const boundaries = new Int32Array(STRIDE);

/** A class, because V8 compiles the same closures anew for every block. */
class BlockReader {
  /** By form of the block: its number in `numberedBy`, or 0 until it is first met. */
  private readonly numbers: Int32Array;
  private numberedBy: Stream | undefined;
  private message = 0;
  private at = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly block: Block,
    private readonly firstKey: number,
    private readonly only?: ReadonlySet<number>,
  ) {
    this.numbers = new Int32Array(block.ends.length);
  }

  numberAll(from: number, to: number): void {
    const stream = this.stream();
    for (let form = from; form < to; form++) this.number(stream, form);
  }

  /** False once there is no more. */
  addSome(): boolean {
    const { only } = this;
    const { keys, forms } = this.block;
    for (const end = this.at + STRIDE / 2; this.at < end && this.message < keys.length; ) {
      if (!only || only.has(keys[this.message])) this.addSpan();
      else {
        this.at = forms.indexOf(BOUNDARY, this.at) + 1;
        this.message++;
      }
    }
    return this.message < keys.length;
  }

  /** Adds the next message and, in one go, some after it that replace none. */
  private addSpan(): void {
    const { corpus, only, firstKey, message: first } = this;
    const { names, keys, authors, sizes, times } = this.block;
    corpus.remove(firstKey + keys[first]);
    let end = first + 1;
    let size = sizes[first] + 1;
    for (; end < keys.length && size < STRIDE; size += sizes[end++] + 1) {
      if ((only && !only.has(keys[end])) || !corpus.isUntouchedBy(firstKey + keys[end])) break;
    }
    const stream = this.stream();
    let start = this.at;
    for (let count = 0; count < end - first; )
      count = this.append(stream, count, end - first, size);
    for (let message = first; message < end; message++) {
      const key = firstKey + keys[message];
      const author = names[authors[message]] || undefined;
      const boundary = boundaries[message - first];
      stream.endMessage({ key, author, time: times[message] }, boundary - start, sizes[message]);
      start = boundary + 1;
    }
    this.message = end;
  }

  /** Appends a piece of some messages, which have at most `size` forms. Gives how many are then whole. */
  private append(stream: Stream, whole: number, messages: number, size: number): number {
    const { numbers, at: from } = this;
    const forms = this.block.forms.subarray(from, from + Math.min(size, STRIDE));
    piece.set(forms);
    let count = whole;
    let at = 0;
    for (const { length } = forms; at < length; ) {
      const form = piece[at];
      if (form !== BOUNDARY) piece[at++] = numbers[form] || this.number(stream, form);
      else {
        boundaries[count++] = from + at++;
        if (count === messages) break;
      }
    }
    stream.append(at);
    this.at += at;
    return count;
  }

  /** A removal may have moved the corpus to a new stream, with other numbers. */
  private stream(): Stream {
    const { stream } = this.corpus;
    if (stream !== this.numberedBy) this.numbers.fill(0);
    this.numberedBy = stream;
    return stream;
  }

  private number({ vocabulary }: Stream, form: number): number {
    const { spellings, ends, gaps, entries } = this.block;
    const from = ends[form - 1];
    const number = vocabulary.intern(spellings, from, from + gaps[form], ends[form], entries[form]);
    this.numbers[form] = number;
    return number;
  }
}
