import type { Wording } from '../../support/wording.js';

export const notAttached = {
  forbidden: {
    ja: 'ボットに「ファイルを添付」の権限がないため、添付は省きました。',
    en: 'The attachment is left out: the bot lacks the Attach Files permission here.',
  },
  tooLarge: {
    ja: 'Discord に送れる大きさを超えたため、添付は省きました。',
    en: 'The attachment is left out: it is larger than Discord takes here.',
  },
} satisfies Record<string, Wording>;

export const refusedAnswer: Wording = {
  ja: 'Discord に答えの送信を拒否されました。このサーバーの AutoMod が禁止している言葉やリンクが含まれていたのかもしれません。',
  en: "Discord refused the answer. It may hold a word or a link that this server's AutoMod blocks.",
};

export const notFetched = {
  failed: {
    ja: '添付ファイルを Discord から取得できませんでした。もう一度お試しください。',
    en: 'The attached file could not be fetched from Discord. Please try again.',
  },
  tooLarge: (kilobytes: number): Wording => ({
    ja: `添付ファイルが大きすぎます。${kilobytes} KB までにしてください。`,
    en: `The attached file is too large: the limit is ${kilobytes} KB.`,
  }),
};

export const pasteHint: Wording = {
  ja: '1 行に 1 件ずつ書きます。表計算ソフトからそのまま貼り付けられます。',
  en: 'One on each line. Rows can be pasted straight from a spreadsheet.',
};
