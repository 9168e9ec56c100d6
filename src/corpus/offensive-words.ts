import type { BarredWord } from './barred.js';

/** No ordinary word or phrase holds one of these, in either kana. */
const ANYWHERE = `
  基地外 知恵遅れ 穢多 チャンコロ 支那人 バカチョン 在チョン チョン公 トンスル 黒んぼ クロンボ 毛唐
  ホモ野郎 オカマ野郎 肉便器 nigger faggot
  セックス セクロス セフレ オナニー オナホ 自慰 射精 精液 勃起 早漏 包茎 顔射 手コキ パイズリ フェラチオ
  ちんぽ おちんちん おまんこ ペニス クリトリス 陰毛 ヤリマン ヤリチン 強姦 輪姦 ザーメン デリヘル ソープ嬢
  風俗嬢 巨乳 貧乳 爆乳 おっぱい 淫乱 淫夢 fuck`;

/** These are also pieces of innocent text: 空気違います, 朝鮮人, バナナマンさん, フェラーリ, ピエロ. */
const WHOLE = `
  害児 気違い 池沼 知障 チョン 鮮人 シナ人 三国人 土人 ジャップ カタワ めくら つんぼ まんさん
  ちんちん フェラ 乳首 性器 中出し レイプ 乱交 童貞 痴女 ビッチ シコる エロ エロい エッチ sex`;

/** So are these, as in パチンコ, but the new compounds that they make are not: クソガイジ. */
const COMPOUNDING = 'ガイジ キチガイ アスペ ホモ ちんこ チンカス まんこ マンカス アナル ロリコン';

const rules = (words: string, match: 'part' | 'word', inUnknown = false): BarredWord[] =>
  words
    .trim()
    .split(/\s+/)
    .map((word) => ({ word, match, inUnknown, builtIn: true }));

/** Slurs and sexual words that chat keeps out of its answers until a manager says otherwise. */
export const OFFENSIVE_WORDS: readonly BarredWord[] = [
  ...rules(ANYWHERE, 'part'),
  ...rules(WHOLE, 'word'),
  ...rules(COMPOUNDING, 'word', true),
];
