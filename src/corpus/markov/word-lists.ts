/** What a walk must know of particular words, and no tag tells. */
const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Tagged as ordinary nouns, but they lean on a modifier or belong to set phrases. */
export const RELATIONAL_NOUNS = words(`
  感じ 気 方 ほう 人 ひと 物 もの 所 ところ とこ 事 こと 他 ほか 次 最初 最後 逆 一緒 本当 ほんと
  イメージ 印象 気分 気持ち 予定 つもり 必要 場合 程度 辺り あたり 以外 自分 うち みんな 皆さん 皆
  おかげ せい 仕方 しょう わけ 訳 機会 経験 記憶 覚え 興味 関係 違い 影響 理由 意味 基本 普段 個人
  実際 絶対 最高 一番 おすすめ オススメ 楽しみ`);

export const QUESTION_WORDS = words(`
  何 なに なん 誰 だれ どこ いつ どれ どっち どちら どう どの どんな どういう なぜ なんで 何で
  どうして いくら いくつ`);

/** Adverbs and times that go with any predicate, in any tense. */
export const FREE_ADVERBS = words(`
  やっぱり やっぱ やはり たぶん 多分 きっと 結構 けっこう 意外と 実は 正直 確か たしかに 確かに
  ちなみに とりあえず さすがに もちろん むしろ また 最近 今日 今 今年 いつも 普段 たまに 時々 毎日
  基本的に 本当に ほんとに`);

/** These point back at something that was said. */
export const ANSWER_WORDS = words(
  'そう そうですね そういう そんな それ そこ そちら そっち その あと 後 他 逆',
);

/** By lemma. No noun can follow these, as one can a plain verb. */
export const FINAL_ENDINGS = words('です ます だ や じゃ っす');

/** By lemma. They take their meaning from the noun before them. */
export const LIGHT_VERBS = words('する できる 出来る やる なる なさる いたす');

/** These end a clause that any other can follow. */
export const CLAUSE_ENDS = words('ので んで から たら だら のに けど');

export const FIRST_PERSON = words('私 わたし 僕 ぼく 俺 おれ ワイ わい');

/** Pronouns and suffixes that stand for a person as a name does. */
export const PERSON_WORDS = new Set([
  ...FIRST_PERSON,
  ...words('彼 彼女 お前 あなた さん ちゃん くん 君 様 たち 達'),
]);

/** How most nouns for people end. */
export const PERSON_NOUN =
  /(^子|[人者員長手師主夫妻父母親兄姉弟妹娘孫女男君達]|息子|[女男]子|子供|子ども|旦那|家族|友達|先生|[学院]生|[先後]輩|さん|ちゃん)$/;

/** Suffixes that leave an ordinary noun: 会議室, ラーメン屋. */
export const NOUN_SUFFIX = /^[屋室店館場所者家人員機器品料費代語駅園会部長生力感物曲版局県市]$/;
