import type { WebClient } from '@slack/web-api';
import type { Directory } from '../../history/directory.js';
import type { HistoryPage, HistorySource, Obstacle, Place } from '../../history/source.js';
import type { ObstacleCache, Verdict } from '../shared/obstacle-cache.js';
import { type Api, DEAD_TOKEN, mayPass, refusedWith, retryAfter } from './api.js';
import type { Channel } from './caller.js';
import { limits } from './limits.js';
import { chatMessage, type SlackMessage } from './messages.js';
import type { Identity } from './tokens.js';

export class SlackHistory implements HistorySource {
  readonly platform = 'slack';
  readonly splitsEvents = true;
  /** The channels whose history was refused when it was last asked for. */
  private readonly refused = new Set<string>();
  /** When Slack will take questions about channels again. */
  private limitedUntil = 0;

  /** `api` is for history alone, so that its rate limits never delay an answer. */
  constructor(
    private readonly api: Api,
    private readonly identity: Identity,
    private readonly access: ObstacleCache,
    readonly directory: Directory,
  ) {}

  serves(server: string): boolean {
    return this.identity.orgWide || server === this.identity.workspace;
  }

  /** A token that still works is still installed, and says nothing of other workspaces. */
  wasRemovedFrom(): boolean {
    return false;
  }

  async isInstalledIn(server: string): Promise<boolean> {
    const ask = async (client: WebClient): Promise<boolean> => {
      if (!this.identity.orgWide) return (await client.auth.test()).team_id === server;
      const { teams = [] } = await client.auth.teams.list({ limit: 1000 });
      return teams.some(({ id }) => id === server);
    };
    return this.serves(server) && this.api.call(ask).catch(() => false);
  }

  async obstacle({ channel, thread }: Place, { fresh = false } = {}): Promise<Verdict> {
    const verdict = await this.access.check(channel, fresh, () => this.ask(channel, fresh));
    if (verdict !== undefined || thread === undefined || !fresh) return verdict;
    return this.threadVerdict(channel, thread).catch(() => ({ kind: 'unavailable' }));
  }

  /** Slack's pages name their own threads. */
  async threads(): Promise<string[]> {
    return [];
  }

  page(place: Place, range: { cursor?: string }, signal: AbortSignal): Promise<HistoryPage> {
    if (place.thread !== undefined) return this.wholeThread(place, place.thread, signal);
    return this.channelPage(place, range.cursor, signal).catch((error) => {
      this.noteRefusal(place.channel, error);
      throw error;
    });
  }

  /** Slack's cursors expire, so ours is the timestamp of the oldest message read. */
  private async channelPage(
    place: Place,
    latest: string | undefined,
    signal: AbortSignal,
  ): Promise<HistoryPage> {
    const request = { channel: place.channel, latest, limit: limits.page };
    let cursor: string | undefined;
    for (;;) {
      const page = await this.api.call(
        (client) => client.conversations.history({ ...request, cursor }),
        signal,
      );
      const found: SlackMessage[] = page.messages ?? [];
      cursor = page.response_metadata?.next_cursor;
      // A short page is not the end, nor even an empty one.
      if (found.length === 0 && cursor) continue;
      return {
        messages: this.membersWords(found, place),
        threads: found.flatMap(({ ts, reply_count }) => (ts && reply_count ? [ts] : [])),
        cursor: cursor || page.has_more ? found.at(-1)?.ts : undefined,
        olderHidden: isLimited(page) || (found.length === 0 && page.has_more),
      };
    }
  }

  private async wholeThread(place: Place, ts: string, signal: AbortSignal): Promise<HistoryPage> {
    const request = { channel: place.channel, ts, limit: limits.page };
    const replies: SlackMessage[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.api.call(
        (client) => client.conversations.replies({ ...request, cursor }),
        signal,
      );
      replies.push(...(page.messages ?? []).filter((message) => message.ts !== ts));
      cursor = page.response_metadata?.next_cursor;
    } while (cursor);
    return { messages: this.membersWords(replies.reverse(), place), threads: [] };
  }

  /** A command is waiting on an answer that is not `fresh`, so that one waits for no rate limit. */
  private async ask(channel: string, fresh: boolean): Promise<Verdict> {
    if (!fresh && performance.now() < this.limitedUntil) throw new Error('Rate limited');
    const method = fresh ? 'call' : 'once';
    try {
      const { channel: found = {}, response_metadata } = await this.api[method]((client) =>
        client.conversations.info({ channel }),
      );
      const obstacle = obstacleIn(found, response_metadata?.scopes);
      // The description may leave out what keeps the bot from reading. Then only reading tells.
      if (!obstacle && (this.refused.has(channel) || (fresh && found.is_member === undefined))) {
        await this.api[method]((client) => client.conversations.history({ channel, limit: 1 }));
        this.refused.delete(channel);
      }
      return obstacle;
    } catch (error) {
      const obstacle = this.noteRefusal(channel, error);
      if (obstacle) return obstacle;
      this.limitedUntil = performance.now() + (retryAfter(error) ?? 0) * 1000;
      throw error;
    }
  }

  private noteRefusal(channel: string, error: unknown): Obstacle | undefined {
    const obstacle = obstacleBehind(error);
    if (obstacle) this.refused.add(channel);
    return obstacle;
  }

  /** A thread that is not found was deleted, unless the free plan hides the time when it began. */
  private async threadVerdict(channel: string, ts: string): Promise<Verdict> {
    try {
      await this.api.call((client) => client.conversations.replies({ channel, ts, limit: 1 }));
      return undefined;
    } catch (error) {
      if (mayPass(error)) throw error;
      if (!refusedWith(error, 'thread_not_found')) return undefined;
    }
    const older = await this.api.call((client) =>
      client.conversations.history({ channel, latest: ts, limit: 1 }),
    );
    const hidden = isLimited(older) && !older.messages?.length;
    return hidden ? undefined : 'gone';
  }

  /** A channel that was once shared still holds the words of outsiders, who cannot opt out. */
  private membersWords(found: SlackMessage[], { server, channel }: Place): HistoryPage['messages'] {
    const hasSisters = this.identity.organisation !== undefined;
    return found.flatMap(({ team = server, text, ...message }) => {
      const isOurs = team === server || hasSisters;
      // As withheld, such a message is neither learned nor taken for deleted.
      const shown = { ...message, text: isOurs ? text : undefined };
      return chatMessage(shown, server, channel, this.identity.user) ?? [];
    });
  }
}

/** The free plan's mark, which the SDK's types lack. */
function isLimited(page: object): boolean {
  return 'is_limited' in page && page.is_limited === true;
}

function obstacleBehind(error: unknown): Obstacle | undefined {
  // Slack says the same of a deleted channel and of a private one that the bot is not in.
  if (refusedWith(error, 'channel_not_found', 'not_in_channel')) return { kind: 'not-invited' };
  if (refusedWith(error, 'missing_scope')) return missingScope(error.scope ?? 'channels:history');
  return refusedWith(error, ...DEAD_TOKEN) ? { kind: 'unavailable' } : undefined;
}

function obstacleIn(channel: Channel, scopes: string[] | undefined): Verdict {
  if (channel.is_im || channel.is_mpim) return { kind: 'direct' };
  if (channel.is_ext_shared || channel.is_pending_ext_shared) return { kind: 'shared' };
  if (channel.is_member === false) return { kind: 'not-invited' };
  const scope = channel.is_private ? 'groups:history' : 'channels:history';
  return scopes === undefined || scopes.includes(scope) ? undefined : missingScope(scope);
}

function missingScope(permission: string): Obstacle {
  return { kind: 'missing-permission', permission };
}
