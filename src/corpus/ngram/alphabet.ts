import { Lexemes } from '../lexemes.js';
import { IntegerCache } from '../number-cache.js';
import { StringTable } from '../string-table.js';
import { BOUNDARY, type Vocabulary } from '../vocabulary.js';
import { type Batch, Break } from './batch.js';
import { graphemes, plainCharacters } from './graphemes.js';
import type { FormReader } from './readings.js';
import { type PosFilter, passesFilter, type Unit } from './units.js';

/** A form's code is its symbol, or this. */
export const enum Code {
  /** `pos` leaves it out. */
  Skipped = -1,
}

const RECENT_UNITS = 1024;
const SENTENCE_END = /[。．.！!？?]/;

/** Numbers the symbols of one unit. */
export class Alphabet {
  /** By symbol. */
  readonly names = new StringTable();
  /** By the low bits of a code unit: the last one met with them, plus one, and its symbol. */
  private readonly recent = new Int32Array(2 * RECENT_UNITS);

  constructor(
    readonly unit: Unit,
    readonly pos?: PosFilter,
  ) {
    // Its tag keeps any text from being taken for the end of a message.
    this.names.intern(' ', 0, 1, Break.End);
  }

  spell(text: string, batch: Batch): void {
    const plain = plainCharacters(text);
    if (plain === undefined) {
      for (const cluster of graphemes(text)) batch.push(this.names.intern(cluster));
    } else {
      for (let at = 0; at < plain.length; at++) batch.push(this.symbolAt(plain, at));
    }
  }

  /** By form, for any unit but characters. */
  codesOf(vocabulary: Vocabulary, reader: FormReader): IntegerCache {
    const lexemes = Lexemes.of(vocabulary);
    const { pos } = this;
    const unit = this.unit as Exclude<Unit, 'char'>;
    const nameOf = {
      word: (form: number) => vocabulary.surfaceOf(form),
      lemma: (form: number) => lexemes.lemmaOf(form),
      reading: (form: number) => reader.usualReadingOf(form),
      pos: (form: number) => lexemes.tagOf(form).pos,
    }[unit];
    return new IntegerCache((form) => {
      if (form === BOUNDARY) return Break.End;
      if (
        pos === undefined ||
        passesFilter(pos, lexemes.tagOf(form), () => lexemes.lemmaOf(form))
      ) {
        return this.names.intern(nameOf(form));
      }
      return SENTENCE_END.test(vocabulary.surfaceOf(form)) ? Break.Cut : Code.Skipped;
    });
  }

  private symbolAt(text: string, at: number): number {
    const { recent } = this;
    const unit = text.charCodeAt(at);
    const slot = 2 * (unit % RECENT_UNITS);
    if (recent[slot] !== unit + 1) {
      recent[slot] = unit + 1;
      recent[slot + 1] = this.names.intern(text, at, at + 1);
    }
    return recent[slot + 1];
  }
}
