import {
  type APIChannel,
  ChannelType,
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  type Guild,
  type GuildChannel,
  type REST,
  Routes,
} from 'discord.js';
import type { Place } from '../../history/source.js';
import type { Gateway } from './gateway.js';
import { missingToRead } from './permissions.js';
import { persistently } from './rest.js';

/** As much of a channel as says whose history it belongs to. */
export interface ChannelOutline {
  readonly id: string;
  readonly type: ChannelType;
  readonly parent_id?: string | null;
}

export function isPublicThread({ type }: ChannelOutline): boolean {
  return type === ChannelType.PublicThread || type === ChannelType.AnnouncementThread;
}

export function isThread(channel: ChannelOutline): boolean {
  return isPublicThread(channel) || channel.type === ChannelType.PrivateThread;
}

export function placeOf(server: string, channel: ChannelOutline): Place {
  const { id, parent_id: parent } = channel;
  if (!isThread(channel) || !parent) return { server, channel: id };
  return isPublicThread(channel)
    ? { server, channel: parent, thread: id }
    : { server, channel: id, parent };
}

/** The servers that the bot is in, and their channels. */
export class Servers {
  /** By shard. discord.js's cache keeps a server that removed the bot between two sessions. */
  private readonly joined = new Map<number, Set<string>>();
  /** By server. */
  private readonly unreadable = new Map<string, string[]>();

  constructor(
    private readonly gateway: Gateway,
    private readonly rest: REST,
  ) {}

  /** Follows joins and removals, and returns the servers that have removed the bot. */
  follow(packet: GatewayDispatchPayload, shard: number): string[] {
    const joined = this.joined.get(shard);
    if (packet.t === Dispatch.Ready) {
      const now = new Set(packet.d.guilds.map(({ id }) => id));
      this.joined.set(shard, now);
      return [...(joined ?? [])].filter((server) => !now.has(server));
    }
    if (packet.t === Dispatch.GuildCreate) joined?.add(packet.d.id);
    if (packet.t !== Dispatch.GuildDelete || packet.d.unavailable) return [];
    joined?.delete(packet.d.id);
    return [packet.d.id];
  }

  /** The channels that the bot can read now, and could not when this was last asked. */
  regained(server: string): string[] {
    const channels = this.guild(server)?.channels.cache;
    if (!channels) return [];
    const before = this.unreadable.get(server) ?? [];
    const now = channels.filter((channel) => !channel.isThread() && missingToRead(channel));
    this.unreadable.set(server, [...now.keys()]);
    return before.filter((id) => !now.has(id));
  }

  serves(server: string): boolean {
    return this.joined.has(this.shardOf(server));
  }

  /** Undefined where only another process could know. */
  isMember(server: string): boolean | undefined {
    return this.joined.get(this.shardOf(server))?.has(server);
  }

  /** Undefined during an outage. */
  guild(server: string): Guild | undefined {
    const guild = this.gateway.client?.guilds.cache.get(server);
    return guild?.available && this.isMember(server) ? guild : undefined;
  }

  /** The channel whose permissions hold here: the channel itself, or a thread's parent. */
  governing(server: string, channel: ChannelOutline): GuildChannel | undefined {
    const id = isThread(channel) ? channel.parent_id : channel.id;
    const found = this.guild(server)?.channels.cache.get(id ?? '');
    return found === undefined || found.isThread() ? undefined : found;
  }

  /** Discord sends every channel at login, but no archived thread. */
  known(server: string, id: string): ChannelOutline | undefined {
    const found = this.guild(server)?.channels.cache.get(id);
    return found && { id, type: found.type, parent_id: found.parentId };
  }

  fetch(id: string): Promise<ChannelOutline> {
    return persistently<APIChannel>(() => this.rest.get(Routes.channel(id)));
  }

  private shardOf(server: string): number {
    const count = this.gateway.client?.options.shardCount ?? 1;
    return /^\d+$/.test(server) ? Number((BigInt(server) >> 22n) % BigInt(count)) : 0;
  }
}
