import type { Bot } from '../../bot/platform.js';
import type { Directory } from '../../history/directory.js';
import type { Listener } from '../shared/listener.js';
import type { ObstacleCache } from '../shared/obstacle-cache.js';
import type { Api } from './api.js';
import type { Members } from './members.js';
import type { Identity } from './tokens.js';

/** What the parts of one connection to Slack share. */
export interface Session {
  readonly bot: Bot;
  readonly listener: Listener;
  readonly identity: Identity;
  readonly commandPrefix: string;
  /** For answers. History is read through another client. */
  readonly api: Api;
  readonly members: Members;
  readonly directory: Directory;
  readonly access: ObstacleCache;
  /** When the latest gap in events ended. */
  connectedAt: number;
}
