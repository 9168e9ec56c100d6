import type { Morpheme } from '../token.js';
import { moraeOf } from './morae.js';
import { kindOf } from './tag-sets.js';
import { KINDS, type Kind, type WordClass } from './word-classes.js';

/** What can be said of a word from its tag and spelling alone, whatever the model. */
export interface Traits {
  /** `symbol` for anything without a letter or a digit, whatever its tag. */
  readonly wordClass: WordClass;
  /** Punctuation, an emoji, a face, laughter. */
  readonly symbol: boolean;
  /** A noun, verb or adjective with a meaning of its own. */
  readonly content: boolean;
  /** A noun that a conversation can be about. */
  readonly topical: boolean;
  /** Can begin a line of verse, as no particle, ending or suffix can. */
  readonly independent: boolean;
  /** Leaves the reader waiting for more, if a sentence stops here. */
  readonly dangling: boolean;
  /** Ends a sentence even without a full stop: a finished predicate, a final particle, a greeting. */
  readonly closing: boolean;
  /** 0 for a symbol; undefined where the reading is not certain. */
  readonly morae: number | undefined;
}

const TOPICAL: readonly Kind[] = ['noun', 'name', 'verbalNoun', 'adverbialNoun'];
const CONTENT: readonly Kind[] = [...TOPICAL, 'verb', 'adjective', 'naAdjective'];
const NEEDS_MORE: readonly Kind[] = ['adnominal', 'conjunction', 'prefix'];
const INDEPENDENT: readonly Kind[] = [
  ...CONTENT,
  ...NEEDS_MORE,
  'pronoun',
  'number',
  'adverb',
  'interjection',
];
const CONJUGATES: readonly WordClass[] = ['verb', 'adjective', 'auxiliary'];
const LETTER = /[\p{L}\p{N}]/u;
const COMMA = /^[、，,・:：]$/;
/** In IPADIC, UniDic and JUMAN. */
const UNFINISHED_FORM = /未然|連用|仮定|条件|語幹|^体言接続$|^ガル|ダ列.*連体/;

/** It settles a word's class, and whether it is content, topical or independent. */
export function kindOfWord(morpheme: Morpheme, surface: string): Kind {
  return LETTER.test(surface) ? kindOf(morpheme) : 'symbol';
}

export function traitsOf(morpheme: Morpheme, surface: string): Traits {
  const kind = kindOfWord(morpheme, surface);
  const wordClass = KINDS[kind];
  const symbol = kind === 'symbol';
  const dangling = symbol ? COMMA.test(surface) : dangles(kind, morpheme, surface);
  const mayClose = conjugates(kind) || kind === 'finalParticle' || kind === 'interjection';
  return {
    wordClass,
    symbol,
    content: CONTENT.includes(kind),
    topical: TOPICAL.includes(kind),
    independent: INDEPENDENT.includes(kind),
    dangling,
    closing: mayClose && !dangling,
    morae: symbol ? 0 : moraeOf(morpheme.reading, surface),
  };
}

function conjugates(kind: Kind): boolean {
  return CONJUGATES.includes(KINDS[kind]) && kind !== 'auxiliaryStem';
}

function dangles(kind: Kind, morpheme: Morpheme, surface: string): boolean {
  if (KINDS[kind] === 'particle') return kind !== 'finalParticle';
  if (kind === 'formalNoun') return morpheme.lemma === 'ん';
  if (conjugates(kind)) return isUnfinished(morpheme, surface);
  return NEEDS_MORE.includes(kind) || kind === 'filler';
}

/** Whether a conjugating word is in a form that cannot end a sentence. */
function isUnfinished({ conjugation, lemma }: Morpheme, surface: string): boolean {
  if (conjugation.length > 0) return UNFINISHED_FORM.test(conjugation.at(-1) ?? '');
  // A model trained on CoNLL-U has no forms, but a finished word ends as its lemma does.
  return surface.at(-1) !== lemma.at(-1) && !/[うん]$/.test(surface);
}
