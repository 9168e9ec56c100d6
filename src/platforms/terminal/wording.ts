import type { Wording } from '../../support/wording.js';

export const welcome = (members: readonly string[]): Wording => ({
  ja: `wakachi のお試しチャットです。サンプルの会話（${members.join('、')}）を学習済みです。

  /tag すもももももももものうち
  /ngram 3 きしゃがきしゃにきしゃできしゃした
  /markov generate

ふつうの文は発言として学習し、@wakachi を付けると返事をします（終了すると忘れます）。
#bot と入力すると空のチャンネルに移り、#sample で戻ります。
ボタンは番号で押せます。/help でコマンド一覧、/quit で終了。`,
  en: `This is wakachi's trial chat. It has learned a sample conversation (${members.join(', ')}).

  /tag すもももももももものうち
  /ngram 3 きしゃがきしゃにきしゃできしゃした
  /markov generate

A plain line is learned until you leave, and gets a reply if it names @wakachi.
Type #bot to move to an empty channel, and #sample to come back.
Press a button by its number. /help lists the commands, and /quit ends.`,
});

export const movedTo = (channel: string): Wording => ({
  ja: `#${channel} に移りました。`,
  en: `You are now in #${channel}.`,
});

export const saved = (path: string): Wording => ({
  ja: `保存しました: ${path}`,
  en: `Saved to ${path}`,
});
