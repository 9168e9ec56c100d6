import {
  type APIMessage,
  type APIThreadChannel,
  ChannelType,
  RESTJSONErrorCodes as Codes,
  makeURLSearchParams,
  type REST,
  type RESTGetAPIChannelThreadsArchivedPublicResult,
  type RESTGetAPIGuildThreadsResult,
  Routes,
} from 'discord.js';
import pTimeout from 'p-timeout';
import type { HistoryPage, HistorySource, Place } from '../../history/source.js';
import type { Verdict } from '../shared/obstacle-cache.js';
import { DiscordDirectory } from './directory.js';
import { limits } from './limits.js';
import { chatMessage, isHumanText } from './messages.js';
import { lacking, missingToRead } from './permissions.js';
import { isUnserved, persistently, refusedWith } from './rest.js';
import { type ChannelOutline, isPublicThread } from './servers.js';
import type { Session } from './session.js';

const ONLY_THREADS = [ChannelType.GuildForum, ChannelType.GuildMedia];
const WITH_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement, ...ONLY_THREADS];

export class DiscordHistory implements HistorySource {
  readonly platform = 'discord';
  readonly directory: DiscordDirectory;

  /** `rest` is for history alone, so that its rate limits never delay an answer. */
  constructor(
    private readonly session: Session,
    private readonly rest: REST,
  ) {
    this.directory = new DiscordDirectory(session);
  }

  get account(): string | undefined {
    return this.session.gateway.client?.user?.id;
  }

  serves(server: string): boolean {
    return this.session.servers.serves(server);
  }

  wasRemovedFrom(server: string): boolean {
    return this.session.servers.isMember(server) === false;
  }

  async obstacle(place: Place, { fresh = false } = {}): Promise<Verdict> {
    const { gateway, servers, privateThreads } = this.session;
    if (!gateway.isUp || !servers.guild(place.server)) return { kind: 'unavailable' };
    if (!gateway.readsContent) return { kind: 'content-withheld' };
    const { server, channel, thread } = place;
    const known = servers.known(server, channel);
    // Only Discord knows whether the bot is still a member of a private thread.
    const verdict =
      known && known.type !== ChannelType.PrivateThread
        ? this.permissionObstacle(server, known)
        : await privateThreads.check(channel, fresh, () => this.ask(server, channel, known));
    if (verdict !== undefined || thread === undefined) return verdict;
    if (servers.known(server, thread)) return undefined;
    const archived = { id: thread, type: ChannelType.PublicThread, parent_id: channel };
    return this.ask(server, thread, archived).catch(() => ({ kind: 'unavailable' }));
  }

  async threads({ server, channel }: Place): Promise<string[]> {
    if (!this.isOneOf(WITH_THREADS, server, channel)) return [];
    // Active ones first: a thread that is archived meanwhile then shows in the second list.
    const active = await persistently<RESTGetAPIGuildThreadsResult>(() =>
      this.rest.get(Routes.guildActiveThreads(server)),
    );
    const threads = (active.threads as APIThreadChannel[]).filter(
      (thread) => thread.parent_id === channel && isPublicThread(thread),
    );
    let before: string | undefined;
    do {
      const query = makeURLSearchParams({ limit: limits.page, before });
      const archived = await persistently<RESTGetAPIChannelThreadsArchivedPublicResult>(() =>
        this.rest.get(Routes.channelThreads(channel, 'public'), { query }),
      );
      const page = archived.threads as APIThreadChannel[];
      threads.push(...page);
      before = archived.has_more ? page.at(-1)?.thread_metadata?.archive_timestamp : undefined;
    } while (before !== undefined);
    return [...new Set(threads.map(({ id }) => id))];
  }

  async page(place: Place, range: { cursor?: string }, signal: AbortSignal): Promise<HistoryPage> {
    const id = place.thread ?? place.channel;
    if (this.isOneOf(ONLY_THREADS, place.server, id)) return { messages: [], threads: [] };
    const query = makeURLSearchParams({ limit: limits.page, before: range.cursor });
    const request = (): Promise<unknown> => this.rest.get(Routes.channelMessages(id), { query });
    // discord.js sleeps through a rate limit whatever its signal says, and leaks a listener on it.
    const found = await pTimeout(persistently<APIMessage[]>(request, signal), {
      milliseconds: Number.POSITIVE_INFINITY,
      signal,
    });
    return {
      messages: found.filter(isHumanText).map((one) => chatMessage(one, place, this.session)),
      threads: [],
      cursor: found.length === limits.page ? found.at(-1)?.id : undefined,
    };
  }

  /** `known`: what the socket or the caller can tell of the channel. */
  private async ask(server: string, id: string, known?: ChannelOutline): Promise<Verdict> {
    const describe = this.session.servers.fetch(id).catch(async (error) => {
      if (!known || !isUnserved(error)) throw error;
      // Its messages are refused in the same ways.
      await this.rest.get(Routes.channelMessages(id), { query: makeURLSearchParams({ limit: 1 }) });
      return known;
    });
    try {
      return this.permissionObstacle(server, await describe);
    } catch (error) {
      if (refusedWith(error, Codes.UnknownChannel)) return 'gone';
      if (!refusedWith(error, Codes.MissingAccess)) throw error;
      if (known === undefined) return lacking('View Channel');
      return this.permissionObstacle(server, known) ?? { kind: 'not-invited' };
    }
  }

  private permissionObstacle(server: string, channel: ChannelOutline): Verdict {
    const governing = this.session.servers.governing(server, channel);
    const permission = governing ? missingToRead(governing) : 'View Channel';
    return permission && lacking(permission);
  }

  private isOneOf(types: ChannelType[], server: string, channel: string): boolean {
    const known = this.session.servers.known(server, channel);
    return known !== undefined && types.includes(known.type);
  }
}
