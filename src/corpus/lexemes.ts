import { kindOfWord, type Traits, traitsOf } from '../analyser/grammar/traits.js';
import type { Model } from '../analyser/model.js';
import type { Morpheme } from '../analyser/token.js';
import { oncePer } from '../support/memo.js';
import { Column } from './column.js';
import { IntegerCache } from './number-cache.js';
import { SharedFacts } from './shared-facts.js';
import { StringTable } from './string-table.js';
import { cached, type Vocabulary } from './vocabulary.js';

/** What kind of word a form is. The forms of one kind share one object. */
export interface Tag extends Pick<Traits, 'wordClass' | 'content' | 'independent'> {
  /** The first level of the part of speech, or `*` where the dictionary gives none. */
  readonly pos: string;
  readonly known: boolean;
}

const tags: Tag[] = [];
/** By `pos`, then by kind: the place in `tags` for an unknown word. The next place is for a known one. */
const numbersOfTags = new Map<string, Map<string, number>>();
/** By entry. A few entries stand for all the words that a dictionary lacks. */
const guesses = oncePer<Model, Map<number, Morpheme>>(() => new Map());

const morphemes = new SharedFacts(
  ({ surface, pos, lemma, reading, pronunciation, conjugation, known }) => {
    return { surface, pos, lemma, reading, pronunciation, conjugation, known };
  },
);

/** With its usual reading. For a word that the dictionary lacks, it is made anew each time. */
export function morphemeOf(vocabulary: Vocabulary, form: number): Morpheme {
  return morphemes.get(vocabulary, form);
}

/** What the model lists for a form's entry. */
export function listedOf(vocabulary: Vocabulary, form: number): Morpheme {
  const { model } = vocabulary.analyser;
  const entry = vocabulary.entryOf(form);
  const byEntry = guesses(model);
  const listed = byEntry.get(entry) ?? model.morpheme(entry);
  if (!listed.known) byEntry.set(entry, listed);
  return listed;
}

/**
 * Each form's lemma and tag, for work that asks about every form. A whole morpheme has its reading
 * worked out too, which takes several times the time and the memory.
 */
export class Lexemes {
  private readonly tagNumbers = new IntegerCache((form) => this.decode(form));
  /** Only those that differ from the surface. */
  private readonly lemmas = new StringTable();
  /** By form: a number in `lemmas`, or 0. */
  private readonly lemmaNumbers = new Column();

  static readonly of = cached((vocabulary) => new Lexemes(vocabulary));

  private constructor(private readonly vocabulary: Vocabulary) {}

  tagOf(form: number): Tag {
    return tags[this.tagNumbers.get(form)];
  }

  lemmaOf(form: number): string {
    return this.otherLemmaOf(form) ?? this.vocabulary.surfaceOf(form);
  }

  /** Undefined if it is the surface. */
  otherLemmaOf(form: number): string | undefined {
    this.tagNumbers.get(form);
    const number = this.lemmaNumbers.get(form);
    return number === 0 ? undefined : this.lemmas.get(number);
  }

  get bytes(): number {
    return this.tagNumbers.bytes + this.lemmas.bytes + this.lemmaNumbers.bytes;
  }

  private decode(form: number): number {
    const surface = this.vocabulary.surfaceOf(form);
    const listed = listedOf(this.vocabulary, form);
    this.lemmaNumbers.extendTo(form + 1);
    if (listed.lemma !== surface) this.lemmaNumbers.set(form, this.lemmas.intern(listed.lemma));
    return tagNumberOf(listed, surface) + Number(listed.known);
  }
}

function tagNumberOf(morpheme: Morpheme, surface: string): number {
  const [pos, kind] = [morpheme.pos[0] ?? '*', kindOfWord(morpheme, surface)];
  const byKind = numbersOfTags.get(pos) ?? new Map<string, number>();
  let number = byKind.get(kind);
  if (number === undefined) {
    const { wordClass, content, independent } = traitsOf(morpheme, surface);
    number = tags.length;
    for (const known of [false, true]) tags.push({ pos, wordClass, content, independent, known });
    numbersOfTags.set(pos, byKind.set(kind, number));
  }
  return number;
}
