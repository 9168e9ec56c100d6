import type { Analyser } from '../../analyser/analyser.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { normalize } from '../normalize.js';
import type { IntegerCache } from '../number-cache.js';
import type { Stream } from '../stream.js';
import { Vocabulary } from '../vocabulary.js';
import { type Alphabet, Code, Form } from './alphabet.js';
import { Batch } from './batch.js';
import type { Excerpt } from './excerpts.js';
import { type Rereadings, StreamReadings } from './readings.js';

/** Turns texts into numbered symbols. */
export class TextReader {
  readonly batch = new Batch();
  private words: { readonly vocabulary: Vocabulary; readonly codes: IntegerCache } | undefined;

  /** Characters need no analyser, so only the other units ask for it. */
  constructor(
    private readonly alphabet: Alphabet,
    private readonly analyser: () => Analyser,
  ) {}

  /** Adds a text to the batch. */
  read(text: string, message: number): void {
    const { alphabet, batch } = this;
    if (alphabet.unit === 'char') alphabet.spell(text, batch);
    else this.readWords(text, message);
    batch.endStretch(message, 0);
  }

  private readWords(text: string, message: number): void {
    const { alphabet, batch } = this;
    if (!this.words) {
      const vocabulary = new Vocabulary(this.analyser());
      this.words = { vocabulary, codes: alphabet.codesOf(vocabulary) };
    }
    const { vocabulary, codes } = this.words;
    const { analyser, forms } = vocabulary;
    const tokens = alphabet.unit === 'reading' ? analyser.tokenize(text) : undefined;
    const { length, starts, ends, entries } = analyser.scan(text);
    for (let at = 0; at < length; at++) {
      const code = codes.get(forms.intern(text, starts[at], starts[at], ends[at], entries[at]));
      const reading = tokens?.[at].reading;
      if (code & Code.Break) batch.endStretch(message, 0);
      if (code & Code.Counted)
        batch.push(reading ? alphabet.symbolOf(normalize(reading)) : code >> Code.Shift);
    }
  }
}

/** Turns stored messages into numbered symbols. A barred word parts its message into stretches. */
export class StreamReader {
  private readonly batch = new Batch();
  private readonly codes: IntegerCache;
  private readonly readings: StreamReadings | undefined;

  constructor(
    private readonly alphabet: Alphabet,
    private readonly stream: Stream,
    private readonly barred: BarredWords,
  ) {
    this.codes = alphabet.codesOf(stream.vocabulary);
    this.readings = alphabet.unit === 'reading' ? StreamReadings.of(stream) : undefined;
  }

  /** Visits an excerpt a batch at a time. */
  *read({ selection, wanted }: Excerpt, visit: (batch: Batch) => void): Work<void> {
    const { batch } = this;
    yield* this.stream.eachMessage(selection, (start, end, message) => {
      if (wanted && !wanted(message)) return;
      this.readMessage(start + 1, end, message);
      if (!batch.isFull) return;
      visit(batch);
      batch.clear();
    });
    visit(batch);
    batch.clear();
  }

  private readMessage(first: number, end: number, message: number): void {
    const { barred } = this;
    let from = first;
    if (barred.inMessage(message)) {
      for (let at = first; at < end; at++) {
        const span = barred.spanAt(at);
        if (span === 0) continue;
        this.readStretch(from, at, message);
        from = Math.max(from, at + span);
      }
    }
    this.readStretch(from, end, message);
  }

  private readStretch(from: number, to: number, message: number): void {
    if (from >= to) return;
    if (this.alphabet.unit === 'char') this.readCharacters(from, to);
    else this.readWords(from, to, message, this.readings?.in(message));
    this.batch.endStretch(message, from);
  }

  private readWords(from: number, to: number, message: number, readings?: Rereadings): void {
    const { stream, codes, batch } = this;
    const symbols = batch.reserve(to - from);
    const first = readings ? stream.startOf(message) + 1 : 0;
    let { length } = batch;
    for (let at = from; at < to; at++) {
      const code = codes.get(stream.formAt(at));
      if (code & Code.Counted) {
        const reading = readings?.[at - first];
        symbols[length++] =
          reading === undefined ? code >> Code.Shift : this.alphabet.symbolOf(reading);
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
