import type { Option } from '../src/bot/command.js';
import type { Period } from '../src/corpus/period.js';
import type { Wording } from '../src/support/wording.js';

export const periodOption = {
  type: 'choice',
  japaneseName: '期間',
  description: {
    ja: '最近の発言だけに絞ります',
    en: 'Only the messages of the past day, week, month or year',
  },
  choices: { day: '1日', week: '1週間', month: '1か月', year: '1年' },
} as const satisfies Option;

export const periodNames: Record<Period, Wording> = {
  day: { ja: 'この 1 日', en: 'the past day' },
  week: { ja: 'この 1 週間', en: 'the past week' },
  month: { ja: 'この 1 か月', en: 'the past month' },
  year: { ja: 'この 1 年', en: 'the past year' },
};
