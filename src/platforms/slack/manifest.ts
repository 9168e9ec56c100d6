import type { Catalogue } from '../../bot/platform.js';
import {
  lastWord,
  messageActions,
  type SlashCommand,
  slashCommands,
} from '../../bot/slash-commands.js';
import { typedOptions } from '../../bot/values.js';
import { clip } from '../../support/strings.js';
import type { Wording } from '../../support/wording.js';
import { limits } from './limits.js';
import type { AppSettings } from './settings.js';

/** Every scope that the bot asks for, and what would fail without it. */
export const scopes = {
  commands: { ja: 'コマンドとメッセージのショートカット', en: 'commands and the message shortcut' },
  'chat:write': {
    ja: 'メンションへの返信と進み具合の表示',
    en: 'replies to mentions, and progress',
  },
  'files:write': { ja: '画像とファイル', en: 'pictures and files' },
  'im:write': { ja: '本人だけに送るファイル', en: 'files for one member alone' },
  'users:read': { ja: '管理者の確認、名前と言語', en: 'admin checks, names and languages' },
  'channels:read': { ja: 'パブリックチャンネルの確認', en: 'checking a public channel' },
  'channels:history': { ja: 'パブリックチャンネルの学習', en: 'learning a public channel' },
  'groups:read': { ja: 'プライベートチャンネルの確認', en: 'checking a private channel' },
  'groups:history': { ja: 'プライベートチャンネルの学習', en: 'learning a private channel' },
} as const;

/** An app made from an older manifest lacks these, and does without. */
export const newerScopes = {
  'im:history': { ja: 'ダイレクトメッセージへの返信', en: 'replies to direct messages' },
} as const;

const EVENTS = [
  'app_home_opened',
  'message.im',
  'message.channels',
  'message.groups',
  'member_joined_channel',
  'channel_left',
  'group_left',
  'channel_deleted',
  'group_deleted',
  'channel_id_changed',
  'channel_shared',
  'channel_unshared',
  'app_uninstalled',
  'tokens_revoked',
];

export function instructions(settings: AppSettings, catalogue: Catalogue): Wording {
  const json = JSON.stringify(manifest(settings, catalogue), undefined, 2);
  const ja = [
    'Slack',
    '1. api.slack.com/apps で Create New App > From a manifest を選び、次の JSON を貼り付けます。',
    json,
    '2. アプリをワークスペースにインストールします。表示される Bot User OAuth Token が SLACK_BOT_TOKEN です。',
    settings.overHttp
      ? '3. Basic Information のページにある Signing Secret が SLACK_SIGNING_SECRET です。'
      : '3. Basic Information のページで、connections:write を付けた App-Level Token を作ります。これが SLACK_APP_TOKEN です。',
    '4. 学習させたいチャンネルごとに /invite @wakachi を実行します。',
  ];
  const en = [
    'Slack',
    '1. At api.slack.com/apps, choose Create New App > From a manifest, and paste this:',
    json,
    '2. Install the app to your workspace. Its Bot User OAuth Token is SLACK_BOT_TOKEN.',
    settings.overHttp
      ? '3. Under Basic Information, the Signing Secret is SLACK_SIGNING_SECRET.'
      : '3. Under Basic Information, make an app-level token with connections:write: SLACK_APP_TOKEN.',
    '4. In each channel to be learned: /invite @wakachi',
  ];
  return { ja: ja.join('\n'), en: en.join('\n') };
}

function manifest(settings: AppSettings, catalogue: Catalogue): object {
  const { commandPrefix, overHttp, publicUrl = 'https://YOUR-HOST' } = settings;
  const url = overHttp ? `${publicUrl.replace(/\/slack\/events$/, '')}/slack/events` : undefined;
  return {
    display_information: {
      name: 'wakachi',
      description: '形態素解析、Nグラム、マルコフ連鎖 / Japanese morphemes, n-grams and word salad',
    },
    features: {
      bot_user: { display_name: 'wakachi', always_online: false },
      // A file for one member alone arrives in the Messages tab.
      app_home: {
        home_tab_enabled: true,
        messages_tab_enabled: true,
        messages_tab_read_only_enabled: false,
      },
      // A manifest has one language, so each description gives both. Commands are shared by all of a
      // workspace's apps, so none is called `/help`: the Home tab takes its place.
      slash_commands: slashCommands(catalogue)
        .filter(({ name }) => name !== 'help')
        .map((slash) => ({
          command: commandPrefix + slash.name,
          description: `${slash.description.ja} / ${slash.description.en}`,
          usage_hint: clip(usageHint(slash), limits.usageHint),
          should_escape: true,
          url,
        })),
      shortcuts: messageActions(catalogue).map(({ command, title }) => ({
        type: 'message',
        name: title.ja,
        callback_id: command.name,
        description: clip(`${title.en}: ${command.description.en}`, limits.shortcutDescription),
      })),
    },
    oauth_config: { scopes: { bot: Object.keys({ ...scopes, ...newerScopes }) } },
    settings: {
      event_subscriptions: { request_url: url, bot_events: EVENTS },
      interactivity: { is_enabled: true, request_url: url },
      socket_mode_enabled: !overHttp,
      org_deploy_enabled: false,
      token_rotation_enabled: false,
    },
  };
}

function usageHint({ isGroup, commands }: SlashCommand): string {
  if (isGroup) return [...commands.map(lastWord), 'help'].join(' | ');
  const options = typedOptions(commands[0]);
  const named = options.filter(([, option]) => !option.positional).map(([name]) => `[${name}:]`);
  const bare = options
    .filter(([, option]) => option.positional)
    .map(([name, option]) => (option.required ? name : `[${name}]`));
  return [...named, ...bare].join(' ');
}
