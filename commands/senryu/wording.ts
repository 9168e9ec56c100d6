import { whole } from '../../src/bot/wording/numbers.js';
import type { Period } from '../../src/corpus/period.js';
import type { Wording } from '../../src/support/wording.js';
import { periodNames } from '../period-option.js';

export const check = {
  description: { ja: '文が五七五になっているか調べます', en: 'Find the 5-7-5 in a text' },
  text: { ja: '調べる文', en: 'The text to check' },
  found: { ja: '五七五です！', en: 'That is 5-7-5!' },
  none: { ja: '五七五は見つかりませんでした。', en: 'There is no 5-7-5 in that.' },
  length: (morae: number): Wording => ({
    ja: `全部で ${morae} 音です（五七五は 17 音）。`,
    en: `It has ${morae} ${morae === 1 ? 'mora' : 'morae'}, and 5-7-5 has 17.`,
  }),
  misaligned: {
    ja: '17 音ですが、5 音目か 12 音目のあとが文節の切れ目になっていません。',
    en: 'It has 17 morae, but no phrase ends after the 5th, or after the 12th.',
  },
  unread: (word: string): Wording => ({
    ja: `「${word}」の読みが定まりません。かなで書くと数えられます。`,
    en: `The reading of "${word}" is not certain. Write it in kana to have it counted.`,
  }),
};

export const watch = {
  description: {
    ja: '発言が五七五になっていたら知らせます（管理者向け）',
    en: 'Announce it when a message is 5-7-5 (managers)',
  },
  state: {
    ja: '知らせるかどうか。省略すると現在の状態を表示します',
    en: 'Whether to announce it. Leave it out to see the setting',
  },
  on: {
    ja: 'このチャンネルの発言が五七五になっていたら、川柳にしてお知らせします。/markov optout をした方の発言は取り上げません。',
    en: 'When a message here is 5-7-5, I set it out as a senryu. I leave alone those who have run /markov optout.',
  },
  off: {
    ja: 'このチャンネルでは、五七五を見つけてもお知らせしません。',
    en: 'I do not announce 5-7-5 in this channel.',
  },
  found: { ja: '五七五を見つけました！', en: 'I spotted a 5-7-5!' },
};

export const rank = {
  description: {
    ja: 'このチャンネルで五七五を多く詠んだ人を表示します',
    en: 'Who has written the most 5-7-5 in this channel',
  },
  heading: (period: Period | undefined): Wording => ({
    ja: `川柳ランキング${period ? `（${periodNames[period].ja}）` : ''}`,
    en: `Senryu ranking${period ? ` (${periodNames[period].en})` : ''}`,
  }),
  place: { ja: '順位', en: '#' },
  member: { ja: 'メンバー', en: 'Member' },
  poems: { ja: '句数', en: 'Poems' },
  unnamed: { ja: '詠み人知らず', en: 'Anonymous' },
  total: (poems: number): Wording => ({
    ja: `覚えた会話の中に、五七五が ${whole(poems)} 句ありました。`,
    en: `The learned messages hold ${whole(poems)} senryu.`,
  }),
  own: (place: number, poems: number): Wording => ({
    ja: `あなたは ${whole(poems)} 句で ${whole(place)} 位です。`,
    en: `You are number ${whole(place)}, with ${whole(poems)}.`,
  }),
  none: { ja: '五七五になっている発言は、まだありません。', en: 'No message is 5-7-5 yet.' },
};
