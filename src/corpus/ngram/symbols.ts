import type { Analyser } from '../../analyser/analyser.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { IntegerCache } from '../number-cache.js';
import type { Selection, Stream } from '../stream.js';
import { Vocabulary } from '../vocabulary.js';
import { Batch } from './batch.js';
import { graphemes, hasOpenEdge, plainCharacters } from './graphemes.js';
import { type PosFilter, passesFilter, symbolOf, type TokenUnit, type Unit } from './units.js';

/** In place of a symbol: a word that `pos` leaves out, and one that also ends a sentence. */
const SKIP = -1;
const BREAK = -2;
const SENTENCE_END = /[。．.！!？?]/;

/** Some of a stream's messages, without their barred words. */
export interface Excerpt {
  readonly stream: Stream;
  readonly selection: Selection;
  readonly barred: BarredWords;
  readonly wanted?: (message: number) => boolean;
}

/** Turns texts and stored messages into numbered symbols of one unit. */
export class SymbolReader {
  /** By number. */
  readonly names: string[] = [];
  readonly batch = new Batch();
  private readonly numbers = new Map<string, number>();
  private readonly codeUnits = new IntegerCache((code) => this.numberOf(String.fromCharCode(code)));
  /** For texts that belong to no corpus. */
  private own: { vocabulary: Vocabulary; symbols: IntegerCache } | undefined;

  constructor(
    readonly unit: Unit,
    private readonly pos?: PosFilter,
  ) {}

  /** Adds a text to the batch. Characters need no analyser, so only the other units ask for it. */
  readText(text: string, message: number, analyser: () => Analyser): void {
    const { unit } = this;
    if (unit === 'char') this.pushCharacters(text);
    else {
      if (!this.own) {
        const vocabulary = new Vocabulary(analyser());
        this.own = { vocabulary, symbols: this.symbolsOf(vocabulary, unit) };
      }
      const { vocabulary, symbols } = this.own;
      const { length, starts, ends, entries } = vocabulary.analyser.scan(text);
      for (let token = 0; token < length; token++) {
        const start = starts[token];
        const form = vocabulary.forms.intern(text, start, start, ends[token], entries[token]);
        this.pushToken(symbols.get(form), message, 0);
      }
    }
    this.batch.endStretch(message, 0);
  }

  /** Visits an excerpt a batch at a time. A barred word parts its message into stretches. */
  *readStream(excerpt: Excerpt, visit: (batch: Batch) => void): Work<void> {
    const { stream, selection, barred, wanted } = excerpt;
    const { unit, batch } = this;
    const read = unit === 'char' ? this.byCharacter(stream) : this.byToken(stream, unit);
    const flush = (): void => {
      visit(batch);
      batch.clear();
    };
    yield* stream.eachMessage(selection, (start, end, message) => {
      if (wanted && !wanted(message)) return;
      let from = start + 1;
      for (let at = from; at < end && !barred.isEmpty; at++) {
        const span = barred.spanAt(at);
        if (span === 0) continue;
        read(from, at, message);
        from = Math.max(from, at + span);
      }
      read(from, end, message);
      if (batch.isFull) flush();
    });
    flush();
  }

  private byToken(stream: Stream, unit: TokenUnit): ReadStretch {
    const symbols = this.symbolsOf(stream.vocabulary, unit);
    return (from, to, message) => {
      for (let at = from; at < to; at++) {
        this.pushToken(symbols.get(stream.formAt(at)), message, from);
      }
      this.batch.endStretch(message, from);
    };
  }

  private pushToken(symbol: number, message: number, position: number): void {
    if (symbol >= 0) this.batch.push(symbol);
    else if (symbol === BREAK) this.batch.endStretch(message, position);
  }

  /** By form. */
  private symbolsOf(vocabulary: Vocabulary, unit: TokenUnit): IntegerCache {
    return new IntegerCache((form) => {
      const [morpheme, surface] = [vocabulary.morphemeOf(form), vocabulary.surfaceOf(form)];
      if (this.pos === undefined || passesFilter(this.pos, morpheme, surface)) {
        return this.numberOf(symbolOf(unit, morpheme, surface));
      }
      return SENTENCE_END.test(surface) ? BREAK : SKIP;
    });
  }

  private byCharacter(stream: Stream): ReadStretch {
    const { batch } = this;
    /** Each form's characters, after their count. */
    const spelled = new Batch();
    // A form has no place there if its characters depend on the tokens beside it.
    const places = new IntegerCache((form) => {
      const spelling = stream.vocabulary.spellings[form];
      if (hasOpenEdge(spelling)) return -1;
      const characters = graphemes(spelling);
      spelled.push(characters.length);
      for (const character of characters) spelled.push(this.numberOf(character));
      return spelled.length - characters.length - 1;
    });
    return (from, to, message) => {
      for (let at = from; at < to; at++) {
        const place = places.get(stream.formAt(at));
        if (place < 0) {
          batch.length = batch.startOf(batch.stretches);
          this.pushCharacters(stream.textOf(from, to));
          break;
        }
        const { symbols } = spelled;
        const last = place + symbols[place];
        for (let next = place + 1; next <= last; next++) batch.push(symbols[next]);
      }
      batch.endStretch(message, from);
    };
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

  private numberOf(name: string): number {
    let symbol = this.numbers.get(name);
    if (symbol === undefined) {
      symbol = this.names.push(name) - 1;
      this.numbers.set(name, symbol);
    }
    return symbol;
  }
}

type ReadStretch = (from: number, to: number, message: number) => void;
