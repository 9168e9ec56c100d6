import { readFileSync } from 'node:fs';

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));

const RULE = '='.repeat(62);

/** One conversation in every format that has authors and times. */
export const conversation = [
  { text: '苗を植えます', author: '山田 太郎', time: Date.parse('2024-01-31T09:05+09:00') },
  {
    text: '持ち物は\n10:00 までに "軍手" です',
    author: '乙川',
    time: Date.parse('2024-01-31T13:10+09:00'),
  },
  { text: '了解 です', author: '山田 太郎', time: Date.parse('2024-02-01T00:30+09:00') },
];

export const conversations = {
  'line-ios.txt': `[LINE] 園芸部のトーク履歴
保存日時：2024/02/02 18:00

2024/01/31(水)
09:00\t\t\u2068乙川\u2069がグループに参加しました。
09:05\t山田 太郎\t苗を植えます(emoji)
09:06\t乙川\t[スタンプ]
09:07\t乙川\t☎ 通話時間 0:38
09:08\t乙川\t[位置情報] 東京都千代田区
https://maps.example/1
13:10\t乙川\t"@山田 太郎 持ち物は

10:00 までに ""軍手"" です"

2024/02/01(木)
00:29\t乙川がメッセージの送信を取り消しました
00:30\t山田 太郎\t了解 です
`,
  'line-android.txt': `[LINE] 乙川とのトーク履歴
保存日時：2024/2/2 18:00


2024/1/31(水)
午前9:05\t山田 太郎\t苗を植えます
午前9:06\t乙川\t[写真]
午前9:07\t乙川\t不在着信
午後1:10\t乙川\t持ち物は
10:00 までに "軍手" です

2024/2/1(木)
午前0:30\t山田 太郎\t了解 です
`,
  'line-english.txt': `[LINE] Chat history in Garden
Saved on: 02/02/2024, 18:00

Wed, 01/31/2024
9:05AM\t山田 太郎\t苗を植えます
9:06AM\t乙川\t[Sticker]
9:07AM\t乙川\t☎ Missed call
9:08AM\t\tBob joined the group.
1:10 PM\t乙川\t"持ち物は
10:00 までに ""軍手"" です"

Thu, 02/01/2024
12:30AM\t山田 太郎\t了解 です
`,
  'line-desktop.txt': `2024.01.31 水曜日
09:00 山田 太郎がグループに参加しました。
09:05 山田 太郎 苗を植えます
09:06 乙川 スタンプ
09:07 山田 太郎 画像
13:10 乙川 持ち物は
10:00 までに "軍手" です
2024.02.01 Thursday
00:29 Bob Smith unsent a message.
00:29 乙川 Stickers
00:30 山田 太郎 了解 です
`,
  'exporter.txt': `${RULE}
Guild: 園芸部
Channel: 雑談 / 庭
Topic: 秘密の話題
${RULE}

[1/31/2024 9:00 AM] 乙川
Joined the server.


[1/31/2024 9:05\u202fAM] 山田 太郎 (pinned)
@Garden Club #作業 部屋 [voice] で苗を植えます

{Attachments}
https://cdn.example/a.png

{Embed}
記事の題

[1/31/2024 1:10 PM] 乙川
持ち物は

10:00 までに "軍手" です


[2/1/2024 12:30 AM] 山田 太郎
了解 です 2/3/2024 9:00 AM

{Reactions}
👍 (2)

${RULE}
Exported 4 message(s)
${RULE}
`,
  'exporter.csv': `AuthorID,Author,Date,Content,Attachments,Reactions
"乙川","otsukawa","2024-01-31T09:00:00.0000000+09:00","Pinned a message.","",""
"9","Mee6#4876","2025-01-31T09:00:00.0000000+09:00","レベルアップ","",""
"山田 太郎","yamada","2024-01-31T09:05:00.0000000+09:00","@運営 苗を植えます","","👍 (1)"
"乙川","otsukawa","2024-01-31T04:10:00.0000000+00:00","持ち物は
10:00 までに ""軍手"" です","",""
"山田 太郎","yamada","2024-02-01T00:30:00.0000000+09:00","了解 です","",""
`,
  'sheet.tsv': `園芸部の記録\t\t\t

日付\t時刻\t名前\t本文
2024/1/31\t9:05\t山田 太郎\t苗を植えます
\t\t\t
2024/1/31\t13:10\t乙川\t"持ち物は
10:00 までに ""軍手"" です"
2024/2/1\t0:30\t山田 太郎\t了解 です
`,
  'sheet.txt': `User ID;Created At;Message
山田 太郎;31/01/2024 09:05;苗を植えます
乙川;31/01/2024 13:10;"持ち物は
10:00 までに ""軍手"" です"
山田 太郎;01/02/2024 00:30;了解 です`,
  'array.json': JSON.stringify(
    [
      ...conversation.map(({ text, author, time }) => ({
        content: text,
        author: { name: 'x', id: author },
        timestamp: time,
      })),
      { content: 'ボット', author: { id: '9', bot: true } },
    ],
    null,
    1,
  ),
  'lines.jsonl': conversation
    .map(({ text, author, time }, at) =>
      JSON.stringify({ name: 'x', [['user', 'user_id', 'authorId'][at]]: author, text, time }),
    )
    .join('\n'),
};

export const novel = `庭の話
甲野太郎

-------------------------------------------------------
【テキスト中に現れる記号について】

《》：ルビ
（例）燕《つばめ》
-------------------------------------------------------

［＃ここから２字下げ］
　小さな燕《つばめ》が｜柱時計《はしらどけい》に来た［＃「来た」に傍点］。
　※［＃「木＋世」、U+67BB、1-2］と※［＃「特のへん＋廴＋聿」、第3水準1-87-71］陀多《かんだた》。
［＃ここで字下げ終わり］



底本：「庭の話」架空書房
入力：乙川
`;
