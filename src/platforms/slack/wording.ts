import type { Wording } from '../../support/wording.js';

export const fileNotes = {
  sentDirectly: {
    ja: '添付ファイルは、ボットからのダイレクトメッセージに送りました。',
    en: 'The attachment is in your direct messages with the bot.',
  },
  notSent: {
    ja: '添付ファイルを送れませんでした。',
    en: 'The attachment could not be sent.',
  },
} satisfies Record<string, Wording>;

export const adminsUnknown: Wording = {
  ja: 'あなたが管理者かどうかを Slack に確認できませんでした。ボットの運用者に、users:read スコープとトークンを wakachi doctor で確認してもらってください。',
  en: "Slack would not say whether you are an admin. The bot's operator can check its users:read scope and its token with wakachi doctor.",
};

export const askedBy = (name: string): Wording => ({
  ja: `${name} さんが実行しました`,
  en: `Asked by ${name}`,
});
