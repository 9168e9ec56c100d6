import type { Morpheme } from '../../analyser/token.js';
import { fold } from '../fold.js';
import { NumberCache } from '../number-cache.js';
import type { Vocabulary } from '../vocabulary.js';
import { isUnsafe } from './safety.js';

/** What the guard needs to know of a word's grammar. The parts of speech are IPADIC's. */
interface Traits {
  /** Punctuation, an emoji, a face, laughter. */
  readonly symbol: boolean;
  /** A noun, verb or adjective with a meaning of its own. */
  readonly content: boolean;
  /** Can begin a phrase (文節), as no particle, ending or suffix can. */
  readonly independent: boolean;
  /** Leaves the reader waiting for more, if a sentence stops here. */
  readonly dangling: boolean;
  /** A link, a mention, or part of one. */
  readonly unsafe: boolean;
  /** 0 for a symbol; undefined where the reading is not certain. */
  readonly morae: number | undefined;
  /** In half-width columns, roughly. */
  readonly width: number;
}

const CONTENT_CLASSES = ['名詞', '動詞', '形容詞'];
const OTHER_INDEPENDENT_CLASSES = ['副詞', '連体詞', '接続詞', '感動詞', '接頭詞'];
const DEPENDENT_SUBCLASSES = ['非自立', '接尾', '特殊', '接続詞的', '動詞非自立的'];
const DANGLING_CLASSES = ['連体詞', '接続詞', '接頭詞', 'フィラー'];
const DANGLING_FORMS = /^(?:未然|連用|仮定|体言接続$|ガル)/;
const LETTER = /[\p{L}\p{N}]/u;
const KANA = /^[ぁ-ゖー]+$/;
const NO_MORA_OF_ITS_OWN = /[ぁぃぅぇぉゃゅょゎ]/g;

export type TraitsOf = (form: number) => Traits;

const caches = new WeakMap<Vocabulary, NumberCache<Traits>>();

export function traitsIn(vocabulary: Vocabulary): TraitsOf {
  const cache =
    caches.get(vocabulary) ??
    new NumberCache((form) => traitsOf(vocabulary.morphemeOf(form), vocabulary.surfaceOf(form)));
  caches.set(vocabulary, cache);
  return (form) => cache.get(form);
}

export function traitsOf(morpheme: Morpheme, surface: string): Traits {
  const [kind, subclass] = morpheme.pos;
  const symbol = kind === '記号' || !LETTER.test(surface);
  const free = !symbol && !DEPENDENT_SUBCLASSES.includes(subclass);
  const independent =
    free && (CONTENT_CLASSES.includes(kind) || OTHER_INDEPENDENT_CLASSES.includes(kind));
  return {
    symbol,
    content: free && CONTENT_CLASSES.includes(kind) && !['代名詞', '数'].includes(subclass),
    independent,
    dangling: symbol ? /[、，,・:：]$/.test(surface) && surface.length === 1 : dangles(morpheme),
    unsafe: isUnsafe(surface),
    morae: symbol ? 0 : moraeOf(morpheme.reading, surface),
    width: surface.length + surface.replace(/[ -~]/g, '').length,
  };
}

/** A noun that a conversation can be about. */
export function isTopical(morpheme: Morpheme, surface: string): boolean {
  const { content, unsafe } = traitsOf(morpheme, surface);
  return content && !unsafe && morpheme.pos[0] === '名詞';
}

function dangles({ pos: [kind, subclass = ''], lemma, conjugation }: Morpheme): boolean {
  if (kind === '名詞') return lemma === 'ん';
  if (kind === '助詞') return !subclass.includes('終助詞');
  return DANGLING_CLASSES.includes(kind) || DANGLING_FORMS.test(conjugation[1] ?? '');
}

function moraeOf(reading: string, surface: string): number | undefined {
  const morae = countMorae(reading);
  // ねむーい is read as ねむい by the dictionary, and as four beats by everyone else.
  return (countMorae(surface) ?? morae) === morae ? morae : undefined;
}

function countMorae(text: string): number | undefined {
  const kana = fold(text);
  return (KANA.test(kana) && kana.replace(NO_MORA_OF_ITS_OWN, '').length) || undefined;
}

/** Whether a phrase (文節) begins between two words. */
export function breaksBetween(vocabulary: Vocabulary, before: number, after: number): boolean {
  const left = vocabulary.morphemeOf(before);
  const right = vocabulary.morphemeOf(after);
  if (left.pos[0] === '接頭詞') return false;
  const compound = left.pos[0] === '名詞' && right.pos[0] === '名詞' && left.pos[1] !== '副詞可能';
  const verbalNoun = left.pos[0] === '名詞' && right.pos[0] === '動詞';
  const compoundVerb = left.pos[0] === '動詞' && left.conjugation[1]?.startsWith('連用');
  const negation = right.lemma === 'ない' && !['が', 'は', 'も'].includes(left.lemma);
  const mimeticVerb = left.pos[0] === '副詞' && right.lemma === 'する';
  return !(compound || verbalNoun || compoundVerb || negation || mimeticVerb);
}
