import { free } from '../../support/heap.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { countEach } from '../column.js';
import type { IntegerCache } from '../number-cache.js';
import type { Selection, Stream } from '../stream.js';
import { BOUNDARY } from '../vocabulary.js';
import type { Alphabet } from './alphabet.js';
import { Batch, Break } from './batch.js';
import { ReadMessages } from './read-messages.js';
import { FormReader } from './readings.js';

/** A stream's earliest forms, which make up most of its tokens. */
const FIRST_FORMS = 4096;

/** Turns stored messages into numbered symbols. A barred word parts its message into stretches. */
export class StreamReader {
  private readonly batch = new Batch();
  private readonly reader: FormReader;
  private readonly codes: IntegerCache;

  constructor(
    private readonly alphabet: Alphabet,
    private readonly stream: Stream,
    private readonly barred: BarredWords,
  ) {
    this.reader = new FormReader(stream.vocabulary);
    this.codes = alphabet.codesOf(stream.vocabulary, this.reader);
  }

  /** Visits a selection a batch at a time. */
  *read(selection: Selection, visit: (batch: Batch) => void): Work<void> {
    const { batch } = this;
    yield* this.prepare();
    yield* this.stream.eachSpan(selection, (first, end) => {
      this.readSpan(first, end);
      if (!batch.isFull) return;
      visit(batch);
      batch.clear();
    });
    visit(batch);
    batch.clear();
  }

  /** Whether a token's symbol follows from its form alone, as `countSymbols` needs. */
  get isByForm(): boolean {
    return this.alphabet.unit !== 'char' && this.alphabet.unit !== 'reading';
  }

  /** How often each symbol occurs in a selection. It is several times quicker than `read`. */
  *countSymbols(selection: Selection): Work<Int32Array> {
    const { stream, codes } = this;
    const byForm = new Int32Array(stream.vocabulary.spellings.size);
    yield* this.prepare();
    yield* stream.eachSpan(selection, (first, end) => {
      const [from, to] = [stream.startOf(first) + 1, stream.startOf(end) + 1];
      const forms = stream.read(from, to);
      this.cutBarred(forms, from, to, BOUNDARY);
      countEach(forms, to - from, byForm);
    });
    // There are no more symbols than forms, besides the breaks.
    const counts = new Int32Array(byForm.length + Break.End);
    yield* stream.vocabulary.eachForm((form) => {
      const symbol = form < byForm.length && byForm[form] > 0 ? codes.get(form) : Break.Cut;
      if (symbol > Break.End) counts[symbol] += byForm[form];
    });
    free(byForm);
    return counts;
  }

  private *prepare(): Work<void> {
    yield* this.barred.spans.search();
    // At first nearly every form is new and must be looked up, which would make a long wait for a pause.
    const end = Math.min(FIRST_FORMS, this.stream.vocabulary.spellings.size);
    for (let form = 1; form < end; form++) {
      this.codes.get(form);
      if (form % 128 === 0) yield;
    }
  }

  /** Puts a mark in place of each barred token, in what stands for the stream from `from` up to `to`. */
  private cutBarred(tokens: Int32Array, from: number, to: number, mark: number): void {
    this.barred.spans.eachIn(from, to, (start, end) => tokens.fill(mark, start - from, end - from));
  }

  private readSpan(first: number, end: number): void {
    const { stream, alphabet, batch } = this;
    const [from, to] = [stream.startOf(first) + 1, stream.startOf(end) + 1];
    const codes = stream.read(from, to);
    this.codes.replace(codes, to - from);
    this.cutBarred(codes, from, to, alphabet.codeOf(Break.Cut));
    batch.note(first, end);
    if (alphabet.unit === 'reading') this.reread(codes, first, end);
    if (alphabet.unit === 'char') this.readCharacters(codes, from, to - from);
    else alphabet.addWords(codes, to - from, batch);
  }

  private reread(codes: Int32Array, first: number, end: number): void {
    const { stream, alphabet } = this;
    for (let message = first; message < end; message++) {
      const offset = stream.startOf(message) - stream.startOf(first);
      ReadMessages.of(stream)
        .get(message, this.reader)
        ?.forEach((reading, at) => {
          if (reading !== undefined && codes[offset + at] > Break.End)
            codes[offset + at] = alphabet.names.intern(reading);
        });
    }
  }

  /** Where a character may run across tokens, all that lies between two breaks is spelt from its text. */
  private readCharacters(codes: Int32Array, from: number, length: number): void {
    const { batch, alphabet } = this;
    const isText = (code: number): boolean =>
      code !== alphabet.codeOf(Break.Cut) && code !== alphabet.codeOf(Break.End);
    for (let at = 0; ; ) {
      at = alphabet.addCharacters(codes, at, length, batch);
      if (at === length) return;
      let start = at;
      while (start > 0 && isText(codes[start - 1])) start--;
      while (isText(codes[at])) at++;
      while (batch.length > 0 && batch.symbols[batch.length - 1] > Break.End) batch.length--;
      alphabet.spell(this.stream.textOf(from + start, from + at), batch);
    }
  }
}
