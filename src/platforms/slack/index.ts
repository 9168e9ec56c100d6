import type { Platform } from '../../bot/platform.js';
import { textSetting } from '../shared/settings.js';
import { readAppSettings, readSettings } from './settings.js';

const questions = [
  {
    setting: 'SLACK_BOT_TOKEN',
    prompt: {
      ja: 'Slack のボットトークン xoxb-…（api.slack.com/apps > アプリ > OAuth & Permissions）',
      en: 'Slack bot token, xoxb-… (api.slack.com/apps > your app > OAuth & Permissions)',
    },
  },
  {
    setting: 'SLACK_APP_TOKEN',
    prompt: {
      ja: 'Slack のアプリレベルトークン xapp-…（Basic Information > App-Level Tokens）',
      en: 'Slack app-level token, xapp-… (Basic Information > App-Level Tokens)',
    },
  },
];

export const slack: Platform = {
  name: 'slack',
  questions,
  // Half a set of tokens counts, so that the missing half is named.
  isConfigured: (environment) =>
    ['SLACK_BOT_TOKEN', 'SLACK_APP_TOKEN', 'SLACK_SIGNING_SECRET'].some((name) =>
      textSetting(environment, name),
    ),
  async instructions(environment, catalogue) {
    const { instructions } = await import('./manifest.js');
    return instructions(readAppSettings(environment), catalogue);
  },
  async diagnose(environment) {
    const { diagnose } = await import('./diagnose.js');
    return diagnose(readSettings(environment));
  },
  preload: () => import('./connect.js'),
  async connect(environment, bot, log) {
    const { connect } = await import('./connect.js');
    return connect(readSettings(environment), bot, log);
  },
};
