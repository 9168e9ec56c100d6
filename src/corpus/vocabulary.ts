import type { Analyser } from '../analyser/analyser.js';
import { type Morpheme, type Token, UNTAGGED } from '../analyser/token.js';
import { enlarged } from '../support/arrays.js';
import type { Work } from '../support/work.js';
import { Column, ShortColumn } from './column.js';
import { FormTable } from './form-table.js';
import { normalize } from './normalize.js';
import { SharedFacts } from './shared-facts.js';
import { StringList } from './string-list.js';

/** The word, and the form, that stands between messages: BOS to one and EOS to the other. */
export const BOUNDARY = 0;
/** No such word, form or entry. */
export const NONE = -1;

/** How many characters of spellings a loop reads between two chances to pause. */
const CHARACTERS_PER_PAUSE = 1024;

/** Its spelling, and what the models come to cache about it. */
const HEAP_BYTES_PER_FORM = 100;

const sharedMorphemes: SharedFacts<Morpheme> = new SharedFacts((vocabulary, form) =>
  vocabulary.analyser.describe(vocabulary.entryOf(form), vocabulary.surfaceOf(form)),
);

/**
 * Numbers for what a stream holds. A *word* is a surface in NFC, the unit of the Markov chain. A *form*
 * is a word as it once stood: with its dictionary entry and the white space before it, so that a
 * message's forms spell out its text. Numbers outlive their messages; a count of 0 marks those.
 */
export class Vocabulary {
  /** By form: the white space, then the surface. */
  readonly spellings: string[] = [];
  private readonly wordList = new StringList();
  /** By word. */
  readonly surfaces: readonly string[] = this.wordList.strings;
  readonly forms = new FormTable(this.spellings, (spelling, gap, entry) =>
    this.addForm(spelling, gap, entry),
  );
  /** How many words occur at all. */
  size = 0;

  private characters = 0;
  /** By word: its newest form, from which `olderForms` leads to the rest. */
  private readonly newestForms = new Column();
  // The rest are by form.
  private readonly olderForms = new Column();
  private readonly entries = new Column();
  /** How much white space a spelling begins with. */
  private readonly gaps = new ShortColumn();
  /** These two are read for every token, so they are not paged. */
  private words = new Int32Array(8);
  private counts = new Int32Array(8);

  constructor(readonly analyser: Analyser) {
    this.addForm('', 0, NONE);
  }

  /** The number here of another vocabulary's form. */
  adopt(other: Vocabulary, form: number): number {
    const spelling = other.spellings[form];
    const start = other.gaps.get(form);
    return this.forms.intern(spelling, 0, start, spelling.length, other.entryOf(form));
  }

  countIn(form: number): void {
    if (++this.counts[form] === 1 && this.wordCount(this.wordOf(form)) === 1) this.size++;
  }

  countOut(form: number): void {
    if (--this.counts[form] === 0 && this.wordCount(this.wordOf(form)) === 0) this.size--;
  }

  /** NONE unless the word occurs. */
  find(surface: string): number {
    const word = this.wordList.indexOf(normalize(surface));
    return word !== NONE && this.wordCount(word) > 0 ? word : NONE;
  }

  wordOf(form: number): number {
    return this.words[form];
  }

  entryOf(form: number): number {
    return this.entries.get(form);
  }

  surfaceOf(form: number): string {
    return this.surfaces[this.words[form]];
  }

  isSpaced(form: number): boolean {
    return this.gaps.get(form) > 0;
  }

  wordCount(word: number): number {
    let count = 0;
    for (let form = this.newestForms.get(word); form !== NONE; form = this.olderForms.get(form)) {
      count += this.counts[form];
    }
    return count;
  }

  formCount(form: number): number {
    return this.counts[form];
  }

  /** For a word that the dictionary lacks, it is made anew each time. */
  morphemeOf(form: number): Morpheme {
    return form === BOUNDARY ? UNTAGGED : sharedMorphemes.get(this, form);
  }

  /** Some forms as the tokens of one text, each read in that context. */
  read(forms: readonly number[]): Token[] {
    const entries = forms.map((form) => this.entryOf(form));
    return this.analyser.read(
      entries,
      forms.map((form) => this.surfaceOf(form)),
    );
  }

  /** Visits the forms from `first` on, those of removed messages included. */
  *eachForm(visit: (form: number) => void, first = 1): Work<void> {
    for (let form = first, read = 0; form < this.spellings.length; form++) {
      visit(form);
      read += this.spellings[form].length;
      if (read < CHARACTERS_PER_PAUSE) continue;
      read = 0;
      yield;
    }
  }

  get bytes(): number {
    const strings = HEAP_BYTES_PER_FORM * this.spellings.length + 4 * this.characters;
    return 6 * this.words.byteLength + this.forms.bytes + this.wordList.bytes + strings;
  }

  private addForm(spelling: string, gap: number, entry: number): number {
    const form = this.spellings.push(spelling) - 1;
    this.characters += spelling.length;
    const word = this.wordList.intern(normalize(spelling.slice(gap)));
    if (word === this.newestForms.length) this.newestForms.push(NONE);
    this.olderForms.push(this.newestForms.get(word));
    this.newestForms.set(word, form);
    this.entries.push(entry);
    this.gaps.push(gap);
    if (form === this.words.length) {
      this.words = enlarged(this.words, form + 1);
      this.counts = enlarged(this.counts, form + 1);
    }
    this.words[form] = word;
    return form;
  }
}
