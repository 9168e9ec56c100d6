import type { REST } from 'discord.js';
import type { Bot } from '../../bot/platform.js';
import type { Listener } from '../shared/listener.js';
import type { ObstacleCache } from '../shared/obstacle-cache.js';
import type { Gateway } from './gateway.js';
import type { Servers } from './servers.js';

/** What the parts of one connection to Discord share. */
export interface Session {
  readonly bot: Bot;
  readonly listener: Listener;
  readonly gateway: Gateway;
  readonly servers: Servers;
  /** For answers. History is read through another client. */
  readonly rest: REST;
  readonly privateThreads: ObstacleCache;
}
