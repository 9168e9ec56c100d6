import type { Wording } from '../../support/wording.js';

export const unknownCommand = (typed: string): Wording => ({
  ja: `「${typed}」というコマンドはありません。`,
  en: `There is no command "${typed}".`,
});

export const description: Wording = {
  ja: 'コマンドの使い方を例つきで表示します',
  en: 'How to use each command, with examples',
};

export const topic: Wording = { ja: '詳しく知りたいコマンド', en: 'The command to explain' };

export const introduction: Wording = {
  ja: '日本語の文を単語に分けたり、チャンネルの会話から新しい文を作ったりするボットです。',
  en: "I split Japanese into words, and make new sentences from a channel's conversation.",
};

export const members = (names: readonly string[]): Wording => ({
  ja: `コマンド: ${names.join('、')}`,
  en: `Commands: ${names.join(', ')}`,
});

export const entry = (name: string, { ja, en }: Wording): Wording => ({
  ja: `${name}\n${ja}`,
  en: `${name}\n${en}`,
});

export const option = (name: string, description: string): Wording => ({
  ja: `【${name}】${description}`,
  en: `${name}: ${description}`,
});

export const moreHelpInMenu: Wording = {
  ja: '/help でコマンドを選ぶと、オプションも表示します。',
  en: 'Give /help a command to see its options.',
};

export const moreHelp: Wording = {
  ja: 'コマンドの後ろに help と付けると、使い方を表示します。',
  en: 'Put help after a command to see how to use it.',
};

export const example = (line: string): Wording => ({ ja: `例: ${line}`, en: `Example: ${line}` });

export const optionsFirst: Wording = {
  ja: 'オプションは「名前:値」の形で、文章より前に書きます。',
  en: 'Options are written name:value, before any text.',
};

export const range = (values: string, fallback?: string): Wording => ({
  ja: fallback === undefined ? values : `${values}　省略時は ${fallback}`,
  en: fallback === undefined ? values : `${values}; default ${fallback}`,
});

export const audience = {
  'channel-manager': { ja: 'チャンネルの管理者用です。', en: "For this channel's managers." },
  'server-manager': { ja: 'サーバーの管理者用です。', en: "For this server's managers." },
} satisfies Record<string, Wording>;
