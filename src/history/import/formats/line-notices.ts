/** What LINE itself writes in a talk history, in Japanese and in English. */

const ATTACHMENT = `スタンプ|写真|画像|動画|ファイル|ボイスメッセージ|連絡先|位置情報|アルバム|ノート|投票|投票終了|イベント|ギフト|プレゼント|グループ|リンク|音楽|日程調整|あみだくじ|送金|LINE [A-Z][A-Za-z]+|Stickers?|Photos?|Videos?|Files?|Voice [Mm]essages?|Audio|Contacts?|Location|Albums?|Notes?|Poll|Event|Gift|GIF|Link`;

/** The phone apps put these in brackets, and a title or an address may follow. */
const BRACKETED = new RegExp(String.raw`^\[(?:${ATTACHMENT})\]`);
/** The desktop app writes them bare, and a file as its name. */
const BARE = new RegExp(
  String.raw`^(?:${ATTACHMENT}|[^\n]{1,100}\.(?:pdf|docx?|xlsx?|pptx?|zip|mp[34]|m4a))$|^(?:位置情報|Location) `,
);

const CALL =
  /^(?:☎(?!\ufe0f)|☎\ufe0f ?(?:通話|不在|Call|Missed)|ⓘ )|^(?:(?:音声|ビデオ)?通話時間 ?[\d:]+|不在着信|応答なし|(?:グループ)?(?:音声|ビデオ)?通話(?:をキャンセルしました|に応答がありませんでした|に招待されました|が(?:開始されました|終了しました)|を(?:開始|終了)しました)|(?:Call time|(?:Voice|Video) call) [\d:]+|Missed call|Cancell?ed call|No answer|Group (?:voice |video )?(?:call|chat) (?:started|ended))[。.]?$/;

/** These have their member's name in the author's place. */
const OWN_ACT =
  /^(?:メッセージの送信を取り消しました|(?:新しい)?(?:アルバム|ノート|イベント|投票)を作成しました|ノートに投稿しました|アルバムに.{0,20}追加しました|(?:You )?unsent a message|Message unsent|Album created|Added a new note)[。.]?$/;

/** The phone apps give these no author. On the desktop nothing else tells them from a message. */
const JAPANESE_NOTICE =
  /^\S{1,20}(?: \S{1,20})?が(?:メッセージの送信を取り消しました|(?:グループ|トーク)?(?:に参加|を退会|から退出|を退出)しました|.{1,200}を(?:グループ|トーク)(?:に招待|に追加|から削除|から退会させ)し?ました.{0,40}|グループ(?:名|の(?:プロフィール)?画像)を.{0,60}変更しました|(?:<u>)?アナウンスしました(?:<\/u>)?|.{0,60}アルバム.{0,60}(?:削除|変更)しました)。?$|^\S{1,20}が(?:(?:参加|退出|退会)しました|.{1,200}を招待しました)。?$/;
const ENGLISH_NOTICE =
  /^.{1,60} (?:unsent a message|(?:joined|left) the (?:group|chat)|(?:invited|added|removed) .{1,200} (?:to|from) the (?:group|chat)(?:\..{0,80})?|changed the group(?:'s)? (?:name|profile).{0,80}|made an announcement)\.?$/;

/** Whether a member's line records a stamp, a call or the like, and is nothing that they said. */
export function isPlaceholder(text: string, isDesktop: boolean): boolean {
  return (
    BRACKETED.test(text) || CALL.test(text) || OWN_ACT.test(text) || (isDesktop && BARE.test(text))
  );
}

/** Whether all that follows the time on a line of the desktop app is a notice. */
export function isNotice(rest: string): boolean {
  return (
    JAPANESE_NOTICE.test(rest) || ENGLISH_NOTICE.test(rest) || OWN_ACT.test(rest) || CALL.test(rest)
  );
}

/** LINE's own emoji come out as `(emoji)` or `(moon grin)`, or as private characters. */
export function withoutEmojiNames(text: string): string {
  return text.replace(
    /\((?!w+\)|lol\)|ry\)|orz\))[a-z]{3,20}(?: [a-z]{2,20}){0,3}\)|\(絵文字\)|\p{Co}/gu,
    ' ',
  );
}
