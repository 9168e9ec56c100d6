import type { Traits } from '../../analyser/grammar/traits.js';
import type { Kind } from '../../analyser/grammar/word-classes.js';
import type { Morpheme } from '../../analyser/token.js';
import { isUnsafe } from './safety.js';
import * as lists from './word-lists.js';

/** What a word does in its phrase. */
export const enum Part {
  /** A noun that any other could replace without harm to the grammar. */
  Thing,
  /** A noun with grammar of its own: 昨日 wants a past tense, 何 a question, こと a modifier. */
  SpecialNoun,
  Verb,
  Adjective,
  /** An adverb, a conjunction or an interjection. */
  Adverb,
  /** この, 大きな. */
  Adnominal,
  Prefix,
  Particle,
  /** An auxiliary, or a verb or adjective that follows another. */
  Ending,
  Comma,
  /** Any other symbol. */
  Mark,
}

/** What is true or false of a word. */
export interface Flags extends Omit<Traits, 'wordClass' | 'morae'> {
  /** May begin a sentence that stands alone, as a conjunction or an exclamation does not. */
  readonly opens: boolean;
  /** Makes its phrase a predicate: an adjective or an ending. */
  readonly predicative: boolean;
  /** Makes the sentence one about whoever says it: 私, 実は. */
  readonly speaker: boolean;
  /** は, も, って or とか. */
  readonly marksTopic: boolean;
  /** An adverb that can open any sentence: やっぱり, ちなみに. */
  readonly aside: boolean;
  /** とても, 少し. */
  readonly degree: boolean;
  /** An adverb that waits for a negative: あまり, 全然. */
  readonly negative: boolean;
  /** 明日, 来年. */
  readonly future: boolean;
  /** A predicate that can follow a clause about anything: 思う, 多い. */
  readonly general: boolean;
  /** よ or ね, which can follow any statement. */
  readonly tag: boolean;
  /** A noun that is half of a set phrase as often as not: 気がする, ことができる. */
  readonly idiomatic: boolean;
  /** 嬉しい, 助かる. */
  readonly feeling: boolean;
  /** A predicate that says little until it has a noun: する, ある, 多い. */
  readonly vague: boolean;
  /** The の or ん after a predicate. */
  readonly nominaliser: boolean;
  /** Asks a question: 何, どんな. */
  readonly asks: boolean;
  /** Nothing but a particle follows it within a sentence: ね, です, だ. */
  readonly final: boolean;
  /** です or ます. */
  readonly polite: boolean;
  /** The の, な or という that leads to a noun. */
  readonly attributive: boolean;
  /** Ends a clause that any other can follow: ので, たら. */
  readonly joinsClauses: boolean;
  /** A verb that makes one with the noun before it: する, できる. */
  readonly light: boolean;
  /** Probably a scrap of some word that the dictionary lacks. */
  readonly doubtful: boolean;
  /** Japanese script after white space. */
  readonly afterGap: boolean;
  /** A link, a mention, or part of one. */
  readonly unsafe: boolean;
}

/** A noun like these is probably a piece of some word that the dictionary lacks. */
const SCRAP = /^[ぁ-ゖァ-ヺー]$/;
const GUESSED_SCRAP = /[ぁ-ゖ]|^.$/;
const JAPANESE = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;

export function flagsOf(
  { lemma, known }: Morpheme,
  { surface, spaced, kind, part }: { surface: string; spaced: boolean; kind: Kind; part: Part },
  { wordClass, symbol, content, topical, independent, dangling, closing }: Traits,
): Flags {
  const isRemark = wordClass === 'conjunction' || wordClass === 'interjection';
  return {
    symbol,
    content,
    topical,
    independent,
    dangling,
    closing,
    opens: independent && !isRemark && !lists.ANSWER_WORDS.has(surface),
    predicative: part === Part.Adjective || part === Part.Ending || kind === 'naAdjective',
    speaker: lists.SPEAKER_WORDS.has(surface),
    marksTopic: part === Part.Particle && /^(は|も|って|とか)$/.test(surface),
    aside: lists.ASIDES.has(surface),
    degree: lists.DEGREE_ADVERBS.has(surface),
    negative: lists.NEGATIVE_ADVERBS.has(surface),
    future: lists.FUTURE_WORDS.has(surface),
    general: lists.GENERAL_PREDICATES.has(lemma),
    tag: /^(よ|ね|よね)[ーぇえ〜～]*$/.test(surface),
    idiomatic: lists.IDIOMATIC_NOUNS.has(surface),
    feeling: lists.FEELINGS.has(lemma),
    vague: lists.LIGHT_VERBS.has(lemma) || lists.VAGUE_PREDICATES.has(lemma),
    nominaliser: kind === 'formalNoun' && /^[のん]$/.test(surface),
    asks: lists.QUESTION_WORDS.has(surface) || /[?？]/.test(surface),
    final: closing && (kind === 'finalParticle' || isRemark || lists.FINAL_ENDINGS.has(lemma)),
    polite: lemma === 'です' || lemma === 'ます',
    attributive:
      (part === Part.Particle && lists.NOUN_LINKS.has(surface) && kind !== 'finalParticle') ||
      (surface === 'な' && kind === 'auxiliary'),
    joinsClauses:
      lists.CLAUSE_ENDS.has(surface) && (kind === 'conjunctiveParticle' || kind === 'auxiliary'),
    light: lists.LIGHT_VERBS.has(lemma),
    doubtful:
      kind === 'filler' || (part === Part.Thing && (known ? SCRAP : GUESSED_SCRAP).test(surface)),
    afterGap: spaced && JAPANESE.test(surface),
    unsafe: isUnsafe(surface),
  };
}
