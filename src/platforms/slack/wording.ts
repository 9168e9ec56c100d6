import type { Wording } from '../../core/wording.js';

export const fileNotes = {
  sentDirectly: {
    ja: '添付ファイルは、ボットからのダイレクトメッセージに送りました。',
    en: 'The attachment is in your direct messages with the bot.',
  },
  notSent: {
    ja: '添付ファイルを送れませんでした。',
    en: 'The attachment could not be sent.',
  },
} satisfies Record<string, Wording>;
