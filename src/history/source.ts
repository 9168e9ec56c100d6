/** What history needs from a chat platform. Ids are the platform's own. */

import type { Channel } from '../store/channels.js';
import type { Directory } from './directory.js';

export interface Place {
  /** The Discord server or Slack workspace. */
  readonly server: string;
  /** Whose history this is: a public thread's parent, else the channel or private thread itself. */
  readonly channel: string;
  /** The public thread, if in one. */
  readonly thread?: string;
  /** The channel that a private thread hangs from. */
  readonly parent?: string;
}

export const placeOf = ({ id, server }: Channel): Place => ({ server: server ?? '', channel: id });

/** A member's own words. Platforms pass on no bot, webhook, system message or forward. */
export interface ChatMessage extends Place {
  readonly id: string;
  readonly author: string;
  /** As the platform sent it, markup and all. Undefined where the platform withheld it. */
  readonly text: string | undefined;
  readonly markup: 'discord' | 'slack';
  /** Milliseconds since 1970. */
  readonly time: number;
  /** When this version was written, if it is an edit. Events can arrive late or twice. */
  readonly editedAt?: number;
  /** It is said to the bot, by a mention or a reply, and so is never learned. */
  readonly addressed?: boolean;
}

export interface AccessChange {
  readonly server: string;
  /** Absent where any channel of the server may be affected. */
  readonly channel?: string;
  /** Some events there did not reach the bot. */
  readonly missed?: boolean;
}

export type ChatEvent =
  /** New or edited. */
  | { readonly kind: 'message'; readonly message: ChatMessage }
  /** `within` is a channel or a thread: Discord does not name a thread's parent. */
  | { readonly kind: 'messages-deleted'; readonly within: string; readonly ids: readonly string[] }
  /** A channel, with its threads, or one thread. */
  | { readonly kind: 'channel-deleted'; readonly channel: string }
  | { readonly kind: 'channel-shared'; readonly channel: string }
  | { readonly kind: 'channel-moved'; readonly from: string; readonly to: string }
  /** Permissions, membership or an outage changed what the bot sees: ask `obstacle` again. */
  | ({ readonly kind: 'access-changed' } & AccessChange)
  | { readonly kind: 'server-removed'; readonly server: string }
  /** The bot's access was taken away, which may be one step in giving it a new token. */
  | { readonly kind: 'server-revoked'; readonly server: string }
  /** Events flow again. Unless `resumed`, some were missed. */
  | { readonly kind: 'connected'; readonly resumed: boolean }
  | { readonly kind: 'disconnected' };

/** Why the bot cannot learn a channel just now. None of these erases anything. */
export type Obstacle =
  | {
      readonly kind: 'missing-permission';
      readonly permission: string;
      readonly japaneseName?: string;
    }
  | { readonly kind: 'not-invited' | 'content-withheld' | 'shared' | 'direct' | 'unavailable' };

export interface HistoryPage {
  readonly messages: readonly ChatMessage[];
  /** Threads that these messages began, where the platform tells of them this way. */
  readonly threads: readonly string[];
  /** Where the next page begins; absent at the end. It stays good after a restart. */
  readonly cursor?: string;
  /** The platform hides whatever is older than this page, as Slack's free plan does. */
  readonly olderHidden?: boolean;
}

export interface HistorySource {
  readonly platform: string;
  /** Which bot this is, where another one's token would find it absent from every server. */
  readonly account?: string;
  /** Each event goes to just one of the processes that are connected, whichever it may be. */
  readonly splitsEvents?: boolean;
  /** Without one, no channel can be shared or posted to on a schedule. */
  readonly directory?: Directory;
  /** Whether this process receives the server's events; with shards, another may. */
  serves(server: string): boolean;
  /** True only where the platform has said for certain that this bot is not in the server. */
  wasRemovedFrom(server: string): boolean;
  /** For a platform that sends `server-revoked`: true only if it says now that the bot is there. */
  isInstalledIn?(server: string): Promise<boolean>;
  /**
   * Asked before every answer, so it may come from a cache unless `fresh` is set. `gone` only where
   * the platform says for certain that the channel or thread was deleted.
   */
  obstacle(place: Place, options?: { fresh: boolean }): Promise<Obstacle | 'gone' | undefined>;
  /** The public threads that pages do not tell of, archived ones too. */
  threads(place: Place): Promise<string[]>;
  /**
   * One page of a channel (newest first) or of a thread.
   * It waits out rate limits, apart from the queue that commands use, and throws on any refusal.
   */
  page(place: Place, range: { cursor?: string }, signal: AbortSignal): Promise<HistoryPage>;
}
