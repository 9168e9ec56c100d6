import { kindOfWord, type Traits, traitsOf } from '../analyser/grammar/traits.js';
import type { Model } from '../analyser/model.js';
import type { Morpheme } from '../analyser/token.js';
import { oncePer } from '../support/memo.js';
import { IntegerCache } from './number-cache.js';
import { SharedFacts } from './shared-facts.js';
import { cached, type Vocabulary } from './vocabulary.js';

/** What kind of word a form is. The forms of one kind share one object. */
export interface Tag extends Pick<Traits, 'wordClass' | 'content' | 'independent'> {
  /** The first level of the part of speech. */
  readonly pos: string;
  readonly known: boolean;
}

const tags: Tag[] = [];
/** By first level, then by kind: the number of the tag for a guessed word. That for a known one is next. */
const tagNumbers = new Map<string, Map<string, number>>();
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
  /** Twice the tag's number, plus one if the lemma differs from the surface. */
  private readonly codes = new IntegerCache((form) => this.decode(form));

  static readonly of = cached((vocabulary) => new Lexemes(vocabulary));

  private constructor(private readonly vocabulary: Vocabulary) {}

  tagOf(form: number): Tag {
    return tags[this.codes.get(form) >> 1];
  }

  lemmaOf(form: number): string {
    return this.codes.get(form) & 1
      ? listedOf(this.vocabulary, form).lemma
      : this.vocabulary.surfaceOf(form);
  }

  get bytes(): number {
    return this.codes.bytes;
  }

  private decode(form: number): number {
    const surface = this.vocabulary.surfaceOf(form);
    const listed = listedOf(this.vocabulary, form);
    const hasLemma = listed.lemma !== '' && listed.lemma !== surface;
    return 2 * (tagNumberOf(listed, surface) + Number(listed.known)) + Number(hasLemma);
  }
}

function tagNumberOf(morpheme: Morpheme, surface: string): number {
  const [pos, kind] = [morpheme.pos[0], kindOfWord(morpheme, surface)];
  const byKind = tagNumbers.get(pos) ?? new Map<string, number>();
  let number = byKind.get(kind);
  if (number === undefined) {
    const { wordClass, content, independent } = traitsOf(morpheme, surface);
    number = tags.length;
    for (const known of [false, true]) tags.push({ pos, wordClass, content, independent, known });
    tagNumbers.set(pos, byKind.set(kind, number));
  }
  return number;
}
