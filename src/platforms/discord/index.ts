import type { Platform } from '../../bot/platform.js';
import { textSetting } from '../shared/settings.js';
import { readSettings } from './settings.js';

export const discord: Platform = {
  name: 'discord',
  questions: [
    {
      setting: 'DISCORD_TOKEN',
      prompt: {
        ja: 'Discord のボットのトークン（discord.com/developers/applications > アプリ > Bot）',
        en: 'Discord bot token (discord.com/developers/applications > your app > Bot)',
      },
    },
  ],
  isConfigured: (environment) => textSetting(environment, 'DISCORD_TOKEN') !== undefined,
  async instructions(environment) {
    const { instructions } = await import('./instructions.js');
    return instructions(textSetting(environment, 'DISCORD_TOKEN'));
  },
  async diagnose(environment, catalogue) {
    const { diagnose } = await import('./diagnose.js');
    return diagnose(readSettings(environment), catalogue);
  },
  preload: () => import('./connect.js'),
  async connect(environment, bot, log) {
    const { connect } = await import('./connect.js');
    return connect(readSettings(environment), bot, log);
  },
};
