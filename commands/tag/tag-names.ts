import type { Locale } from '../../src/support/wording.js';

/** IPADIC's terms in English, with the few that UniDic and the textbook model add. */
const english = new Map(
  Object.entries({
    名詞: 'noun',
    動詞: 'verb',
    形容詞: 'adjective',
    副詞: 'adverb',
    助詞: 'particle',
    助動詞: 'auxiliary',
    連体詞: 'adnominal',
    接続詞: 'conjunction',
    感動詞: 'interjection',
    接頭詞: 'prefix',
    接頭辞: 'prefix',
    接尾辞: 'suffix',
    形状詞: 'na-adjective',
    記号: 'symbol',
    補助記号: 'symbol',
    フィラー: 'filler',
    その他: 'other',

    一般: 'general',
    普通名詞: 'common',
    固有名詞: 'proper',
    代名詞: 'pronoun',
    人名: 'person',
    姓: 'surname',
    名: 'given name',
    地域: 'place',
    国: 'country',
    組織: 'organisation',
    数: 'number',
    数詞: 'number',
    助数詞: 'counter',
    接尾: 'suffix',
    自立: 'independent',
    非自立: 'dependent',
    特殊: 'special',
    縮約: 'contracted',
    サ変接続: 'takes suru',
    副詞可能: 'also adverbial',
    形容動詞語幹: 'na-adjective stem',
    ナイ形容詞語幹: 'nai-adjective stem',
    助動詞語幹: 'auxiliary stem',
    動詞非自立的: 'like a dependent verb',
    接続詞的: 'like a conjunction',
    引用文字列: 'quoted',
    格助詞: 'case',
    係助詞: 'binding',
    副助詞: 'adverbial',
    終助詞: 'sentence-final',
    接続助詞: 'conjunctive',
    並立助詞: 'coordinating',
    '副助詞／並立助詞／終助詞': 'adverbial, coordinating or final',
    連体化: 'modifies a noun',
    副詞化: 'makes an adverb',
    引用: 'quotative',
    連語: 'compound',
    助詞類接続: 'takes particles',
    名詞接続: 'before nouns',
    動詞接続: 'before verbs',
    形容詞接続: 'before adjectives',
    数接続: 'before numbers',
    間投: 'interjectory',
    句点: 'full stop',
    読点: 'comma',
    空白: 'space',
    括弧開: 'opening bracket',
    括弧閉: 'closing bracket',
    アルファベット: 'letter',
    絵文字: 'emoji',
    顔文字: 'kaomoji',

    一段: 'ichidan',
    五段: 'godan',
    四段: 'classical yodan',
    上二: 'classical kami-nidan',
    下二: 'classical shimo-nidan',
    カ変: 'ka-irregular',
    サ変: 'sa-irregular',
    ラ変: 'classical ra-irregular',
    文語: 'classical',
    不変化型: 'invariable',
    カ行: 'ka row',
    ガ行: 'ga row',
    サ行: 'sa row',
    タ行: 'ta row',
    ダ行: 'da row',
    ナ行: 'na row',
    ハ行: 'ha row',
    バ行: 'ba row',
    マ行: 'ma row',
    ラ行: 'ra row',
    カ行イ音便: 'ka row (-ita)',
    カ行促音便: 'ka row (-tta)',
    カ行促音便ユク: 'ka row (yuku)',
    ラ行アル: 'ra row (aru)',
    ラ行特殊: 'ra row (honorific)',
    ワ行促音便: 'wa row (-tta)',
    ワ行ウ音便: 'wa row (-uta)',
    アウオ段: 'stem in a, u or o',
    イ段: 'stem in i',

    基本形: 'dictionary form',
    '基本形-促音便': 'clipped dictionary form',
    音便基本形: 'colloquial dictionary form',
    現代基本形: 'modern dictionary form',
    文語基本形: 'classical dictionary form',
    未然形: 'irrealis',
    未然特殊: 'contracted irrealis',
    未然ウ接続: 'volitional stem',
    未然ヌ接続: 'irrealis before nu',
    未然レル接続: 'irrealis before reru',
    連用形: 'continuative',
    連用タ接続: 'continuative before ta',
    連用テ接続: 'continuative before te',
    連用デ接続: 'continuative before de',
    連用ニ接続: 'continuative before ni',
    連用ゴザイ接続: 'continuative before gozaimasu',
    ガル接続: 'stem before garu',
    体言接続: 'attributive',
    体言接続特殊: 'contracted attributive',
    体言接続特殊２: 'clipped attributive',
    仮定形: 'conditional',
    仮定縮約１: 'contracted conditional',
    仮定縮約２: 'contracted conditional (-kya)',
    命令ｅ: 'imperative in -e',
    命令ｉ: 'imperative in -i',
    命令ｒｏ: 'imperative in -ro',
    命令ｙｏ: 'imperative in -yo',
  }).map(([term, name]) => [term.normalize('NFKC'), name]),
);

/** A class, subclass, paradigm or form. A word that names a paradigm, as in 特殊・マス, stays. */
export function termName(term: string, locale: Locale): string {
  if (locale === 'ja') return term;
  return term
    .split('・')
    .map((part) => english.get(part.normalize('NFKC')) ?? part)
    .join(' ');
}

/** A part of speech from class to subclass, or a paradigm and its form. */
export function termList(terms: readonly string[], locale: Locale): string {
  return terms.map((term) => termName(term, locale)).join(locale === 'ja' ? '・' : ', ');
}

const abbreviations = new Map([
  ['conjunction', 'conj.'],
  ['interjection', 'interj.'],
]);

/** For a narrow column. */
export function shortTermName(term: string, locale: Locale): string {
  const name = termName(term, locale);
  return abbreviations.get(name) ?? name;
}
