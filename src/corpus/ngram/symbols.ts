import type { Analyser } from '../../analyser/analyser.js';
import type { Morpheme } from '../../analyser/token.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { normalize } from '../normalize.js';
import { IntegerCache } from '../number-cache.js';
import type { Selection, Stream } from '../stream.js';
import { Vocabulary } from '../vocabulary.js';
import { Batch } from './batch.js';
import { graphemes, hasOpenEdge, plainCharacters } from './graphemes.js';
import { type PosFilter, passesFilter, symbolOf, type TokenUnit, type Unit } from './units.js';

/** A form's code is these flags, under the number of its symbols and where they are kept. */
const enum Code {
  /** Its symbols depend on the tokens beside it. */
  InContext = 1,
  /** `pos` leaves it out, and it ends a sentence. */
  Break = 2,
  /** A barred word may begin in it. */
  Suspect = 4,
  Flags = 7,
  Shift = 3,
}

const SENTENCE_END = /[。．.！!？?]/;

/** Some of a stream's messages, without their barred words. */
export interface Excerpt {
  readonly stream: Stream;
  readonly selection: Selection;
  readonly barred: BarredWords;
  readonly wanted?: (message: number) => boolean;
}

/** Turns texts and stored messages into numbered symbols of one unit. A reader serves one stream. */
export class SymbolReader {
  /** By number. */
  readonly names: string[] = [];
  readonly batch = new Batch();
  private readonly numbers = new Map<string, number>();
  private readonly codeUnits = new IntegerCache((code) => this.numberOf(String.fromCharCode(code)));
  /** Each form's symbols, after their count. */
  private readonly spelled = new Batch();
  /** By form. */
  private codes: IntegerCache | undefined;
  /** For texts that belong to no corpus. */
  private vocabulary: Vocabulary | undefined;

  constructor(
    readonly unit: Unit,
    private readonly pos?: PosFilter,
  ) {}

  /** Adds a text to the batch. Characters need no analyser, so only the other units ask for it. */
  readText(text: string, message: number, analyser: () => Analyser): void {
    if (this.unit === 'char') this.pushCharacters(text);
    else {
      this.vocabulary ??= new Vocabulary(analyser());
      const { vocabulary } = this;
      this.codes ??= new IntegerCache((form) => this.codeOf(vocabulary, form));
      const { length, starts, ends, entries } = vocabulary.analyser.scan(text);
      const forms: number[] = [];
      let flags = 0;
      for (let at = 0; at < length; at++) {
        forms.push(vocabulary.forms.intern(text, starts[at], starts[at], ends[at], entries[at]));
        flags |= this.codes.get(forms[at]);
      }
      if (flags & Code.InContext) this.pushTokens(vocabulary.analyser.tokenize(text), message, 0);
      else for (const form of forms) this.pushCode(this.codes.get(form), message, 0);
    }
    this.batch.endStretch(message, 0);
  }

  /** Visits an excerpt a batch at a time. A barred word parts its message into stretches. */
  *readStream(excerpt: Excerpt, visit: (batch: Batch) => void): Work<void> {
    const { stream, selection, barred, wanted } = excerpt;
    const { batch } = this;
    this.codes ??= new IntegerCache(
      (form) => this.codeOf(stream.vocabulary, form) | (barred.mayBeginIn(form) ? Code.Suspect : 0),
    );
    const { codes } = this;
    const flush = (): void => {
      visit(batch);
      batch.clear();
    };
    yield* stream.eachMessage(selection, (start, end, message) => {
      if (wanted && !wanted(message)) return;
      if (!this.readPlain(excerpt, codes, start + 1, end, message)) {
        this.readCarefully(excerpt, codes, start + 1, end, message);
      }
      if (batch.isFull) flush();
    });
    flush();
  }

  /** The loop that reads nearly every message. It gives up on one with a barred word or a doubt in it. */
  private readPlain(
    { stream, barred }: Excerpt,
    codes: IntegerCache,
    from: number,
    to: number,
    message: number,
  ): boolean {
    const { batch } = this;
    const { length, stretches } = batch;
    for (let at = from; at < to; at++) {
      const code = codes.get(stream.formAt(at));
      if (code & Code.InContext || (code & Code.Suspect && barred.spanAt(at) > 0)) {
        batch.length = length;
        batch.stretches = stretches;
        return false;
      }
      this.pushCode(code, message, from);
    }
    batch.endStretch(message, from);
    return true;
  }

  private readCarefully(
    { stream, barred }: Excerpt,
    codes: IntegerCache,
    first: number,
    end: number,
    message: number,
  ): void {
    const read = (from: number, to: number): void => {
      if (from >= to) return;
      if (this.unit === 'char') this.pushCharacters(stream.textOf(from, to));
      else if (this.unit === 'reading') this.pushTokens(stream.tokensOf(from, to), message, from);
      else
        for (let at = from; at < to; at++)
          this.pushCode(codes.get(stream.formAt(at)), message, from);
      this.batch.endStretch(message, from);
    };
    let from = first;
    for (let at = first; at < end; at++) {
      const span = codes.get(stream.formAt(at)) & Code.Suspect ? barred.spanAt(at) : 0;
      if (span === 0) continue;
      read(from, at);
      from = Math.max(from, at + span);
    }
    read(from, end);
  }

  private pushCode(code: number, message: number, position: number): void {
    const { symbols } = this.spelled;
    const place = code >> Code.Shift;
    this.batch.append(symbols, place + 1, symbols[place]);
    if (code & Code.Break) this.batch.endStretch(message, position);
  }

  private pushTokens(
    tokens: readonly (Morpheme & { surface: string })[],
    message: number,
    position: number,
  ): void {
    for (const token of tokens) {
      const name = this.nameOf(token, normalize(token.surface));
      if (name !== undefined) this.batch.push(this.numberOf(name));
      else if (SENTENCE_END.test(token.surface)) this.batch.endStretch(message, position);
    }
  }

  private pushCharacters(text: string): void {
    const { batch } = this;
    const plain = plainCharacters(text);
    if (plain === undefined) {
      for (const cluster of graphemes(text)) batch.push(this.numberOf(cluster));
    } else {
      for (let at = 0; at < plain.length; at++)
        batch.push(this.codeUnits.get(plain.charCodeAt(at)));
    }
  }

  private codeOf(vocabulary: Vocabulary, form: number): number {
    const { unit, spelled } = this;
    const place = spelled.length << Code.Shift;
    let names: string[];
    let flags = 0;
    if (unit === 'char') {
      const spelling = vocabulary.spellings[form];
      if (hasOpenEdge(spelling)) return Code.InContext;
      names = graphemes(spelling);
    } else {
      const [morpheme, surface] = [vocabulary.morphemeOf(form), vocabulary.surfaceOf(form)];
      const name = this.nameOf(morpheme, surface);
      names = name === undefined ? [] : [name];
      if (name === undefined && SENTENCE_END.test(surface)) flags = Code.Break;
      // Reading in context takes ten times as long, and changes the lemma of very few words.
      if (
        unit === 'reading' &&
        vocabulary.analyser.waysToRead(vocabulary.entryOf(form), surface)?.length !== 1
      ) {
        flags |= Code.InContext;
      }
    }
    spelled.push(names.length);
    for (const name of names) spelled.push(this.numberOf(name));
    return place | flags;
  }

  /** Undefined for a word that `pos` leaves out. */
  private nameOf(morpheme: Morpheme, surface: string): string | undefined {
    if (this.pos !== undefined && !passesFilter(this.pos, morpheme, surface)) return undefined;
    return symbolOf(this.unit as TokenUnit, morpheme, surface);
  }

  private numberOf(name: string): number {
    let symbol = this.numbers.get(name);
    if (symbol === undefined) {
      symbol = this.names.push(name) - 1;
      this.numbers.set(name, symbol);
    }
    return symbol;
  }
}
