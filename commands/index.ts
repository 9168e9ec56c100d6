import type { Command } from '../src/bot/command.js';
import type { Catalogue } from '../src/bot/platform.js';

/** Every command. Registration, manifests, help and dispatch all read this list. */
export const commands: readonly Command[] = [];

export const groups: Catalogue['groups'] = [
  {
    name: 'markov',
    japaneseName: 'マルコフ',
    description: {
      ja: 'このチャンネルの会話からマルコフ連鎖で文を作ります',
      en: "Word salad from this channel's history, and the model behind it",
    },
  },
  {
    name: 'dict',
    japaneseName: '辞書',
    description: { ja: 'このサーバー独自の単語を管理します', en: "This server's own words" },
  },
];
