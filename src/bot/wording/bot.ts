import type { Wording } from '../../support/wording.js';

export const failed: Wording = {
  ja: 'ごめんなさい、ボットの側でエラーが起きました。少し待ってからもう一度お試しください。',
  en: 'Sorry, something went wrong on my side. Please try again in a moment.',
};

export const expired: Wording = {
  ja: 'このボタンは期限が切れました。もう一度コマンドを実行してください。',
  en: 'This button has expired. Please run the command again.',
};

export const flooding: Wording = {
  ja: '先に受け付けたコマンドを処理しています。少し待ってから、もう一度お願いします。',
  en: 'I am still working on your earlier commands. Please wait a moment and try again.',
};

export const needsServer: Wording = {
  ja: 'この機能は、ボットが参加しているサーバーのチャンネルでだけ使えます。',
  en: 'This works only in a channel of a server that the bot has joined.',
};

export const refused = {
  'channel-manager': {
    ja: 'このコマンドはチャンネルの管理者だけが使えます。',
    en: 'Only a manager of this channel can do that.',
  },
  'server-manager': {
    ja: 'このコマンドはサーバー（ワークスペース）の管理者だけが使えます。',
    en: 'Only a manager of this server or workspace can do that.',
  },
  'read-history': {
    ja: 'このチャンネルの履歴を読む権限がないため、履歴から作る答えはお見せできません。',
    en: "You may not read this channel's history, so I cannot show you anything made from it.",
  },
} satisfies Record<string, Wording>;

export const noStore: Wording = {
  ja: 'このボットは履歴を保存しない設定で動いているため、この機能は使えません。',
  en: 'This bot is running without a store, so it cannot do that.',
};

export const previousPage: Wording = { ja: '◀ 前へ', en: '◀ Previous' };
export const nextPage: Wording = { ja: '次へ ▶', en: 'Next ▶' };

export const pageNumber = (page: number, pages: number): Wording => ({
  ja: `${page} / ${pages} ページ`,
  en: `Page ${page} of ${pages}`,
});

export const tooLargeToAttach = (name: string): Wording => ({
  ja: `${name} は大きすぎて添付できませんでした。`,
  en: `${name} is too large to attach here.`,
});

export const keep: Wording = { ja: '残す', en: 'Keep' };
export const another: Wording = { ja: '新しく作る', en: 'Make another' };
export const remove: Wording = { ja: '消す', en: 'Remove' };

export const mayNotRemove: Wording = {
  ja: 'この返信を消せるのは、頼んだ本人とチャンネルの管理者だけです。',
  en: 'Only the member who asked, or a manager of this channel, can remove this reply.',
};
