import type { Analyser } from '../analyser/analyser.js';
import type { Morpheme } from '../analyser/token.js';
import { Column } from './column.js';
import { FormTable } from './form-table.js';
import { NONE } from './hash-chains.js';
import { NumberCache } from './number-cache.js';

/** The word, and the form, that stands between messages: BOS to one and EOS to the other. */
export const BOUNDARY = 0;

/** Its strings and map entries, and what the models come to cache about it. */
const HEAP_BYTES_PER_FORM = 400;

/**
 * Numbers for what a stream holds. A *word* is a surface, the unit of the Markov chain. A *form*
 * is a word as it once stood: with its dictionary entry and the white space before it, so that a
 * message's forms spell out its text. Numbers outlive their messages; a count of 0 marks those.
 */
export class Vocabulary {
  /** By form: the white space, then the surface. */
  readonly spellings: string[] = [];
  /** By word. */
  readonly surfaces: string[] = [];
  readonly forms = new FormTable(this.spellings, (spelling, gap, entry) =>
    this.addForm(spelling, gap, entry),
  );
  /** How many words occur at all. */
  size = 0;

  private readonly wordIds = new Map<string, number>();
  /** By word: its newest form, from which `olderForms` leads to the rest. */
  private readonly newestForms = new Column();
  // The rest are by form.
  private readonly olderForms = new Column();
  private readonly words = new Column();
  private readonly entries = new Column();
  private readonly counts = new Column();
  private readonly morphemes = new NumberCache((form) =>
    this.analyser.describe(this.entryOf(form), this.surfaceOf(form)),
  );

  constructor(readonly analyser: Analyser) {
    this.addForm('', 0, NONE);
  }

  /** The number here of another vocabulary's form. */
  adopt(other: Vocabulary, form: number): number {
    const spelling = other.spellings[form];
    const start = spelling.length - other.surfaceOf(form).length;
    return this.forms.intern(spelling, 0, start, spelling.length, other.entryOf(form));
  }

  countIn(form: number): void {
    if (this.counts.add(form, 1) === 1 && this.wordCount(this.wordOf(form)) === 1) this.size++;
  }

  countOut(form: number): void {
    if (this.counts.add(form, -1) === 0 && this.wordCount(this.wordOf(form)) === 0) this.size--;
  }

  /** NONE unless the word occurs. */
  find(surface: string): number {
    const word = this.wordIds.get(surface);
    return word !== undefined && this.wordCount(word) > 0 ? word : NONE;
  }

  wordOf(form: number): number {
    return this.words.get(form);
  }

  entryOf(form: number): number {
    return this.entries.get(form);
  }

  surfaceOf(form: number): string {
    return this.surfaces[this.words.get(form)];
  }

  isSpaced(form: number): boolean {
    return this.spellings[form].length > this.surfaceOf(form).length;
  }

  wordCount(word: number): number {
    let count = 0;
    for (let form = this.newestForms.get(word); form !== NONE; form = this.olderForms.get(form)) {
      count += this.counts.get(form);
    }
    return count;
  }

  formCount(form: number): number {
    return this.counts.get(form);
  }

  morphemeOf(form: number): Morpheme {
    return this.morphemes.get(form);
  }

  get bytes(): number {
    return 5 * this.words.bytes + this.forms.bytes + HEAP_BYTES_PER_FORM * this.spellings.length;
  }

  private addForm(spelling: string, gap: number, entry: number): number {
    const form = this.spellings.push(spelling) - 1;
    const surface = spelling.slice(gap);
    let word = this.wordIds.get(surface);
    if (word === undefined) {
      word = this.surfaces.push(surface) - 1;
      this.wordIds.set(surface, word);
      this.newestForms.push(NONE);
    }
    this.olderForms.push(this.newestForms.get(word));
    this.newestForms.set(word, form);
    this.words.push(word);
    this.entries.push(entry);
    this.counts.push(0);
    return form;
  }
}
