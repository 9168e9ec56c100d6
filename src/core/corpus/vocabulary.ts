import type { Analyser } from '../analyser/analyser.js';
import type { Morpheme } from '../analyser/token.js';
import { Column } from './column.js';
import { FormCache } from './form-cache.js';
import { HashChains, mix, NONE } from './hash-chains.js';

/** The word, and the form, that stands between messages: BOS to one and EOS to the other. */
export const BOUNDARY = 0;

/** Strings, a map entry and a cached morpheme, as measured on chat. */
const HEAP_BYTES_PER_FORM = 300;

/**
 * Numbers for what a stream holds. A *word* is a surface, the unit of the Markov chain. A *form*
 * is a word as it once stood: with its dictionary entry and the white space before it, so that a
 * message's forms spell out its text. Numbers outlive their messages; a count of 0 marks those.
 */
export class Vocabulary {
  /** By form: the white space, then the surface. */
  readonly spellings = [''];
  /** By word. */
  readonly surfaces = [''];
  /** How many words occur at all. */
  size = 0;

  private readonly wordIds = new Map<string, number>();
  private readonly formsBySpelling = new HashChains();
  private readonly words = new Column();
  private readonly entries = new Column();
  private readonly formCounts = new Column();
  private readonly wordCounts = new Column();
  private readonly morphemes = new FormCache((form) =>
    this.analyser.describe(this.entryOf(form), this.surfaceOf(form)),
  );

  constructor(readonly analyser: Analyser) {
    this.addForm(0, BOUNDARY, NONE);
    this.wordCounts.push(0);
  }

  /** The form of `text[start, end)`, whose white space begins at `from`. A known one makes no string. */
  intern(text: string, from: number, start: number, end: number, entry: number): number {
    let hash = mix(0, entry);
    for (let at = from; at < end; at++) hash = mix(hash, text.charCodeAt(at));
    const chains = this.formsBySpelling;
    for (let form = chains.first(hash); form !== NONE; form = chains.next(form)) {
      if (this.entries.get(form) === entry && spells(this.spellings[form], text, from, end)) {
        return form;
      }
    }
    // A slice would keep the whole text alive, even after its message is forgotten.
    const spelling = text.slice(from, end).split('').join('');
    this.spellings.push(spelling);
    return this.addForm(hash, this.internWord(spelling.slice(start - from)), entry);
  }

  /** The number here of another vocabulary's form. */
  adopt(other: Vocabulary, form: number): number {
    const spelling = other.spellings[form];
    const start = spelling.length - other.surfaceOf(form).length;
    return this.intern(spelling, 0, start, spelling.length, other.entryOf(form));
  }

  count(form: number, change: 1 | -1): void {
    const word = this.words.get(form);
    const before = this.wordCounts.get(word);
    if (before === 0 || before + change === 0) this.size += change;
    this.wordCounts.set(word, before + change);
    this.formCounts.add(form, change);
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
    return this.wordCounts.get(word);
  }

  formCount(form: number): number {
    return this.formCounts.get(form);
  }

  morphemeOf(form: number): Morpheme {
    return this.morphemes.get(form);
  }

  get bytes(): number {
    const columns = 4 * this.words.bytes + this.formsBySpelling.bytes;
    return columns + HEAP_BYTES_PER_FORM * this.spellings.length;
  }

  private addForm(hash: number, word: number, entry: number): number {
    this.formsBySpelling.push(hash);
    this.words.push(word);
    this.entries.push(entry);
    this.formCounts.push(0);
    return this.words.length - 1;
  }

  private internWord(surface: string): number {
    let word = this.wordIds.get(surface);
    if (word === undefined) {
      word = this.surfaces.push(surface) - 1;
      this.wordIds.set(surface, word);
      this.wordCounts.push(0);
    }
    return word;
  }
}

function spells(spelling: string, text: string, from: number, end: number): boolean {
  if (spelling.length !== end - from) return false;
  for (let at = from; at < end; at++) {
    if (spelling.charCodeAt(at - from) !== text.charCodeAt(at)) return false;
  }
  return true;
}
