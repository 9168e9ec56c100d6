import type { Platform } from '../bot/platform.js';
import { discord } from './discord/index.js';
import { slack } from './slack/index.js';

/** Every platform that `wakachi bot`, `init` and `doctor` know. */
export const platforms: readonly Platform[] = [discord, slack];
