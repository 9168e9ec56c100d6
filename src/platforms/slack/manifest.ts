import type { Catalogue } from '../../bot/platform.js';
import {
  lastWord,
  messageActions,
  type SlashCommand,
  slashCommands,
} from '../../bot/slash-commands.js';
import { typedOptions } from '../../bot/values.js';
import { clip } from '../shared/content.js';
import { limits } from './limits.js';
import type { AppSettings } from './settings.js';

/** Every scope that the bot asks for, and what would fail without it. */
export const scopes = {
  commands: 'commands and the message shortcut',
  'chat:write': 'replies to mentions, and progress',
  'files:write': 'pictures and files',
  'im:write': 'files for one member alone',
  'users:read': 'admin checks, names and languages',
  'channels:read': 'checking a public channel',
  'channels:history': 'learning a public channel',
  'groups:read': 'checking a private channel',
  'groups:history': 'learning a private channel',
} as const;

/** An app made from an older manifest lacks these, and does without. */
export const newerScopes = { 'im:history': 'replies to direct messages' } as const;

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

export function instructions(settings: AppSettings, catalogue: Catalogue): string {
  return [
    'Slack',
    '1. At api.slack.com/apps, choose Create New App > From a manifest, and paste this:',
    JSON.stringify(manifest(settings, catalogue), undefined, 2),
    '2. Install the app to your workspace. Its Bot User OAuth Token is SLACK_BOT_TOKEN.',
    settings.overHttp
      ? '3. Under Basic Information, the Signing Secret is SLACK_SIGNING_SECRET.'
      : '3. Under Basic Information, make an app-level token with connections:write: SLACK_APP_TOKEN.',
    '4. In each channel to be learned: /invite @wakachi',
  ].join('\n');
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
