import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import type { IntegerCache } from '../number-cache.js';
import type { Stream } from '../stream.js';
import { type Alphabet, Code, Form } from './alphabet.js';
import { Batch } from './batch.js';
import { type Excerpt, eachIn } from './excerpts.js';
import { ReadMessages } from './read-messages.js';
import { FormReader, type Rereadings } from './readings.js';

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

  /** Visits an excerpt a batch at a time. */
  *read(excerpt: Excerpt, visit: (batch: Batch) => void): Work<void> {
    const { batch, reader } = this;
    const { unit } = this.alphabet;
    const readings = unit === 'reading' ? ReadMessages.of(this.stream) : undefined;
    yield* this.eachStretch(excerpt, (from, to, message) => {
      if (unit === 'char') this.readCharacters(from, to);
      else this.readWords(from, to, message, readings?.get(message, reader));
      batch.endStretch(message, from);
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

  /** How often each symbol occurs in an excerpt. It is several times quicker than `read`. */
  *countSymbols(excerpt: Excerpt): Work<Int32Array> {
    const { stream, codes } = this;
    const byForm = new Int32Array(stream.vocabulary.spellings.length);
    yield* this.eachStretch(excerpt, (from, to) => {
      for (let at = from; at < to; at++) byForm[stream.formAt(at)]++;
    });
    // There are no more symbols than forms.
    const counts = new Int32Array(byForm.length);
    yield* stream.vocabulary.eachForm((form) => {
      const code = byForm[form] > 0 ? codes.get(form) : 0;
      if (code & Code.Counted) counts[code >> Code.Shift] += byForm[form];
    });
    return counts;
  }

  private *eachStretch(
    excerpt: Excerpt,
    visit: (from: number, to: number, message: number) => void,
  ): Work<void> {
    const { barred } = this;
    yield* this.meetFirstForms();
    yield* eachIn(this.stream, excerpt, (start, end, message) => {
      let from = start + 1;
      if (barred.inMessage(message)) {
        for (let at = from; at < end; at++) {
          const span = barred.spanAt(at);
          if (span === 0) continue;
          if (from < at) visit(from, at, message);
          from = Math.max(from, at + span);
        }
      }
      if (from < end) visit(from, end, message);
    });
  }

  /** At first nearly every form is new and must be looked up, which would make a long wait for a pause. */
  private *meetFirstForms(): Work<void> {
    const end = Math.min(FIRST_FORMS, this.stream.vocabulary.spellings.length);
    for (let form = 1; form < end; form++) {
      this.codes.get(form);
      this.barred.hasForm(form);
      if (form % 64 === 0) yield;
    }
  }

  private readWords(from: number, to: number, message: number, readings?: Rereadings): void {
    const { stream, codes, batch, alphabet } = this;
    const symbols = batch.reserve(to - from);
    const first = readings ? stream.startOf(message) + 1 : 0;
    let { length } = batch;
    for (let at = from; at < to; at++) {
      const code = codes.get(stream.formAt(at));
      if (code & Code.Counted) {
        symbols[length++] = alphabet.symbolFor(code, readings?.[at - first]);
      } else if (code & Code.Break) {
        batch.length = length;
        batch.endStretch(message, from);
      }
    }
    batch.length = length;
  }

  private readCharacters(from: number, to: number): void {
    const { stream, codes, batch, alphabet } = this;
    let { length } = batch;
    for (let at = from; at < to; at++) {
      const code = codes.get(stream.formAt(at));
      if (code & Code.Tangled) {
        alphabet.spell(stream.textOf(from, to), batch);
        return;
      }
      const spelled = alphabet.spelled.symbols;
      const place = code >> Code.Shift;
      const count = spelled[place];
      const symbols = batch.reserve(length - batch.length + count + Form.Short);
      // Copying a fixed number is quicker than a loop whose end the processor cannot foresee.
      symbols[length] = spelled[place + 1];
      symbols[length + 1] = spelled[place + 2];
      symbols[length + 2] = spelled[place + 3];
      for (let next = Form.Short; next < count; next++)
        symbols[length + next] = spelled[place + 1 + next];
      length += count;
    }
    batch.length = length;
  }
}
