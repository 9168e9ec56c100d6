import { type Traits, traitsOf } from '../analyser/grammar/traits.js';
import { oncePer } from '../support/memo.js';
import { NumberCache } from './number-cache.js';
import type { Vocabulary } from './vocabulary.js';

/** What kind of word a form is. The forms of one kind share one object. */
export interface Tag extends Pick<Traits, 'wordClass' | 'content' | 'independent'> {
  /** The first level of the part of speech. */
  readonly pos: string;
  readonly known: boolean;
}

const tags = new Map<string, Tag>();

/**
 * Each form's lemma and tag, for work that asks about every form. A whole morpheme has its reading
 * worked out too, which takes several times the time and the memory.
 */
export class Lexemes {
  private readonly tags = new NumberCache((form) => this.decode(form));
  /** Only those that differ from the surface. */
  private readonly lemmas = new Map<number, string>();

  static readonly of = oncePer((vocabulary: Vocabulary) => new Lexemes(vocabulary));

  private constructor(private readonly vocabulary: Vocabulary) {}

  tagOf(form: number): Tag {
    return this.tags.get(form);
  }

  lemmaOf(form: number): string {
    this.tags.get(form);
    return this.lemmas.get(form) ?? this.vocabulary.surfaceOf(form);
  }

  private decode(form: number): Tag {
    const { vocabulary } = this;
    const surface = vocabulary.surfaceOf(form);
    const listed = vocabulary.analyser.model.morpheme(vocabulary.entryOf(form));
    const { lemma, pos, known } = listed;
    if (lemma !== '' && lemma !== surface) this.lemmas.set(form, lemma);
    const { wordClass, content, independent } = traitsOf(listed, surface);
    const key = `${pos[0]} ${wordClass} ${content} ${independent} ${known}`;
    const tag = tags.get(key) ?? { pos: pos[0], wordClass, content, independent, known };
    tags.set(key, tag);
    return tag;
  }
}
