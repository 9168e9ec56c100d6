import type { Wording } from '../../src/support/wording.js';

const ja = (words: readonly string[]): string => words.map((word) => `「${word}」`).join('');
const en = (words: readonly string[]): string =>
  `${words.map((word) => `“${word}”`).join(', ')} ${words.length === 1 ? 'is' : 'are'}`;

export const list = {
  tooLong: (word: string, limit: number): Wording => ({
    ja: `「${word}」は長すぎます。1語は ${limit} 文字までです。`,
    en: `“${word}” is too long. A word may have up to ${limit} characters.`,
  }),
};

export const block = {
  description: {
    ja: '履歴から作る答えに出さない語を登録します（管理者向け）',
    en: "Keep a word out of every answer made from this channel's history (managers)",
  },
  word: {
    ja: '禁止する語。「、」で区切って複数指定できます。省略すると一覧を表示します',
    en: 'The words to bar, with commas between. Leave them out to see the list',
  },
  done: (words: readonly string[]): Wording => ({
    ja: `${ja(words)}を禁止語にしました。全角・半角や、ひらがな・カタカナの違いは問いません。`,
    en: `${en(words)} now barred in this channel, in any width, kana or case.`,
  }),
  already: (words: readonly string[]): Wording => ({
    ja: `${ja(words)}はすでに禁止語です。`,
    en: `${en(words)} barred already.`,
  }),
  phrases: {
    ja: '空白を含む語句を1つとして登録するには、「」で囲んでください。',
    en: 'To bar a phrase as a whole, put it in "quotation marks".',
  },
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
  word: {
    ja: '解除する語。「、」で区切って複数指定できます',
    en: 'The words to allow, with commas between',
  },
  done: (words: readonly string[]): Wording => ({
    ja: `${ja(words)}の禁止を解除しました。`,
    en: `${en(words)} no longer barred.`,
  }),
  unknown: (words: readonly string[]): Wording => ({
    ja: `${ja(words)}は禁止語ではありません。/markov block で一覧を確認できます。`,
    en: `${en(words)} not barred. /markov block shows the list.`,
  }),
};
