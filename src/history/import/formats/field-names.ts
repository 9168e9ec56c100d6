/** The usual names of a message's fields, the best first: an id finds a member where a name does not. */
const NAMES = {
  text: `text content message body msg fulltext messagetext comment tweet utterance sentence
    本文 メッセージ メッセージ内容 メッセージ本文 内容 テキスト 発言 発言内容 投稿内容 コメント 投稿 発話 文章 文`,
  author: `authorid userid senderid memberid fromid speakerid accountid posterid uid
    ユーザーid ユーザid 投稿者id 発言者id 送信者id メンバーid
    author user sender from member speaker poster account createdby postedby
    authorname username sendername screenname displayname nickname name
    投稿者 発言者 送信者 話者 ユーザー ユーザ メンバー 投稿者名 発言者名 送信者名 ユーザー名 ユーザ名 名前 氏名`,
  id: 'id messageid msgid メッセージid 投稿id',
  time: `time timestamp datetime createdat sentat postedat created ts timestampms date
    日時 投稿日時 送信日時 発言日時 作成日時 タイムスタンプ 時刻 時間 日付 年月日 投稿日 送信日`,
  editedAt: 'editedat editedtimestamp timestampedited 編集日時',
  deleted: 'deleted isdeleted deletedat',
  bot: 'bot isbot botid webhookid',
};

export type Field = keyof typeof NAMES;

const PLACES = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(/\s+/).map((name, rank) => [name, { field: field as Field, rank }] as const),
  ),
);

/** `User ID`, `userId`, `user.id` and `user_id` are one name, and `日時(JST)` is 日時. */
function placeOf(key: string): { field: Field; rank: number } | undefined {
  if (key.length > 50) return undefined;
  return PLACES.get(
    key
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\(.*\)|[\s_.-]/g, ''),
  );
}

/** For each field that these keys name, its keys from best to worst. */
export function keysByField(keys: readonly string[]): Partial<Record<Field, string[]>> {
  const found: Partial<Record<Field, string[]>> = {};
  const places = keys.flatMap((key) => {
    const place = placeOf(key);
    return place ? [{ key, ...place }] : [];
  });
  for (const { key, field } of places.sort((a, b) => a.rank - b.rank))
    found[field] = [...(found[field] ?? []), key];
  return found;
}
