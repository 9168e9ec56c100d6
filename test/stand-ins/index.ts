import { DiscordStandIn } from './discord/index.js';
import { SlackStandIn } from './slack/index.js';

export const standIns = {
  discord: () => new DiscordStandIn().listen(),
  slack: () => new SlackStandIn().listen(),
};
