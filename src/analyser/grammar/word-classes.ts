import type { Wording } from '../../support/wording.js';

/** The parts of speech that every model's tags are translated into. */
export const WORD_CLASSES = {
  noun: { ja: '名詞', en: 'noun' },
  verb: { ja: '動詞', en: 'verb' },
  adjective: { ja: '形容詞', en: 'adjective' },
  naAdjective: { ja: '形容動詞', en: 'na-adjective' },
  adverb: { ja: '副詞', en: 'adverb' },
  adnominal: { ja: '連体詞', en: 'adnominal' },
  conjunction: { ja: '接続詞', en: 'conjunction' },
  interjection: { ja: '感動詞', en: 'interjection' },
  particle: { ja: '助詞', en: 'particle' },
  auxiliary: { ja: '助動詞', en: 'auxiliary' },
  prefix: { ja: '接頭詞', en: 'prefix' },
  symbol: { ja: '記号', en: 'symbol' },
  other: { ja: 'その他', en: 'other' },
} as const satisfies Record<string, Wording>;

export type WordClass = keyof typeof WORD_CLASSES;

/** The finer distinctions that grammar needs, each with the part of speech that it belongs to. */
export const KINDS = {
  noun: 'noun',
  name: 'noun',
  /** Takes する: 勉強. */
  verbalNoun: 'noun',
  /** Can stand as an adverb: 今日, 全部. */
  adverbialNoun: 'noun',
  pronoun: 'noun',
  number: 'noun',
  /** Needs a modifier before it: こと, ため, の. */
  formalNoun: 'noun',
  suffix: 'noun',
  counter: 'noun',
  verb: 'verb',
  /** Follows another verb: the いる of 食べている. */
  helperVerb: 'verb',
  /** れる, させる, がる. */
  verbSuffix: 'verb',
  adjective: 'adjective',
  /** Follows another word: やすい, っぽい. */
  helperAdjective: 'adjective',
  naAdjective: 'naAdjective',
  adverb: 'adverb',
  adnominal: 'adnominal',
  conjunction: 'conjunction',
  interjection: 'interjection',
  filler: 'interjection',
  particle: 'particle',
  caseParticle: 'particle',
  conjunctiveParticle: 'particle',
  finalParticle: 'particle',
  auxiliary: 'auxiliary',
  /** The よう of ようだ, and the そう of そうだ. */
  auxiliaryStem: 'auxiliary',
  prefix: 'prefix',
  symbol: 'symbol',
  other: 'other',
} as const satisfies Record<string, WordClass>;

export type Kind = keyof typeof KINDS;
