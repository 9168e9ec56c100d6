import type { Wording } from '../support/wording.js';

const QUOTED_CHARACTERS = 10;

export const wording = {
  tooLong: (limit: number): Wording => ({
    ja: `文章が長すぎます。この解析の上限は ${limit.toLocaleString('ja')} 文字です。`,
    en: `The text is too long: this analysis takes at most ${limit.toLocaleString('en')} characters.`,
  }),
  badCount: {
    ja: '候補の数は 1 以上の整数にしてください。',
    en: 'The number of paths must be a whole number, 1 or more.',
  },
  /** No path gets past `position`. */
  uncovered: (text: string, position: number): Wording => {
    const rest = text.slice(position).trimStart();
    if (rest === '') {
      return {
        ja: 'このモデルでは解析できません。文の終わりにつながる経路がありません。',
        en: 'This model cannot analyse the text: no path may stop at its end.',
      };
    }
    const place = [...text.slice(0, text.length - rest.length)].length + 1;
    const quoted = [...rest.slice(0, 2 * QUOTED_CHARACTERS)].slice(0, QUOTED_CHARACTERS).join('');
    return {
      ja: `このモデルでは解析できません。${place} 文字目の「${quoted}」から先に続く語がありません。`,
      en: `This model cannot analyse the text: no word can follow at character ${place}, “${quoted}”.`,
    };
  },
};
