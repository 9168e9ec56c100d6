import type { Analyser } from '../analyser/analyser.js';
import { Word } from '../analyser/readings/word.js';
import { type Token, UNTAGGED } from '../analyser/token.js';
import type { Work } from '../support/work.js';
import { Column, grown } from './column.js';
import { normalize } from './normalize.js';
import { sharedPiece } from './piece.js';
import { StringTable } from './string-table.js';

/** The word, and the form, that stands between messages: BOS to one and EOS to the other. */
export const BOUNDARY = 0;
/** No such word, form or entry. */
export const NONE = -1;

/** How many characters of spellings a loop reads between two chances to pause. */
const CHARACTERS_PER_PAUSE = 512;

const piece = sharedPiece;

/** Something worked out from a corpus and kept with it. It counts towards the corpus's size. */
export interface Cache {
  readonly bytes: number;
}

/** Makes one cache for each vocabulary, when it is first asked for. */
export function cached<Kept extends Cache>(
  make: (vocabulary: Vocabulary) => Kept,
): (vocabulary: Vocabulary) => Kept {
  return (vocabulary) => {
    const { caches } = vocabulary;
    if (!caches.has(make)) caches.set(make, make(vocabulary));
    return caches.get(make) as Kept;
  };
}

/**
 * Numbers for what a stream holds. A *word* is a surface in NFC, the unit of the Markov chain. A *form*
 * is a word as it once stood: with its dictionary entry and the white space before it, so that a
 * message's forms spell out its text. Numbers outlive their messages; a count of 0 marks those.
 */
export class Vocabulary {
  /** By form: the white space, then the surface. Its tag is the entry. */
  readonly spellings = new StringTable();
  /** By word. */
  readonly surfaces = new StringTable();
  readonly caches = new Map<unknown, Cache>();
  /** How many words occur at all. */
  size = 0;

  /** By word: its newest form, from which `olderForms` leads to the rest. */
  private readonly newestForms = new Column();
  // The rest are by form.
  private readonly olderForms = new Column();
  /** How much white space a spelling begins with. */
  private readonly gaps = new Column();
  /** These two are read for every token, so they are not paged. */
  private words = new Int32Array(8);
  private counts = new Int32Array(8);

  constructor(readonly analyser: Analyser) {
    this.addForm('', 0);
  }

  /** The form of `text[start, end)`, whose white space begins at `from`. */
  intern(text: string, from: number, start: number, end: number, entry: number): number {
    const form = this.spellings.intern(text, from, end, entry);
    if (form === this.gaps.length) this.addForm(text.slice(start, end), start - from);
    return form;
  }

  /** The number here of another vocabulary's form. */
  adopt(other: Vocabulary, form: number): number {
    const spelling = other.spellings.get(form);
    return this.intern(spelling, 0, other.gaps.get(form), spelling.length, other.entryOf(form));
  }

  /** Counts the first `length` forms of the shared piece, boundaries included. */
  countIn(length: number): void {
    const { counts } = this;
    for (let at = 0; at < length; at++) {
      if (++counts[piece[at]] === 1 && this.hasTotal(piece[at], 1)) this.size++;
    }
  }

  countOut(form: number): void {
    if (--this.counts[form] === 0 && this.hasTotal(form, 0)) this.size--;
  }

  /** NONE unless the word occurs. */
  find(surface: string): number {
    const word = this.surfaces.find(normalize(surface));
    return word !== BOUNDARY && this.wordCount(word) > 0 ? word : NONE;
  }

  wordOf(form: number): number {
    return this.words[form];
  }

  /** Puts their words in place of the first `length` forms of the shared piece. */
  toWords(length: number): void {
    const { words } = this;
    for (let at = 0; at < length; at++) piece[at] = words[piece[at]];
  }

  entryOf(form: number): number {
    return form === BOUNDARY ? NONE : this.spellings.tagOf(form);
  }

  surfaceOf(form: number): string {
    return this.surfaces.get(this.words[form]);
  }

  isSpaced(form: number): boolean {
    return this.gaps.get(form) > 0;
  }

  /** The boundary counts once for each message. */
  wordCount(word: number): number {
    let count = 0;
    for (let form = this.newestForms.get(word); form !== NONE; form = this.olderForms.get(form)) {
      count += this.counts[form];
    }
    return count;
  }

  /** Adds each word's count to an array by word. */
  countWords(into: Int32Array): void {
    const { words, counts } = this;
    for (let form = 0; form < this.spellings.size; form++) into[words[form]] += counts[form];
  }

  formCount(form: number): number {
    return this.counts[form];
  }

  /** All that the analyser knows of a form without its sentence. It is worked out anew each time. */
  decode(form: number): Word {
    if (form === BOUNDARY) return new Word('', UNTAGGED);
    return this.analyser.word(this.entryOf(form), this.surfaceOf(form));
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
    const { spellings } = this;
    let form = first;
    const visitSome = (): void => {
      const end = spellings.startOf(form) + CHARACTERS_PER_PAUSE;
      while (form < spellings.size && spellings.startOf(form) < end) visit(form++);
    };
    for (visitSome(); form < spellings.size; visitSome()) yield;
  }

  get bytes(): number {
    const { spellings, surfaces, newestForms, olderForms, gaps, caches } = this;
    const parts = [spellings, surfaces, newestForms, olderForms, gaps, ...caches.values()];
    return parts.reduce((sum, { bytes }) => sum + bytes, 2 * this.words.byteLength);
  }

  /** Whether a form is of a word, and not the boundary, whose forms have this count together. */
  private hasTotal(form: number, count: number): boolean {
    return form !== BOUNDARY && this.wordCount(this.wordOf(form)) === count;
  }

  private addForm(surface: string, gap: number): void {
    const form = this.gaps.length;
    const word = this.surfaces.intern(normalize(surface));
    if (word === this.newestForms.length) this.newestForms.push(NONE);
    this.olderForms.push(this.newestForms.get(word));
    this.newestForms.set(word, form);
    this.gaps.push(gap);
    if (form === this.words.length) {
      this.words = grown(this.words, form);
      this.counts = grown(this.counts, form);
    }
    this.words[form] = word;
  }
}
