import type { Command } from '../src/bot/command.js';
import { help } from '../src/bot/help.js';
import type { Catalogue } from '../src/bot/platform.js';
import { block } from './barred-words/block.js';
import { unblock } from './barred-words/unblock.js';
import { add } from './dict/add.js';
import { list } from './dict/list.js';
import { remove } from './dict/remove.js';
import { suggest } from './dict/suggest.js';
import { forget } from './learning/forget.js';
import { imitate } from './learning/imitate.js';
import { learn } from './learning/learn.js';
import { optin } from './learning/optin.js';
import { optout } from './learning/optout.js';
import { digest } from './markov/digest.js';
import { generate } from './markov/generate.js';
import { graph } from './markov/graph.js';
import { next } from './markov/next.js';
import { prob } from './markov/prob.js';
import { stats } from './markov/stats.js';
import { why } from './markov/why.js';
import { context } from './ngram/context.js';
import { csv } from './ngram/csv.js';
import { ngram } from './ngram/index.js';
import { check } from './senryu/check.js';
import { rank } from './senryu/rank.js';
import { watch } from './senryu/watch.js';
import { chatter } from './settings/chatter.js';
import { settings } from './settings/index.js';
import { share } from './settings/share.js';
import { furigana, tag } from './tag/index.js';

/** Every command. Registration, manifests, help and dispatch all read this list. */
export const commands: readonly Command[] = [
  tag,
  furigana,
  ngram,
  csv,
  context,
  generate,
  why,
  next,
  prob,
  graph,
  stats,
  digest,
  learn,
  forget,
  share,
  settings,
  block,
  unblock,
  chatter,
  optout,
  optin,
  imitate,
  check,
  watch,
  rank,
  add,
  remove,
  list,
  suggest,
  help,
];

export const groups: Catalogue['groups'] = [
  {
    name: 'markov',
    japaneseName: 'マルコフ',
    implies: 'markov generate',
    description: {
      ja: 'このチャンネルの会話からマルコフ連鎖で文を作ります',
      en: "Word salad from this channel's history, and the model behind it",
    },
  },
  {
    name: 'senryu',
    japaneseName: '川柳',
    implies: 'senryu check',
    description: { ja: '会話の中の五七五を見つけます', en: 'Find the 5-7-5 in what people write' },
  },
  {
    name: 'dict',
    japaneseName: '辞書',
    description: { ja: 'このサーバー独自の単語を管理します', en: "This server's own words" },
  },
];
