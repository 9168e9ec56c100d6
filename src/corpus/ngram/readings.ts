import { Needs, type Word } from '../../analyser/readings/word.js';
import { Column } from '../column.js';
import { normalize } from '../normalize.js';
import { NumberCache } from '../number-cache.js';
import { StringTable } from '../string-table.js';
import { cached, type Vocabulary } from '../vocabulary.js';

/** Decoding a word takes far longer than counting it, so this much is kept for the next count. */
const keptFor = cached(() => ({
  readings: new StringTable(),
  /** By form: 0 until it is decoded. Then twice its usual reading's number, plus one if it varies. */
  usual: new Column(),
  get bytes(): number {
    return this.readings.bytes + this.usual.bytes;
  },
}));

/** Reads a vocabulary's forms. The words that it decodes are large, so it lives for one count. */
export class FormReader {
  private readonly words = new NumberCache((form) => this.vocabulary.decode(form));
  private readonly usual: Column;
  /** Numbers the readings. */
  readonly readings: StringTable;

  constructor(private readonly vocabulary: Vocabulary) {
    ({ readings: this.readings, usual: this.usual } = keptFor(vocabulary));
  }

  /** Its surface, if it has none. */
  usualReadingOf(form: number): string {
    return this.readings.get(this.codeOf(form) >> 1);
  }

  /** Whether the words of a message with this form may be read otherwise than usual. */
  varies(form: number): boolean {
    return (this.codeOf(form) & 1) === 1;
  }

  /** Reads the forms of one message, and visits those that are not read as usual. */
  read(forms: readonly number[], visit: (at: number, reading: string) => void): void {
    const { vocabulary } = this;
    const words: Word[] = [];
    for (const form of forms) words.push(this.words.get(form));
    const tokens = vocabulary.analyser.readWords(words, (at) => vocabulary.isSpaced(forms[at]));
    for (let at = 0; at < tokens.length; at++) {
      const { reading, surface } = tokens[at];
      if (reading !== words[at].reading) visit(at, normalize(reading || surface));
    }
  }

  private codeOf(form: number): number {
    const { usual } = this;
    return (form < usual.length && usual.get(form)) || this.decode(form);
  }

  private decode(form: number): number {
    const { usual } = this;
    const { reading, surface, needs } = this.words.get(form);
    const varies = needs === Needs.Choice || needs === Needs.Number;
    usual.extendTo(form + 1);
    usual.set(form, 2 * this.readings.intern(reading || surface) + Number(varies));
    return usual.get(form);
  }
}
