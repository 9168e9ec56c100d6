import type { Analyser } from '../../analyser/analyser.js';
import { enlarged } from '../../support/arrays.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { Column } from '../column.js';
import { NumberCache } from '../number-cache.js';
import type { Stream } from '../stream.js';
import { Vocabulary } from '../vocabulary.js';
import { graphemes, hasOpenEdge, plainCharacters } from './graphemes.js';
import { symbolOf, type TokenUnit, type Unit } from './units.js';

/** Turns texts and stored messages into numbered symbols of one unit, a message at a time. */
export class SymbolReader {
  /** By number. */
  readonly names: string[] = [];
  /** The latest spelling is `symbols[0, length)`. */
  symbols = new Int32Array(256);
  length = 0;
  private readonly numbers = new Map<string, number>();
  private readonly codeUnits = new NumberCache((code) => this.numberOf(String.fromCharCode(code)));
  /** For texts that belong to no corpus. */
  private own: { vocabulary: Vocabulary; symbols: NumberCache<number> } | undefined;

  constructor(readonly unit: Unit) {}

  /** Characters need no analyser, so it is asked for only by the other units. */
  readText(text: string, analyser: () => Analyser): void {
    const { unit } = this;
    this.length = 0;
    if (unit === 'char') {
      this.spellCharacters(text);
      return;
    }
    if (!this.own) {
      const vocabulary = new Vocabulary(analyser());
      this.own = { vocabulary, symbols: this.symbolsOf(vocabulary, unit) };
    }
    const { vocabulary, symbols } = this.own;
    const { length, starts, ends, entries } = vocabulary.analyser.scan(text);
    for (let token = 0; token < length; token++) {
      const start = starts[token];
      this.push(
        symbols.get(vocabulary.forms.intern(text, start, start, ends[token], entries[token])),
      );
    }
  }

  /**
   * Spells each stretch of a stream's messages that is free of barred words, and visits it with
   * the position of its first token and the number of its message.
   */
  readStream(
    stream: Stream,
    barred: BarredWords,
    visit: (from: number, message: number) => void,
  ): Work<void> {
    const { unit } = this;
    const spell = unit === 'char' ? this.byCharacter(stream) : this.byToken(stream, unit);
    const visitStretch = (from: number, to: number, message: number): void => {
      if (from >= to) return;
      this.length = 0;
      spell(from, to);
      visit(from, message);
    };
    return stream.eachMessage(stream.now(), (start, end, message) => {
      let from = start + 1;
      for (let at = from; at < end && !barred.isEmpty; at++) {
        const span = barred.spanAt(at);
        if (span === 0) continue;
        visitStretch(from, at, message);
        from = Math.max(from, at + span);
      }
      visitStretch(from, end, message);
    });
  }

  private byToken(stream: Stream, unit: TokenUnit): (from: number, to: number) => void {
    const symbols = this.symbolsOf(stream.vocabulary, unit);
    return (from, to) => {
      for (let at = from; at < to; at++) this.push(symbols.get(stream.formAt(at)));
    };
  }

  /** By form. */
  private symbolsOf(vocabulary: Vocabulary, unit: TokenUnit): NumberCache<number> {
    return new NumberCache((form) =>
      this.numberOf(symbolOf(unit, vocabulary.morphemeOf(form), vocabulary.surfaceOf(form))),
    );
  }

  private byCharacter(stream: Stream): (from: number, to: number) => void {
    /** Each form's characters, after their count. */
    const spelled = new Column();
    const places = new NumberCache((form) => this.spellForm(stream.vocabulary, form, spelled));
    return (from, to) => {
      for (let at = from; at < to; at++) {
        const place = places.get(stream.formAt(at));
        if (place < 0) {
          this.length = 0;
          this.spellCharacters(stream.textOf(from, to));
          return;
        }
        const last = place + spelled.get(place);
        for (let next = place + 1; next <= last; next++) this.push(spelled.get(next));
      }
    };
  }

  /** Where the form's characters were put; -1 if they depend on the tokens beside it. */
  private spellForm(vocabulary: Vocabulary, form: number, spelled: Column): number {
    const spelling = vocabulary.spellings[form];
    if (hasOpenEdge(spelling)) return -1;
    const place = spelled.length;
    const characters = graphemes(spelling);
    spelled.push(characters.length);
    for (const character of characters) spelled.push(this.numberOf(character));
    return place;
  }

  private spellCharacters(text: string): void {
    const plain = plainCharacters(text);
    if (plain === undefined)
      for (const cluster of graphemes(text)) this.push(this.numberOf(cluster));
    else
      for (let at = 0; at < plain.length; at++) this.push(this.codeUnits.get(plain.charCodeAt(at)));
  }

  private push(symbol: number): void {
    if (this.length === this.symbols.length) this.symbols = enlarged(this.symbols, this.length + 1);
    this.symbols[this.length++] = symbol;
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
