import { type UserWord, wordClasses } from '../../src/analyser/dictionary/user-word.js';
import type { Wording } from '../../src/support/wording.js';

function entry({ word, reading, class: wordClass }: UserWord): Wording {
  const { ja, en } = wordClasses[wordClass];
  return {
    ja: `「${word}」（${reading ? `${reading}、` : ''}${ja}）`,
    en: `“${word}” (${reading ? `${reading}, ` : ''}${en})`,
  };
}

export const columns = {
  word: { ja: '単語', en: 'Word' },
  reading: { ja: '読み', en: 'Reading' },
  class: { ja: '品詞', en: 'Class' },
  count: { ja: '回数', en: 'Count' },
};

export const add = {
  description: {
    ja: 'このサーバーの辞書に単語を登録します（管理者向け）',
    en: "Add words to this server's dictionary (managers)",
  },
  word: {
    ja: '登録する単語（辞書形）。複数なら「、」で区切るか、一覧を貼り付けます',
    en: 'The word, in its dictionary form; or several, parted by commas or pasted from a list',
  },
  reading: { ja: '読み（ひらがなかカタカナ）', en: 'Its reading, in hiragana or katakana' },
  class: {
    ja: '名詞（既定）、人名、地名、サ変名詞、動詞、形容詞、形容動詞、副詞、感動詞など',
    en: 'noun (the default), person, place, suru, verb, adjective, na, adverb, interjection…',
  },
  added: (word: UserWord): Wording => ({
    ja: `${entry(word).ja}を登録しました。`,
    en: `Added ${entry(word).en}.`,
  }),
  replaced: (word: UserWord): Wording => ({
    ja: `${entry(word).ja}に更新しました。`,
    en: `Changed the entry to ${entry(word).en}.`,
  }),
  unchanged: (word: UserWord): Wording => ({
    ja: `${entry(word).ja}はすでに登録されています。`,
    en: `${entry(word).en} is in the dictionary already.`,
  }),
  several(outcomes: readonly string[]): Wording {
    const [added, replaced, unchanged] = ['added', 'replaced', 'unchanged'].map(
      (kind) => outcomes.filter((outcome) => outcome === kind).length,
    );
    return {
      ja: `${added} 語を登録しました。${replaced ? `${replaced} 語を更新しました。` : ''}${unchanged ? `${unchanged} 語は登録済みです。` : ''}`,
      en: `Added ${added} ${added === 1 ? 'word' : 'words'}.${replaced ? ` Changed ${replaced}.` : ''}${unchanged ? ` ${unchanged} already in the dictionary.` : ''}`,
    };
  },
  more: { ja: '続きは /dict list で確認できます。', en: '/dict list shows the rest.' },
  file: {
    ja: '単語の一覧のファイル（CSV、TSV、IME の辞書など）',
    en: "A file that lists words: CSV, TSV or an IME's dictionary",
  },
  notForFile: {
    ja: 'reading: と class: は word: と一緒に指定します。ファイルでは、読みと品詞を列に書いてください。',
    en: 'reading: and class: go with word:. In a file, give them as columns.',
  },
  pasted: { ja: '貼り付けた一覧', en: 'The pasted list' },
  empty: { ja: '登録する単語がありません。', en: 'There is no word to add.' },
  effect: {
    ja: '新しい文章にはすぐ反映されます。学習済みの履歴は、順に解析し直します。',
    en: 'New text has it at once. Learned history is analysed again in the background.',
  },
};

export const remove = {
  description: {
    ja: 'このサーバーの辞書から単語を削除します（管理者向け）',
    en: "Remove a word from this server's dictionary (managers)",
  },
  word: { ja: '削除する単語', en: 'The word to remove' },
  done: (word: string): Wording => ({
    ja: `「${word}」を辞書から削除しました。`,
    en: `Removed “${word}”.`,
  }),
  unknown: (word: string): Wording => ({
    ja: `「${word}」はこのサーバーの辞書にありません。/dict list で一覧を確認できます。`,
    en: `“${word}” is not in this server's dictionary. /dict list shows what is.`,
  }),
};

export const list = {
  description: { ja: 'このサーバーの辞書の単語を表示します', en: "List this server's own words" },
  view: { ja: '表で見るか、CSV ファイルに書き出すか', en: 'csv exports them as a file' },
  export: { ja: 'CSV に書き出す', en: 'Export as CSV' },
  exported: {
    ja: 'このファイルは /dict add や --user-dictionary でそのまま読み込めます。',
    en: '/dict add and --user-dictionary read this file back.',
  },
  heading: (count: number): Wording => ({
    ja: `このサーバーの単語（${count} 語）`,
    en: `This server's words (${count})`,
  }),
  none: {
    ja: 'まだ単語がありません。/dict add で登録できます。',
    en: 'This server has no words of its own yet. /dict add adds one.',
  },
};

export const suggest = {
  description: {
    ja: 'このチャンネルでよく使われる未知語を、登録の候補として表示します',
    en: "List this channel's frequent unknown words, to add to the dictionary",
  },
  heading: { ja: 'よく使われている未知語', en: 'Frequent unknown words' },
  none: {
    ja: '候補はありません。このチャンネルでくり返し使われている語は、どれも辞書にあります。',
    en: 'Nothing to suggest: every word that recurs in this channel is known.',
  },
  publicOnly: {
    ja: '辞書はサーバーの全員に見えるため、候補を出せるのは公開チャンネルだけです。',
    en: 'The whole server sees its dictionary, so words are suggested from public channels only.',
  },
  how: {
    ja: 'ボタンを押すと名詞として登録します（管理者のみ）。読みや品詞を決めるには /dict add を使ってください。',
    en: 'A button adds its word as a noun (managers only). To give a reading or class, use /dict add.',
  },
};
