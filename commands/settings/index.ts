import { defineCommand } from '../../src/bot/command.js';
import { requireRight } from '../../src/bot/request.js';
import { matching } from '../../src/bot/suggestions.js';
import { ON_OFF } from '../../src/bot/values.js';
import { chanceOption } from './chatter.js';
import { panel } from './panel.js';
import { parseChance, parseQuietHours, parseTimeZone } from './values.js';
import { settings as wording } from './wording.js';

export const settings = defineCommand({
  name: 'markov settings',
  japaneseName: '設定',
  description: wording.description,
  example: 'chatter:0.5 quiet:23:00-7:00',
  options: {
    chatter: { ...chanceOption, japaneseName: 'おしゃべり' },
    cooldown: {
      type: 'integer',
      min: 0,
      max: 1440,
      japaneseName: '間隔',
      description: wording.coolDown,
    },
    filter: {
      type: 'choice',
      choices: ON_OFF,
      japaneseName: 'フィルター',
      description: wording.filter,
    },
    quiet: { type: 'text', maxLength: 40, japaneseName: 'おやすみ', description: wording.quiet },
    timezone: {
      type: 'text',
      maxLength: 60,
      japaneseName: 'タイムゾーン',
      description: wording.timeZone,
      suggest: async (typed) => matching(Intl.supportedValuesOf('timeZone'), typed),
    },
  },
  requires: 'channel-manager',
  private: true,
  async run({ chatter, cooldown, filter, quiet, timezone }, request) {
    // Every value and right is checked before anything changes, so that a mistake changes nothing.
    const chance = chatter === undefined ? undefined : parseChance(chatter);
    const hours = quiet === undefined ? undefined : parseQuietHours(quiet);
    const zone = timezone === undefined ? undefined : parseTimeZone(timezone);
    if ((quiet ?? zone) !== undefined) await requireRight(request.caller, 'server-manager');

    const { settings } = request.controls();
    if (chance !== undefined) await settings.setChatter(chance);
    if (cooldown !== undefined) await settings.setCoolDown(cooldown);
    if (filter !== undefined) await settings.barOffensive(filter === 'on');
    if (quiet !== undefined) await settings.setQuietHours(hours);
    if (zone !== undefined) await settings.setTimeZone(zone);
    return panel(request, (chatter ?? cooldown ?? filter ?? quiet ?? zone) !== undefined);
  },
});
