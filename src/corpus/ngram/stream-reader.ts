import { free } from '../../support/heap.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import type { IntegerCache } from '../number-cache.js';
import { countPiece, inPieces, sharedPiece } from '../piece.js';
import { eachSpan, type Selection } from '../selection.js';
import type { Stream } from '../stream.js';
import { BOUNDARY } from '../vocabulary.js';
import type { Alphabet } from './alphabet.js';
import { Batch, Break } from './batch.js';
import { Characters } from './characters.js';
import { ReadMessages } from './read-messages.js';
import { FormReader } from './readings.js';

const piece = sharedPiece;

/** Turns stored messages into numbered symbols. A barred word parts its message into stretches. */
export class StreamReader {
  private readonly batch = new Batch();
  private readonly reader: FormReader;
  private readonly codes: IntegerCache;
  private readonly characters: Characters | undefined;

  constructor(
    private readonly alphabet: Alphabet,
    private readonly stream: Stream,
    private readonly barred: BarredWords,
  ) {
    this.reader = new FormReader(stream.vocabulary);
    this.characters =
      alphabet.unit === 'char' ? new Characters(alphabet, stream.vocabulary) : undefined;
    this.codes = this.characters?.codes ?? alphabet.codesOf(stream.vocabulary, this.reader);
  }

  /** Visits a selection a batch at a time. */
  *read(selection: Selection, visit: (batch: Batch) => void): Work<void> {
    const { batch } = this;
    yield* this.prepare();
    yield* eachSpan(this.stream, selection, (first, end) => {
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
    yield* eachSpan(stream, selection, (first, end) => {
      inPieces(stream.startOf(first) + 1, stream.startOf(end) + 1, (from, to) => {
        stream.read(from, to);
        this.cutBarred(from, to, BOUNDARY);
        countPiece(to - from, byForm);
      });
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
    yield* this.codes.learnFirst(this.stream.vocabulary.spellings.size);
  }

  /** Puts a mark in place of each barred token of the piece, which runs from `from` up to `to`. */
  private cutBarred(from: number, to: number, mark: number): void {
    this.barred.spans.eachIn(from, to, (start, end) => piece.fill(mark, start - from, end - from));
  }

  private readSpan(first: number, end: number): void {
    const { stream, characters, batch } = this;
    batch.note(first, end);
    /** How far characters have been spelt. `spellAround` may go past the end of a piece. */
    let done = 0;
    inPieces(stream.startOf(first) + 1, stream.startOf(end) + 1, (from, to) => {
      stream.read(from, to);
      this.codes.replace(to - from);
      this.cutBarred(from, to, characters ? Characters.CUT : Break.Cut);
      if (!characters) return this.readWords(from, to);
      for (done = Math.max(done, from); done < to; ) {
        done = from + characters.add(done - from, to - from, batch);
        if (done < to) done = this.spellAround(done);
      }
    });
  }

  private readWords(from: number, to: number): void {
    const { alphabet, batch, stream } = this;
    if (alphabet.unit === 'reading') {
      ReadMessages.of(stream.vocabulary).eachIn(
        stream,
        this.reader,
        [from, to],
        (position, reading) => {
          if (piece[position - from] > Break.End)
            piece[position - from] = alphabet.names.intern(reading);
        },
      );
    }
    batch.append(piece, alphabet.pos === undefined ? to - from : dropSkipped(to - from));
  }

  /** Spells again, from its text, the stretch between the breaks around a token. Gives where that ends. */
  private spellAround(position: number): number {
    const { stream, batch } = this;
    const message = stream.messageAt(position);
    const [from, to] = this.barred.spans.clearAround(
      position,
      stream.startOf(message) + 1,
      stream.endOf(message),
    );
    while (batch.length > 0 && batch.symbols[batch.length - 1] > Break.End) batch.length--;
    this.alphabet.spell(stream.textOf(from, to), batch);
    return to;
  }
}

/** Gives how many codes are left in the piece. */
function dropSkipped(length: number): number {
  let kept = 0;
  for (let at = 0; at < length; at++) {
    const code = piece[at];
    piece[kept] = code;
    // Only a skipped code is negative.
    kept += ~code >>> 31;
  }
  return kept;
}
