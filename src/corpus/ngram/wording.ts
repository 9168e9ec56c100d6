import type { Wording } from '../../support/wording.js';

export const wording = {
  badN: (max: number): Wording => ({
    ja: `n は 1 から ${max} の整数で指定してください。`,
    en: `n must be a whole number from 1 to ${max}.`,
  }),
  badUnit: (units: readonly string[]): Wording => ({
    ja: `unit は ${units.join('、')} のどれかで指定してください。`,
    en: `The unit must be one of ${units.join(', ')}.`,
  }),
  lonelyCollocation: {
    ja: '結びつきの強さで並べるには、n を 2 以上にしてください。',
    en: 'Collocation is measured between neighbours, so it needs an n of 2 or more.',
  },
  tooMany: (max: number): Wording => ({
    ja: `n-gram が ${max.toLocaleString('en')} 種類を超えるため数えられません。n を小さくしてください。`,
    en: `There are more than ${max.toLocaleString('en')} different n-grams to count. Try a smaller n.`,
  }),
};
