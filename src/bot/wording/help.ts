import type { Wording } from '../../support/wording.js';

export const unknownCommand = (typed: string): Wording => ({
  ja: `「${typed}」というコマンドはありません。`,
  en: `There is no command "${typed}".`,
});

export const commands: Wording = { ja: 'コマンド一覧', en: 'Commands' };

export const moreHelp: Wording = {
  ja: 'コマンドの後ろに help と付けると、使い方を表示します。',
  en: 'Put help after a command to see how to use it.',
};

export const example = (line: string): Wording => ({ ja: `例: ${line}`, en: `Example: ${line}` });

export const optionsFirst: Wording = {
  ja: 'オプションは「名前:値」の形で、文章より前に書きます。',
  en: 'Options are written name:value, before any text.',
};

export const byDefault = (value: string | number): Wording => ({
  ja: `省略時 ${value}`,
  en: `default ${value}`,
});

export const audience = {
  'channel-manager': { ja: 'チャンネルの管理者用です。', en: "For this channel's managers." },
  'server-manager': { ja: 'サーバーの管理者用です。', en: "For this server's managers." },
} satisfies Record<string, Wording>;
