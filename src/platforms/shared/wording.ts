import type { Wording } from '../../support/wording.js';

/** What stands after @ or # where a name cannot be had, or may not be shown. */
export const unnamed = {
  member: { ja: 'メンバー', en: 'member' },
  role: { ja: 'ロール', en: 'role' },
  channel: { ja: 'チャンネル', en: 'channel' },
} satisfies Record<string, Wording>;
