import type { Command as Cli } from 'commander';
import type { Wording } from '../support/wording.js';

interface Subcommand {
  readonly summary: Wording;
  /** Only the subcommand that is called is loaded, which keeps start-up short. */
  load(): Promise<{ define(cli: Cli): void }>;
}

export const subcommands: Readonly<Record<string, Subcommand>> = {
  bot: {
    summary: {
      ja: 'トークンが設定されたプラットフォームでボットを動かします',
      en: 'Serve every platform whose tokens are set',
    },
    load: () => import('./bot.js'),
  },
  chat: {
    summary: {
      ja: 'サンプルのチャンネルでコマンドを試します（トークン不要）',
      en: 'Try the commands on a sample channel, with no token',
    },
    load: () => import('./chat.js'),
  },
  tag: {
    summary: { ja: '日本語の文章を単語に分けます', en: 'Split Japanese text into words' },
    load: () => import('./tag.js'),
  },
  ngram: {
    summary: { ja: 'n-gram を数えます', en: 'Count n-grams' },
    load: () => import('./ngram.js'),
  },
  markov: {
    summary: {
      ja: 'マルコフ連鎖で文を作ったり、連鎖の中身を調べたりします',
      en: 'Generate word salad, and look into the chain',
    },
    load: () => import('./markov.js'),
  },
  senryu: {
    summary: { ja: '文章から五七五を見つけます', en: 'Find 5-7-5 in text' },
    load: () => import('./senryu.js'),
  },
  dict: {
    summary: { ja: '辞書をコンパイルします', en: 'Compile a dictionary' },
    load: () => import('./dict.js'),
  },
  hmm: {
    summary: {
      ja: '隠れマルコフモデルを学習、再推定します',
      en: 'Train or re-estimate a hidden Markov model',
    },
    load: () => import('./hmm.js'),
  },
  eval: {
    summary: {
      ja: '正解データでモデルの精度を測ります',
      en: 'Score a model against tagged sentences',
    },
    load: () => import('./eval.js'),
  },
  import: {
    summary: {
      ja: 'チャンネルの履歴をファイルから取り込みます',
      en: "Bring a channel's history in from a file",
    },
    load: () => import('./import.js'),
  },
  forget: {
    summary: {
      ja: 'メンバーやチャンネルのデータを消去します',
      en: 'Erase a member or a channel from the store',
    },
    load: () => import('./forget.js'),
  },
  backup: {
    summary: {
      ja: 'SQLite のストアをバックアップします（ボットの稼働中も可）',
      en: 'Copy a SQLite store, even while the bot runs',
    },
    load: () => import('./backup.js'),
  },
  restore: {
    summary: {
      ja: 'バックアップから戻します（その後の消去は引き継ぎます）',
      en: 'Put a backup in place, keeping later opt-outs and erasures',
    },
    load: () => import('./restore.js'),
  },
  init: {
    summary: {
      ja: '.env を作り、アプリの導入手順を表示します',
      en: 'Write .env, and show how to install the app',
    },
    load: () => import('./init.js'),
  },
  doctor: {
    summary: {
      ja: '設定、トークン、ストア、モデルを点検します',
      en: 'Check the settings, tokens, store and models',
    },
    load: () => import('./doctor.js'),
  },
};
