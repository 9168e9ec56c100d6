import type { Environment } from '../../bot/platform.js';
import { UserError } from '../../support/errors.js';
import { integerSetting, textSetting, tokenSetting, urlSetting } from '../shared/settings.js';

/** What the manifest depends on. It is wanted before there is any token. */
export interface AppSettings {
  /** The slash, and whatever else stands before a command's name. */
  readonly commandPrefix: string;
  readonly overHttp: boolean;
  readonly publicUrl?: string;
}

export interface Settings extends AppSettings {
  readonly botToken: string;
  readonly apiUrl: string;
  readonly transport:
    | { readonly appToken: string }
    | { readonly signingSecret: string; readonly port: number; readonly host?: string };
}

export function readAppSettings(environment: Environment): AppSettings {
  const prefix = textSetting(environment, 'SLACK_COMMAND_PREFIX')?.replace(/^\//, '') ?? '';
  if (!/^[\w-]{0,20}$/.test(prefix)) {
    throw new UserError({
      ja: 'SLACK_COMMAND_PREFIX は、w- のように半角の英数字と - と _ で、20 文字までにしてください。',
      en: 'SLACK_COMMAND_PREFIX takes up to 20 letters, digits, - and _, such as w-.',
    });
  }
  const has = (name: string): boolean => textSetting(environment, name) !== undefined;
  return {
    commandPrefix: `/${prefix.toLowerCase()}`,
    overHttp: !has('SLACK_APP_TOKEN') && (has('SLACK_SIGNING_SECRET') || has('SLACK_PUBLIC_URL')),
    publicUrl: urlSetting(environment, 'SLACK_PUBLIC_URL'),
  };
}

export function readSettings(environment: Environment): Settings {
  const botToken = tokenSetting(environment, 'SLACK_BOT_TOKEN');
  if (botToken === undefined)
    throw new UserError({
      ja: 'Slack を使うには SLACK_BOT_TOKEN も必要です。',
      en: 'Slack needs SLACK_BOT_TOKEN too.',
    });
  return {
    ...readAppSettings(environment),
    botToken,
    apiUrl: `${urlSetting(environment, 'SLACK_API_URL') ?? 'https://slack.com/api'}/`,
    transport: readTransport(environment),
  };
}

function readTransport(environment: Environment): Settings['transport'] {
  const appToken = tokenSetting(environment, 'SLACK_APP_TOKEN');
  if (appToken !== undefined) return { appToken };
  const signingSecret = textSetting(environment, 'SLACK_SIGNING_SECRET');
  if (signingSecret === undefined) {
    throw new UserError({
      ja: 'Slack を使うには、SLACK_APP_TOKEN（ソケットモード）か SLACK_SIGNING_SECRET（HTTP）が必要です。',
      en: 'Slack needs SLACK_APP_TOKEN (Socket Mode) or SLACK_SIGNING_SECRET (HTTP).',
    });
  }
  return {
    signingSecret,
    port: integerSetting(environment, 'SLACK_PORT', { min: 1, max: 65_535 }) ?? 3000,
    host: textSetting(environment, 'SLACK_HOST'),
  };
}
