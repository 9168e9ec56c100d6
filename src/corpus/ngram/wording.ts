import type { Wording } from '../../support/wording.js';

export const wording = {
  badN: (max: number): Wording => ({
    ja: `n は 1 から ${max} の整数で指定してください。`,
    en: `n must be a whole number from 1 to ${max}.`,
  }),
  badChoice: (name: string, choices: readonly string[]): Wording => ({
    ja: `${name} は ${choices.join('、')} のどれかで指定してください。`,
    en: `The ${name} must be one of ${choices.join(', ')}.`,
  }),
  posOfCharacters: {
    ja: '文字には品詞がありません。pos を使うときは、unit を word か lemma にしてください。',
    en: 'A character has no part of speech. With pos, count by word or by lemma.',
  },
  needsHistory: {
    ja: 'period、user、sort:trend は会話の履歴を数えるときの指定です。テキストと一緒には使えません。',
    en: 'period, user and sort:trend count a history. A bare text has no times or authors.',
  },
  noPast: {
    ja: 'この期間より前の会話がないため、比べられません。period を短くしてみてください。',
    en: 'There are no messages from before this period to compare with. Try a shorter period.',
  },
  nobodyElse: {
    ja: 'ほかのメンバーの発言がないため、比べられません。',
    en: "There are no other members' messages to compare with.",
  },
  lonelyCollocation: {
    ja: '結びつきの強さで並べるには、n を 2 以上にしてください。',
    en: 'Collocation is measured between neighbours, so it needs an n of 2 or more.',
  },
  tooMany: (max: number): Wording => ({
    ja: `n-gram が ${max.toLocaleString('en')} 種類を超えるため数えられません。n を小さくしてください。`,
    en: `There are more than ${max.toLocaleString('en')} different n-grams to count. Try a smaller n.`,
  }),
};
