/** What a walk must know of particular words, and no tag tells. */
const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Tagged as ordinary nouns, but they lean on a modifier. */
export const RELATIONAL_NOUNS = words(`
  人 ひと 物 もの 所 ところ とこ 次 最初 最後 イメージ 印象 気分 気持ち 予定 自分 うち みんな 皆さん 皆
  機会 経験 記憶 興味 関係 違い 影響 理由 意味 話 点 状態 種類 部分 形 出身 周り 自体 系 派`);

/** Nouns that belong to set phrases, or do the work of a particle or an adverb. */
export const IDIOMATIC_NOUNS = words(`
  感じ 気 方 ほう 事 こと 他 ほか 逆 一緒 本当 ほんと つもり 必要 場合 程度 辺 辺り あたり 以外 おかげ せい
  仕方 しょう わけ 訳 覚え 基本 普段 個人 実際 絶対 最高 一番 楽しみ ため 為 とき 時 頃 ころ はず まま うえ
  上 下 中 前 後 あと 間 手 目 足 口 耳 顔 頭 腹 身 首 胸 腰 役 歳 年 心 力 面 分 先 元 側 風 的 別 代わり わり くせ`);

export const QUESTION_WORDS = words(`
  何 なに なん 誰 だれ どこ いつ どれ どっち どちら どう どの どのような どんな どういう なぜ なんで 何で
  どうして いくら いくつ`);

/** Adverbs that can open any sentence. */
export const ASIDES = words(`
  やっぱり やっぱ やはり 実は 正直 たしかに 確かに ちなみに そういえば さすがに 最近 意外と でも`);

export const DEGREE_ADVERBS = words(`
  とても とっても すごく 凄く かなり 結構 けっこう ちょっと 少し もっと 一番 めっちゃ めちゃくちゃ`);

export const NEGATIVE_ADVERBS = words(
  'あまり あんまり あんま 全然 全く まったく なかなか ほとんど まだ もし しか',
);

export const FUTURE_WORDS = words(
  '明日 あした 明後日 来週 来月 来年 今度 将来 老後 今夜 今晩 これから',
);

/** By lemma. */
export const GENERAL_PREDICATES = words('思う ある ない いい 良い 多い する なる');

/** By lemma. */
export const FEELINGS = words(`
  嬉しい うれしい 楽しい たのしい 面白い おもしろい 怖い こわい 辛い つらい 悲しい 寂しい 羨ましい
  うらやましい ありがたい すごい 凄い 難しい しんどい 大変 残念 心配 安心 不安 幸せ
  便利 楽 困る 助かる 悩む 迷う 驚く びっくり 疲れる 楽しみ おすすめ`);

/** Particles that join a noun to the next. */
export const NOUN_LINKS = words('の や という っていう といった');

/** These point back at something that was said. */
export const ANSWER_WORDS = words(
  'そう そうですね そういう そんな それ そこ そちら そっち その あと 後 他 逆',
);

/** By lemma. No noun can follow these, as one can a plain verb. */
export const FINAL_ENDINGS = words('です ます だ や じゃ っす');

/** By lemma. They take their meaning from the noun before them. */
export const LIGHT_VERBS = words('する できる 出来る やる なる なさる いたす');

/** By lemma. */
export const VAGUE_PREDICATES = words(`
  ある ない 無い いる 多い 少ない わかる 分かる いう 言う 思う 違う 出る 入る かかる かける つく つける とる 取る
  いく くる 来る みる 感じる 高い`);

/** These end a clause that any other can follow. */
export const CLAUSE_ENDS = words('ので んで から たら だら のに けど');

const FIRST_PERSON = words('私 わたし 僕 ぼく 俺 おれ ワイ わい');

export const SPEAKER_WORDS = new Set([...FIRST_PERSON, ...words('うち 我が家 実は 正直')]);

/** Pronouns and suffixes that stand for a person as a name does. */
export const PERSON_WORDS = new Set([
  ...FIRST_PERSON,
  ...words('彼 彼女 お前 あなた さん ちゃん くん 君 様 たち 達'),
]);

/** Suffixes that leave an ordinary noun: 会議室, ラーメン屋. */
export const NOUN_SUFFIX = /^[屋室店館場所者家人員機器品料費代語駅園会部長生力感物曲版局県市]$/;
