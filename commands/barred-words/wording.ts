import type { Wording } from '../../src/support/wording.js';

const ja = (words: readonly string[]): string => words.map((word) => `「${word}」`).join('');
const en = (words: readonly string[]): string =>
  `${words.map((word) => `“${word}”`).join(', ')} ${words.length === 1 ? 'is' : 'are'}`;

export const list = {
  scope: {
    ja: 'このチャンネルだけか、サーバー全体（サーバーの管理者向け）か',
    en: 'This channel alone, or the whole server (server managers)',
  },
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
  match: {
    ja: '語の一部でも禁止するか、ひとつの単語のときだけ禁止するか',
    en: 'Anywhere in a text, or only where it is a whole word',
  },
  wholeWords: {
    ja: 'ほかの語の一部になっているときは禁止しません。',
    en: 'It is allowed where it is only part of another word.',
  },
  done: (words: readonly string[], scope: 'channel' | 'server'): Wording => ({
    ja: `${ja(words)}を${scope === 'server' ? 'サーバー全体の' : ''}禁止語にしました。全角・半角や、ひらがな・カタカナの違いは問いません。`,
    en: `${en(words)} now barred in this ${scope}, in any width, kana or case.`,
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
    ja: '登録された禁止語はありません。/markov block のあとに語を続けると登録できます。',
    en: 'No word is barred here. Add one after /markov block.',
  },
  columns: [
    { ja: '禁止語', en: 'Barred word' },
    { ja: '範囲', en: 'Scope' },
    { ja: '一致', en: 'Match' },
  ],
  scopes: {
    channel: { ja: 'チャンネル', en: 'channel' },
    server: { ja: 'サーバー', en: 'server' },
  },
  matches: { part: { ja: '部分', en: 'part' }, word: { ja: '単語', en: 'word' } },
  builtIn: {
    ja: '差別語と性的な語は、内蔵のフィルターでも除いています。やめるには /markov settings filter:off を実行してください。',
    en: 'A built-in filter also keeps out slurs and sexual words. /markov settings filter:off turns it off.',
  },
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
  barredIn: {
    channel: (words: readonly string[]): Wording => ({
      ja: `${ja(words)}は、このチャンネルの禁止語として残っています。/markov unblock scope:channel で解除できます。`,
      en: `${en(words)} still barred in this channel. /markov unblock scope:channel lifts that.`,
    }),
    server: (words: readonly string[]): Wording => ({
      ja: `${ja(words)}は、サーバー全体の禁止語として残っています。/markov unblock scope:server で解除できます。`,
      en: `${en(words)} still barred in the whole server. /markov unblock scope:server lifts that.`,
    }),
  },
  builtIn: (words: readonly string[]): Wording => ({
    ja: `${ja(words)}は、内蔵のフィルターが除いています。/markov settings filter:off でオフにできます。`,
    en: `${en(words)} kept out by the built-in filter. /markov settings filter:off turns it off.`,
  }),
  unknown: (words: readonly string[]): Wording => ({
    ja: `${ja(words)}は禁止語ではありません。/markov block で一覧を確認できます。`,
    en: `${en(words)} not barred. /markov block shows the list.`,
  }),
};
