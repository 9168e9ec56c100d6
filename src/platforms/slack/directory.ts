import type { WebAPICallResult, WebClient } from '@slack/web-api';
import type { Directory, NamedChannel } from '../../history/directory.js';
import { wording } from '../../history/sharing/wording.js';
import type { Place } from '../../history/source.js';
import { explain } from '../../history/wording.js';
import { UserError } from '../../support/errors.js';
import { type Api, refusedWith } from './api.js';
import type { Channel } from './caller.js';
import type { User } from './members.js';
import type { Identity } from './tokens.js';

const PAGE = 999;
/** Slack gives twenty pages of members a minute, so the list is trusted this long for each page. */
const ROSTER_MS_PER_PAGE = 3000;
/** A member is waiting for the answer. */
const WAIT_MS = 10_000;

const named = ({ id = '', name = id }: Channel): NamedChannel => ({ id, name });

/**
 * Slack tells of no change to a channel's privacy, and of few to its members, so these are asked for
 * each time. The number of requests does not grow with the channels, unless a room has guests.
 */
export class SlackDirectory implements Directory {
  /** By workspace: its full members, who can read every public channel. */
  private readonly rosters = new Map<string, { ids: Promise<Set<string>>; until: number }>();

  constructor(
    private readonly api: Api,
    private readonly identity: Identity,
  ) {}

  async publicAmong(server: string, ids: readonly string[]): Promise<NamedChannel[]> {
    const joined = await this.channelsOf(server, 'public_channel');
    return joined.filter((it) => ids.includes(it.id ?? '') && isPublic(it)).map(named);
  }

  /** A guest can read only the channels that they are in. Outsiders can read none of ours. */
  async readableFrom(room: Place, channels: readonly NamedChannel[]): Promise<NamedChannel[]> {
    const [{ channel: found }, members, full] = await Promise.all([
      this.ask((client) => client.conversations.info({ channel: room.channel })),
      this.membersOf(room.channel),
      this.fullMembers(room.server),
    ]);
    // Anyone in the other workspaces of a shared channel can look in without joining it.
    if (!found || found.is_shared || found.is_org_shared || isConnected(found)) return [];
    const guests = members.filter((id) => !full.has(id) && id !== this.identity.user);
    if (guests.length === 0) return [...channels];
    const readable: NamedChannel[] = [];
    for (const channel of channels) {
      const readers = new Set(await this.membersOf(channel.id));
      if (guests.every((id) => readers.has(id))) readable.push(channel);
    }
    return readable;
  }

  async visibleTo(
    member: string,
    { server }: Place,
    ids: readonly string[],
  ): Promise<NamedChannel[]> {
    const [joined, { user }] = await Promise.all([
      this.channelsOf(server, 'public_channel,private_channel', member),
      this.ask((client) => client.users.info({ user: member })),
    ]);
    const open =
      user && isFull(user, server) ? await this.channelsOf(server, 'public_channel') : [];
    const byId = new Map([...open, ...joined].map((channel) => [channel.id, named(channel)]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  }

  takesPosts(): boolean {
    return true;
  }

  /** The channels that the bot has joined, or that a member has. */
  private async channelsOf(server: string, types: string, user?: string): Promise<Channel[]> {
    const pages = await this.pages((client, cursor) =>
      client.users.conversations({ types, user, cursor, limit: PAGE, team_id: this.team(server) }),
    );
    return pages.flatMap(({ channels = [] }) => channels);
  }

  private async membersOf(channel: string): Promise<string[]> {
    const pages = await this.pages((client, cursor) =>
      client.conversations.members({ channel, cursor, limit: PAGE }),
    );
    return pages.flatMap(({ members = [] }) => members);
  }

  private fullMembers(server: string): Promise<Set<string>> {
    const held = this.rosters.get(server);
    if (held && performance.now() < held.until) return held.ids;
    const read = async (): Promise<Set<string>> => {
      let trustedMs = 0;
      try {
        const pages = await this.pages((client, cursor) =>
          client.users.list({ cursor, limit: PAGE, team_id: this.team(server) }),
        );
        trustedMs = ROSTER_MS_PER_PAGE * pages.length;
        const users: User[] = pages.flatMap(({ members = [] }) => members);
        // A deactivated guest can read nothing, and so keeps nothing from being lent.
        const full = users.filter((user) => user.deleted || isFull(user, server));
        return new Set(full.map(({ id = '' }) => id));
      } finally {
        roster.until = performance.now() + trustedMs;
      }
    };
    const roster = { ids: read(), until: Number.POSITIVE_INFINITY };
    this.rosters.set(server, roster);
    return roster.ids;
  }

  /** Only a token for a whole organisation names a workspace. */
  private team(server: string): string | undefined {
    return this.identity.orgWide ? server : undefined;
  }

  private async pages<Page extends WebAPICallResult>(
    request: (client: WebClient, cursor: string | undefined) => Promise<Page>,
  ): Promise<Page[]> {
    const pages: Page[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.ask((client) => request(client, cursor));
      pages.push(page);
      cursor = page.response_metadata?.next_cursor;
    } while (cursor);
    return pages;
  }

  private ask<Result>(request: (client: WebClient) => Promise<Result>): Promise<Result> {
    return this.api.call(request, AbortSignal.timeout(WAIT_MS)).catch((cause) => {
      // Slack hides a private channel that the bot is not in.
      const isHidden = refusedWith(cause, 'channel_not_found');
      const reason = isHidden ? explain({ kind: 'not-invited' }) : wording.audienceUnknown;
      throw new UserError(reason, { cause });
    });
  }
}

function isConnected({ is_ext_shared, is_pending_ext_shared }: Channel): boolean {
  return Boolean(is_ext_shared || is_pending_ext_shared);
}

function isPublic(channel: Channel): boolean {
  return !channel.is_private && !isConnected(channel);
}

/** In an organisation, a member's own workspace may be another of those that they belong to. */
function isFull(user: User, server: string): boolean {
  if (user.is_restricted || user.is_ultra_restricted || user.is_stranger) return false;
  return user.team_id === server || Boolean(user.enterprise_user?.teams?.includes(server));
}
