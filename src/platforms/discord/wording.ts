import type { Wording } from '../../support/wording.js';

export const notAttached = {
  forbidden: {
    ja: 'ボットに「ファイルを添付」の権限がないため、添付は省きました。',
    en: 'The attachment is left out: the bot lacks the Attach Files permission here.',
  },
  tooLarge: {
    ja: 'Discord に送れる大きさを超えたため、添付は省きました。',
    en: 'The attachment is left out: it is larger than Discord takes here.',
  },
} satisfies Record<string, Wording>;
