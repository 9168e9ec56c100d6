import type { Wording } from '../../support/wording.js';

const figure = (count: number): string => count.toLocaleString('en');

/** What is wrong with a field. Each follows the field's name. */
export const fieldProblems = {
  missing: { ja: 'がありません', en: 'is missing' },
  notText: { ja: 'は文字列にしてください', en: 'must be a string' },
  notObject: { ja: 'は JSON のオブジェクトにしてください', en: 'must be a JSON object' },
  losesDigits: {
    ja: 'の桁が失われています。文字列として保存してください',
    en: 'loses digits as a number: save it as text, in quotes',
  },
  notId: {
    ja: 'は 200 文字までの 1 行にしてください',
    en: 'must be one line of 200 characters or fewer',
  },
} satisfies Record<string, Wording>;

export const wording = {
  field: (name: string, { ja, en }: Wording): Wording => ({
    ja: `"${name}" ${ja}`,
    en: `"${name}" ${en}`,
  }),
  notRecord: {
    ja: 'メッセージは 1 件ずつ JSON のオブジェクトにしてください',
    en: 'each message must be a JSON object',
  },
  notTime: (field: string): Wording => ({
    ja: `"${field}" は 2024-01-31 09:00 のような日時か、1970 年からの秒数かミリ秒数にしてください`,
    en: `"${field}" must be a date such as 2024-01-31 09:00, or seconds or milliseconds since 1970`,
  }),
  ambiguousDate: (date: string): Wording => ({
    ja: `${date} では年・月・日の順がわかりません。2024-01-31 のように、4 桁の年から書いてください`,
    en: `${date} does not show which part is the day, the month or the year: write it as 2024-01-31`,
  }),
  notJson: {
    ja: 'JSON として正しくないか、途中で切れています',
    en: 'not valid JSON, or cut short',
  },
  cutJson: {
    ja: 'ファイルが途中で切れているか、括弧か引用符が足りません',
    en: 'the file is cut short, or a bracket or quote is missing',
  },
  openQuote: { ja: '引用符が閉じていません', en: 'a quotation mark is not closed' },
  noArray: {
    ja: 'メッセージの配列がありません。配列そのものか、"messages" に配列を持つオブジェクトにしてください',
    en: 'no array of messages was found, at the root or under "messages"',
  },
  longRecord: (limit: number): Wording => ({
    ja: `1 件が ${figure(limit)} 文字を超えています`,
    en: `a record is longer than ${figure(limit)} characters`,
  }),
  noHeader: {
    ja: '見出しの行がありません。本文の列には text、content、本文 などの名前を付けてください',
    en: 'has no header row: name the column of messages text, content or 本文',
  },
  extraCells: {
    ja: '見出しより列が多い行です。区切り文字を含む本文は引用符で囲んでください',
    en: 'the row has more cells than the header: put a text that holds the separator in quotes',
  },
  cutExport: {
    ja: 'エクスポートが途中で切れています。最後の「Exported … message(s)」がありません',
    en: 'the export is cut short: its last line, "Exported … message(s)", is missing',
  },
  noDateLine: {
    ja: 'LINE のトーク履歴ですが、このメッセージの前に日付の行がありません',
    en: "this is LINE's talk history, but no date comes before this message",
  },
  direct: { ja: 'ダイレクトメッセージは学習しません', en: 'direct messages are never learned' },
  dataPackage: {
    ja: 'これは Discord のデータパッケージです。一人分の発言だけで、ダイレクトメッセージも含むため読みません。チャンネルは DiscordChatExporter で書き出すか、/markov learn で学習してください',
    en: "this is Discord's own data package, which holds one member's side of each conversation, direct messages included, and is not read. Export the channel with DiscordChatExporter, or run /markov learn",
  },
  foreign: (kind: string): Wording => ({
    ja: `${kind} のファイルは読めません。Slack・DiscordChatExporter・LINE のエクスポート、JSON、CSV、テキストのどれかにしてください`,
    en: `${kind} files are not read: give an export of Slack, DiscordChatExporter or LINE, or JSON, CSV or text`,
  }),
  noChannelList: {
    ja: 'Slack のエクスポートのようですが、channels.json がありません',
    en: 'not a Slack export, or only part of one: it holds no channels.json',
  },
  partOfExport: {
    ja: 'Slack のエクスポートの一部です。フォルダーか ZIP の全体を指定してください',
    en: 'is one part of a Slack export: give its whole folder or ZIP',
  },
  unlistedFolder: {
    ja: 'このフォルダーがどのチャンネルのものか、channels.json からわかりません',
    en: 'channels.json names no channel for this folder, or more than one',
  },
  damagedArchive: (cause: string): Wording => ({
    ja: `ZIP が壊れているか、途中で切れています（${cause}）`,
    en: `the archive is damaged or cut short (${cause})`,
  }),
  manyFiles: (limit: number): Wording => ({
    ja: `ファイルが ${figure(limit)} 個を超えています`,
    en: `holds more than ${figure(limit)} files`,
  }),
  tooLarge: (bytes: number): Wording => ({
    ja: `中身が ${bytes / 2 ** 30} GB を超えています`,
    en: `holds or unpacks to more than ${bytes / 2 ** 30} GB`,
  }),
  manyMessages: (limit: number): Wording => ({
    ja: `メッセージが ${figure(limit)} 件を超えています`,
    en: `holds more than ${figure(limit)} messages`,
  }),
  manyWords: (limit: number): Wording => ({
    ja: `${figure(limit)} 語を超えているため、メモリ上では学習できません`,
    en: `holds more than ${figure(limit)} words, too many to learn in memory`,
  }),
  noMessages: { ja: 'メンバーのメッセージがありません', en: 'holds no messages by members' },
  pipe: {
    ja: '2 回読むため、パイプではなくファイルを指定してください',
    en: 'is read twice, so it must be a file and not a pipe',
  },
  needsChannel: (file: string): Wording => ({
    ja: `${file} にはチャンネルの ID がありません。--channel ID で取り込み先を指定してください`,
    en: `${file} names no channel: give one with --channel ID`,
  }),
  noSuchChannel: (file: string, channel: string, channels: string): Wording => ({
    ja: `${file} に ${channel} という ID や名前のチャンネルはありません。あるのは ${channels} です`,
    en: `${file} holds no channel with the id or name ${channel}. It has ${channels}`,
  }),
  severalChannels: (file: string, channels: string): Wording => ({
    ja: `${file} には該当するチャンネルが複数あります。--channel ID で一つ選んでください: ${channels}`,
    en: `${file} holds several such channels. Choose one with --channel ID: ${channels}`,
  }),
};
