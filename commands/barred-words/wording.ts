import type { Wording } from '../../src/support/wording.js';

export const block = {
  description: {
    ja: '履歴から作る答えに出さない語を登録します（管理者向け）',
    en: "Keep a word out of every answer made from this channel's history (managers)",
  },
  word: {
    ja: '禁止する語。省略すると一覧を表示します',
    en: 'The word to bar. Leave it out to see the list',
  },
  done: (word: string): Wording => ({
    ja: `「${word}」を禁止語にしました。全角・半角や、ひらがな・カタカナの違いは問いません。`,
    en: `“${word}” is now barred in this channel, in any width, kana or case.`,
  }),
  already: (word: string): Wording => ({
    ja: `「${word}」はすでに禁止語です。`,
    en: `“${word}” is barred already.`,
  }),
  empty: { ja: '禁止する語が空です。', en: 'The word to bar is empty.' },
  none: {
    ja: 'このチャンネルに禁止語はありません。/markov block のあとに語を続けると登録できます。',
    en: 'No word is barred in this channel. Add one after /markov block.',
  },
  column: { ja: '禁止語', en: 'Barred word' },
};

export const unblock = {
  description: {
    ja: '禁止語を解除します（管理者向け）',
    en: 'Allow a barred word again (managers)',
  },
  word: { ja: '解除する語', en: 'The word to allow' },
  done: (word: string): Wording => ({
    ja: `「${word}」の禁止を解除しました。`,
    en: `“${word}” is no longer barred.`,
  }),
  unknown: (word: string): Wording => ({
    ja: `「${word}」は禁止語ではありません。/markov block で一覧を確認できます。`,
    en: `“${word}” is not barred. /markov block shows the list.`,
  }),
};
