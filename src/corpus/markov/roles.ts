import { kindOf } from '../../analyser/grammar/tag-sets.js';
import { type Traits, traitsOf } from '../../analyser/grammar/traits.js';
import type { Kind } from '../../analyser/grammar/word-classes.js';
import type { Morpheme } from '../../analyser/token.js';
import { mix } from '../mix.js';
import { NumberCache } from '../number-cache.js';
import type { Vocabulary } from '../vocabulary.js';
import { isUnsafe } from './safety.js';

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

/** All that a walk needs to know of a form. */
export interface Role extends Traits {
  readonly kind: Kind;
  readonly part: Part;
  readonly surface: string;
  readonly lemma: string;
  /** A hash that is the same for words that can take each other's place. */
  readonly shape: number;
  /** A hash of the lemma. */
  readonly id: number;
  /** May begin a sentence that stands alone, as a conjunction or an exclamation does not. */
  readonly opens: boolean;
  /** 私, or the さん after a name. */
  readonly person: boolean;
  /** は, が or も. */
  readonly marksSubject: boolean;
  /** An adverb or a time that goes with any predicate, in any tense. */
  readonly free: boolean;
  /** Asks a question: 何, どんな. */
  readonly asks: boolean;
  /** Nothing but a particle follows it within a sentence: ね, です, だ. */
  readonly final: boolean;
  /** です or ます. */
  readonly polite: boolean;
  /** The の or な that leads to a noun. */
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
  /** In half-width columns, roughly. */
  readonly width: number;
}

const PARTS: Partial<Record<Kind, Part>> = {
  noun: Part.Thing,
  name: Part.Thing,
  verbalNoun: Part.Thing,
  other: Part.Thing,
  adverbialNoun: Part.SpecialNoun,
  pronoun: Part.SpecialNoun,
  number: Part.SpecialNoun,
  formalNoun: Part.SpecialNoun,
  suffix: Part.SpecialNoun,
  counter: Part.SpecialNoun,
  naAdjective: Part.SpecialNoun,
  verb: Part.Verb,
  adjective: Part.Adjective,
  adverb: Part.Adverb,
  conjunction: Part.Adverb,
  interjection: Part.Adverb,
  filler: Part.Adverb,
  adnominal: Part.Adnominal,
  prefix: Part.Prefix,
};

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Tagged as ordinary nouns, but they lean on a modifier or belong to set phrases. */
const RELATIONAL =
  words(`感じ 気 方 ほう 人 ひと 物 もの 所 ところ とこ 事 こと 他 ほか 次 最初 最後 逆 一緒 本当 ほんと
  イメージ 印象 気分 気持ち 予定 つもり 必要 場合 程度 辺り あたり 以外 自分 うち みんな 皆さん 皆 おかげ せい 仕方 しょう
  わけ 訳 機会 経験 記憶 覚え 興味 関係 違い 影響 理由 意味 基本 普段 個人 実際 絶対 最高 一番 おすすめ オススメ 楽しみ`);
const QUESTIONS = words(
  '何 なに なん 誰 だれ どこ いつ どれ どっち どちら どう どの どんな どういう なぜ なんで 何で どうして いくら いくつ',
);
const FREE_ADVERBS =
  words(`やっぱり やっぱ やはり たぶん 多分 きっと 結構 けっこう 意外と 実は 正直 確か たしかに 確かに ちなみに
  とりあえず さすがに もちろん むしろ また 最近 今日 今 今年 いつも 普段 たまに 時々 毎日 基本的に 本当に ほんとに`);
/** These point back at something that was said. */
const ANSWERS = words('そう そうですね そういう そんな それ そこ そちら そっち その あと 後 他 逆');
const FINAL_ENDINGS = words('です ます だ や じゃ っす');
const LIGHT_VERBS = words('する できる 出来る やる なる なさる いたす');
const CLAUSE_ENDS = words('ので んで から たら だら のに けど');
/** Pronouns and suffixes that leave an ordinary noun. */
const PEOPLE = words(
  '私 わたし 僕 ぼく 俺 おれ ワイ わい 彼 彼女 お前 あなた さん ちゃん くん 君 様 たち 達',
);
const NOUN_SUFFIX = /^[屋室店館場所者家人員機器品料費代語駅園会部長生力感物曲版局県市]$/;
const SCRAP = /^[ぁ-ゖァ-ヺー]$/;
const GUESSED_SCRAP = /[ぁ-ゖ]|^.$/;
const JAPANESE = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
/** The markup of a custom emoji is long, but it shows as one picture. */
const MAX_SYMBOL_WIDTH = 8;

export function isNoun({ part }: Role): boolean {
  return part === Part.Thing || part === Part.SpecialNoun;
}

/** The shape of every ordinary noun. */
export const THING = 1;

const caches = new WeakMap<Vocabulary, NumberCache<Role>>();

/** By form. */
export function rolesIn(vocabulary: Vocabulary): NumberCache<Role> {
  let roles = caches.get(vocabulary);
  if (!roles) {
    roles = new NumberCache((form) =>
      describe(vocabulary.morphemeOf(form), vocabulary.surfaceOf(form), vocabulary.isSpaced(form)),
    );
    caches.set(vocabulary, roles);
  }
  return roles;
}

function describe(morpheme: Morpheme, surface: string, spaced: boolean): Role {
  const { wordClass, symbol, content, topical, independent, dangling, closing, morae } = traitsOf(
    morpheme,
    surface,
  );
  const { lemma, conjugation } = morpheme;
  const kind = symbol ? 'symbol' : kindOf(morpheme);
  let part = PARTS[kind] ?? (wordClass === 'particle' ? Part.Particle : Part.Ending);
  if (symbol) part = dangling ? Part.Comma : Part.Mark;
  if (part === Part.Thing && RELATIONAL.has(surface)) part = Part.SpecialNoun;
  if (PEOPLE.has(surface) || (kind === 'suffix' && NOUN_SUFFIX.test(surface))) part = Part.Thing;
  const width = surface.length + surface.replace(/[ -~]/g, '').length;
  return {
    wordClass,
    symbol,
    content,
    topical,
    independent,
    dangling,
    closing,
    morae,
    kind,
    part,
    surface,
    lemma,
    shape:
      part === Part.Thing
        ? THING
        : hash(
            `${kind} ${(content && part !== Part.SpecialNoun) || kind === 'naAdjective' ? '' : lemma} ${conjugation.at(-1) ?? ''}`,
          ),
    id: hash(lemma),
    opens:
      independent &&
      wordClass !== 'conjunction' &&
      wordClass !== 'interjection' &&
      !ANSWERS.has(surface),
    person: PEOPLE.has(surface),
    marksSubject:
      part === Part.Particle && kind !== 'conjunctiveParticle' && /^[はがも]$/.test(surface),
    free: kind === 'conjunction' || FREE_ADVERBS.has(surface),
    asks: QUESTIONS.has(surface),
    final:
      closing && (kind === 'finalParticle' || kind === 'interjection' || FINAL_ENDINGS.has(lemma)),
    polite: lemma === 'です' || lemma === 'ます',
    attributive:
      (surface === 'の' && kind === 'caseParticle') || (surface === 'な' && kind === 'auxiliary'),
    joinsClauses:
      CLAUSE_ENDS.has(surface) && (kind === 'conjunctiveParticle' || kind === 'auxiliary'),
    light: LIGHT_VERBS.has(lemma),
    doubtful:
      kind === 'filler' ||
      (part === Part.Thing && (morpheme.known ? SCRAP : GUESSED_SCRAP).test(surface)),
    afterGap: spaced && JAPANESE.test(surface),
    unsafe: isUnsafe(surface),
    width: symbol ? Math.min(width, MAX_SYMBOL_WIDTH) : width,
  };
}

function hash(text: string): number {
  let value = 0;
  for (let at = 0; at < text.length; at++) value = mix(value, text.charCodeAt(at));
  return value;
}
