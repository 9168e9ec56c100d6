import { oncePer } from '../../support/memo.js';
import type { Morpheme } from '../token.js';
import { KINDS, type Kind, type WordClass } from './word-classes.js';

/** Tags, with commas between their levels, and what they mean. A tag covers all those under it. */
type TagSet = Readonly<Record<string, Kind>>;

/** The bare names of a textbook, which are also the top level of the Japanese tag sets. */
const TEXTBOOK: TagSet = {
  名詞: 'noun',
  代名詞: 'pronoun',
  動詞: 'verb',
  形容詞: 'adjective',
  形容動詞: 'naAdjective',
  副詞: 'adverb',
  連体詞: 'adnominal',
  接続詞: 'conjunction',
  感動詞: 'interjection',
  助詞: 'particle',
  '助詞,格助詞': 'caseParticle',
  '助詞,接続助詞': 'conjunctiveParticle',
  '助詞,終助詞': 'finalParticle',
  助動詞: 'auxiliary',
  接頭辞: 'prefix',
  接尾辞: 'suffix',
  記号: 'symbol',
};

const IPADIC: TagSet = {
  '名詞,固有名詞': 'name',
  '名詞,サ変接続': 'verbalNoun',
  '名詞,副詞可能': 'adverbialNoun',
  '名詞,形容動詞語幹': 'naAdjective',
  '名詞,代名詞': 'pronoun',
  '名詞,数': 'number',
  '名詞,非自立': 'formalNoun',
  '名詞,非自立,助動詞語幹': 'auxiliaryStem',
  '名詞,非自立,形容動詞語幹': 'auxiliaryStem',
  '名詞,特殊': 'auxiliaryStem',
  '名詞,接尾': 'suffix',
  '名詞,接尾,助数詞': 'counter',
  '名詞,接尾,助動詞語幹': 'auxiliaryStem',
  '名詞,接続詞的': 'suffix',
  '名詞,動詞非自立的': 'helperVerb',
  '動詞,非自立': 'helperVerb',
  '動詞,接尾': 'verbSuffix',
  '形容詞,非自立': 'helperAdjective',
  '形容詞,接尾': 'helperAdjective',
  '助詞,連体化': 'caseParticle',
  '助詞,副助詞／並立助詞／終助詞': 'finalParticle',
  接頭詞: 'prefix',
  フィラー: 'filler',
};

const UNIDIC: TagSet = {
  '名詞,普通名詞,サ変可能': 'verbalNoun',
  '名詞,普通名詞,サ変形状詞可能': 'verbalNoun',
  '名詞,普通名詞,副詞可能': 'adverbialNoun',
  '名詞,数詞': 'number',
  '名詞,助動詞語幹': 'auxiliaryStem',
  形状詞: 'naAdjective',
  '形状詞,助動詞語幹': 'auxiliaryStem',
  '感動詞,フィラー': 'filler',
  '接尾辞,名詞的,助数詞': 'counter',
  '接尾辞,動詞的': 'verbSuffix',
  '接尾辞,形容詞的': 'helperAdjective',
  '記号,文字': 'noun',
  補助記号: 'symbol',
  空白: 'symbol',
};

const JUMAN: TagSet = {
  '名詞,人名': 'name',
  '名詞,地名': 'name',
  '名詞,組織名': 'name',
  '名詞,サ変名詞': 'verbalNoun',
  '名詞,時相名詞': 'adverbialNoun',
  '名詞,形式名詞': 'formalNoun',
  '名詞,副詞的名詞': 'formalNoun',
  指示詞: 'pronoun',
  '指示詞,連体詞形態指示詞': 'adnominal',
  '指示詞,副詞形態指示詞': 'adverb',
  判定詞: 'auxiliary',
  '接尾辞,名詞性名詞助数辞': 'counter',
  '接尾辞,動詞性接尾辞': 'verbSuffix',
  '接尾辞,形容詞性述語接尾辞': 'helperAdjective',
  未定義語: 'noun',
  特殊: 'symbol',
};

/** No tag means one thing in one of these sets and another in the next, so one table serves all. */
const JAPANESE = new Map(Object.entries({ ...TEXTBOOK, ...IPADIC, ...UNIDIC, ...JUMAN }));

/** Universal Dependencies. A model trained on CoNLL-U has a corpus's own tag under each of these. */
const UPOS = new Map<string, Kind>(
  Object.entries({
    NOUN: 'noun',
    PROPN: 'name',
    PRON: 'pronoun',
    NUM: 'number',
    VERB: 'verb',
    ADJ: 'adjective',
    ADV: 'adverb',
    DET: 'adnominal',
    CCONJ: 'conjunction',
    INTJ: 'interjection',
    ADP: 'caseParticle',
    SCONJ: 'conjunctiveParticle',
    PART: 'finalParticle',
    AUX: 'auxiliary',
    PUNCT: 'symbol',
    SYM: 'symbol',
    X: 'other',
  } satisfies TagSet),
);

type Tagged = Pick<Morpheme, 'pos'>;

/** Models share one list among all the words of a tag. */
const kindOfTag = oncePer(translate);

export function kindOf({ pos }: Tagged): Kind {
  return kindOfTag(pos);
}

export function classOf(word: Tagged): WordClass {
  return KINDS[kindOf(word)];
}

function translate(pos: readonly string[]): Kind {
  const universal = UPOS.get(pos[0]);
  if (universal === undefined) return lookUp(pos) ?? 'other';
  const own = lookUp(pos.slice(1)) ?? universal;
  // UniDic says only that いる or ない may follow another word. UPOS says that here it does.
  if (universal === 'auxiliary' && own === 'verb') return 'helperVerb';
  if (universal === 'auxiliary' && own === 'adjective') return 'helperAdjective';
  return own;
}

function lookUp(pos: readonly string[]): Kind | undefined {
  for (let levels = pos.length; levels > 0; levels--) {
    const kind = JAPANESE.get(pos.slice(0, levels).join());
    if (kind) return kind;
  }
  return undefined;
}
