import { findClass, type WordClass } from '../dictionary/user-word.js';

/** How IMEs, IPADIC and UniDic name each class, with any levels joined by commas. The first match counts. */
const FOREIGN_NAMES: readonly [RegExp, WordClass][] = [
  [/助数詞/, 'counter'],
  [/接尾/, 'suffix'],
  [/接頭|冠数詞/, 'prefix'],
  [/人名|人姓|人他|^(?:姓|名|姓のみ|名のみ|姓と名|姓名|名字|苗字)$/, 'person'],
  [/地名|地域|国名|駅名/, 'place'],
  [/組織|社名|団体名/, 'organization'],
  [/固有/, 'name'],
  [/代名詞/, 'pronoun'],
  [/形容動詞|形動|形状詞|ナ形容詞|な形容詞/, 'na'],
  [/[サさザざ]変|サ行変格/, 'suru'],
  [/副詞可能|副詞的名詞/, 'time'],
  [/五段/, 'godan'],
  [/一段/, 'ichidan'],
  [/名詞|^数詞?$|^(?:品詞なし|単漢字|慣用句|アルファベット|ja(?:-JP)?)$/, 'noun'],
  [/感動詞|フィラー|独立語/, 'interjection'],
  [/^動詞/, 'verb'],
  [/形容詞/, 'adjective'],
  [/副詞/, 'adverb'],
  [/連体詞/, 'adnominal'],
  [/接続詞/, 'conjunction'],
  [/終助詞/, 'particle'],
  [/記号|顔文字|絵文字|句読点/, 'symbol'],
];

/** The class that a name stands for, ours or another program's. */
export function classNamed(name: string): WordClass | undefined {
  if (name.length > 100) return undefined;
  const plain = name.normalize('NFKC').replace(/[*$\s]+$/, '');
  return (
    findClass(plain.toLowerCase()) ?? FOREIGN_NAMES.find(([pattern]) => pattern.test(plain))?.[1]
  );
}

/** Like `classNamed`, for a cell that could as well be a word, such as 地域猫. */
export function plainClassNamed(cell = ''): WordClass | undefined {
  const isTerm = /詞|[五一]段|^(?:固有|カスタム)|^(?:姓|名|組織|顔文字)$/.test(cell);
  return isTerm ? classNamed(cell) : findClass(cell.slice(0, 50).normalize('NFKC').toLowerCase());
}

const ENDINGS: Readonly<Record<string, string>> = {
  カ: 'く',
  ガ: 'ぐ',
  サ: 'す',
  タ: 'つ',
  ナ: 'ぬ',
  バ: 'ぶ',
  マ: 'む',
  ラ: 'る',
  ワ: 'う',
  ア: 'う',
};

/** The last kana of the dictionary form, for a class such as ラ行五段. Some IMEs list a word without it. */
export function endingOf(katakanaName: string, wordClass: WordClass): string {
  if (wordClass === 'godan') return ENDINGS[/(.)行/.exec(katakanaName)?.[1] ?? ''] ?? '';
  return wordClass === 'ichidan' ? 'る' : wordClass === 'adjective' ? 'い' : '';
}
