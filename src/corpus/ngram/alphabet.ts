import { Lexemes } from '../lexemes.js';
import { IntegerCache } from '../number-cache.js';
import type { Vocabulary } from '../vocabulary.js';
import { Batch } from './batch.js';
import { graphemes, hasOpenEdge, plainCharacters } from './graphemes.js';
import type { FormReader } from './readings.js';
import { type PosFilter, passesFilter, type Unit } from './units.js';

/** A form's code is its symbol above these flags. By character, it is a place in `spelled`. */
export const enum Code {
  /** `pos` keeps it. */
  Counted = 1,
  /** `pos` leaves it out, and it ends a sentence. */
  Break = 2,
  /** One of its characters may run on into the next form. */
  Tangled = 4,
  Shift = 3,
}

export const enum Form {
  /** Most have no more characters than this, and `spelled` can always be read this far. */
  Short = 3,
}

const SENTENCE_END = /[。．.！!？?]/;

/** Numbers the symbols of one unit. */
export class Alphabet {
  /** By symbol. */
  readonly names: string[] = [];
  /** Each form's characters, after their count. */
  readonly spelled = new Batch();
  private readonly symbols = new Map<string, number>();
  private readonly codeUnits = new IntegerCache((code) => this.symbolOf(String.fromCharCode(code)));

  constructor(
    readonly unit: Unit,
    private readonly pos?: PosFilter,
  ) {}

  symbolOf(name: string): number {
    let symbol = this.symbols.get(name);
    if (symbol === undefined) {
      symbol = this.names.push(name) - 1;
      this.symbols.set(name, symbol);
    }
    return symbol;
  }

  /** A token's symbol: that of its form, unless its context gives it another reading. */
  symbolFor(code: number, reading: string | undefined): number {
    return reading === undefined ? code >> Code.Shift : this.symbolOf(reading);
  }

  spell(text: string, batch: Batch): void {
    const plain = plainCharacters(text);
    if (plain === undefined) {
      for (const cluster of graphemes(text)) batch.push(this.symbolOf(cluster));
    } else {
      for (let at = 0; at < plain.length; at++)
        batch.push(this.codeUnits.get(plain.charCodeAt(at)));
    }
  }

  /** By form. */
  codesOf(vocabulary: Vocabulary, reader: FormReader): IntegerCache {
    const lexemes = Lexemes.of(vocabulary);
    const { unit, pos } = this;
    if (unit === 'char') return new IntegerCache((form) => this.place(vocabulary.spellings[form]));
    const nameOf = {
      word: (form: number) => vocabulary.surfaceOf(form),
      lemma: (form: number) => lexemes.lemmaOf(form),
      reading: (form: number) => reader.usualReadingOf(form),
      pos: (form: number) => lexemes.tagOf(form).pos,
    }[unit];
    return new IntegerCache((form) => {
      if (pos === undefined || passesFilter(pos, lexemes.tagOf(form), lexemes.lemmaOf(form))) {
        return (this.symbolOf(nameOf(form)) << Code.Shift) | Code.Counted;
      }
      return SENTENCE_END.test(vocabulary.surfaceOf(form)) ? Code.Break : 0;
    });
  }

  private place(spelling: string): number {
    if (hasOpenEdge(spelling)) return Code.Tangled;
    const { spelled } = this;
    const place = spelled.length;
    spelled.push(0);
    this.spell(spelling, spelled);
    spelled.reserve(Form.Short)[place] = spelled.length - place - 1;
    return place << Code.Shift;
  }
}
