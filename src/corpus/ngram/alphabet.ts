import { Lexemes } from '../lexemes.js';
import { IntegerCache } from '../number-cache.js';
import { StringTable } from '../string-table.js';
import { BOUNDARY, type Vocabulary } from '../vocabulary.js';
import { Batch, Break } from './batch.js';
import { graphemes, hasOpenEdge, plainCharacters } from './graphemes.js';
import type { FormReader } from './readings.js';
import { type PosFilter, passesFilter, type Unit } from './units.js';

/** A form's code is its symbol, or one of these. By character, see `Spelling`. */
const enum Code {
  /** `pos` leaves it out. */
  Skipped = -1,
  /** One of its characters may run on into the next form. */
  Tangled = -1,
}

/** A form's characters: where they are in `spelled`, above how many they are. */
const enum Spelling {
  Shift = 3,
  /** A longer form has this for its count, and its true count just before its characters. */
  Long = (1 << Shift) - 1,
  /** Most have no more characters than this, and `spelled` can always be read this far. */
  Short = 4,
}

const SENTENCE_END = /[。．.！!？?]/;

/** Numbers the symbols of one unit. */
export class Alphabet {
  /** By symbol. */
  readonly names = new StringTable();
  /** The two breaks, then the characters of each form. */
  private readonly spelled = new Batch();
  private readonly codeUnits = new IntegerCache((code) =>
    this.names.intern(String.fromCharCode(code)),
  );

  constructor(
    readonly unit: Unit,
    private readonly pos?: PosFilter,
  ) {
    // Its tag keeps any text from being taken for the end of a message.
    this.names.intern(' ', 0, 1, Break.End);
    this.spelled.push(Break.Cut);
    this.spelled.push(Break.End);
  }

  spell(text: string, batch: Batch): void {
    const plain = plainCharacters(text);
    if (plain === undefined) {
      for (const cluster of graphemes(text)) batch.push(this.names.intern(cluster));
    } else {
      for (let at = 0; at < plain.length; at++)
        batch.push(this.codeUnits.get(plain.charCodeAt(at)));
    }
  }

  /** By form. */
  codesOf(vocabulary: Vocabulary, reader: FormReader): IntegerCache {
    const lexemes = Lexemes.of(vocabulary);
    const { unit, pos } = this;
    const nameOf = {
      char: (form: number) => vocabulary.spellings.get(form),
      word: (form: number) => vocabulary.surfaceOf(form),
      lemma: (form: number) => lexemes.lemmaOf(form),
      reading: (form: number) => reader.usualReadingOf(form),
      pos: (form: number) => lexemes.tagOf(form).pos,
    }[unit];
    return new IntegerCache((form) => {
      if (form === BOUNDARY) return this.codeOf(Break.End);
      if (unit === 'char') return this.place(nameOf(form));
      if (
        pos === undefined ||
        passesFilter(pos, lexemes.tagOf(form), () => lexemes.lemmaOf(form))
      ) {
        return this.names.intern(nameOf(form));
      }
      return SENTENCE_END.test(vocabulary.surfaceOf(form)) ? Break.Cut : Code.Skipped;
    });
  }

  codeOf(symbol: Break): number {
    return this.unit === 'char' ? (symbol << Spelling.Shift) | 1 : symbol;
  }

  /** Adds the symbols of the first `length` codes, which are not of characters. */
  addWords(codes: Int32Array, length: number, batch: Batch): void {
    const symbols = batch.reserve(length);
    let end = batch.length;
    if (this.pos === undefined) {
      symbols.set(codes.subarray(0, length), end);
      end += length;
    } else {
      for (let at = 0; at < length; at++) {
        symbols[end] = codes[at];
        end += ~codes[at] >>> 31;
      }
    }
    batch.length = end;
  }

  /** Adds the characters of some codes. Gives where it stopped: at `to`, or at a tangled one. */
  addCharacters(codes: Int32Array, from: number, to: number, batch: Batch): number {
    const spelled = this.spelled.symbols;
    let symbols = batch.reserve(Spelling.Long * (to - from));
    let end = batch.length;
    let at = from;
    for (; at < to && codes[at] !== Code.Tangled; at++) {
      const place = codes[at] >> Spelling.Shift;
      let count = codes[at] & Spelling.Long;
      // Copying a fixed number is quicker than a loop whose end the processor cannot foresee.
      symbols[end] = spelled[place];
      symbols[end + 1] = spelled[place + 1];
      symbols[end + 2] = spelled[place + 2];
      symbols[end + 3] = spelled[place + 3];
      if (count > Spelling.Short) {
        if (count === Spelling.Long) count = spelled[place - 1];
        symbols = batch.reserve(end - batch.length + count + Spelling.Long * (to - at));
        for (let next = Spelling.Short; next < count; next++)
          symbols[end + next] = spelled[place + next];
      }
      end += count;
    }
    batch.length = end;
    return at;
  }

  private place(spelling: string): number {
    if (hasOpenEdge(spelling)) return Code.Tangled;
    const { spelled } = this;
    spelled.push(0);
    const place = spelled.length;
    this.spell(spelling, spelled);
    const count = spelled.length - place;
    spelled.reserve(Spelling.Short)[place - 1] = count;
    return (place << Spelling.Shift) | Math.min(count, Spelling.Long);
  }
}
