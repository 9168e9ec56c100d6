import { ChannelType, type GuildChannel, type GuildMember, PermissionFlagsBits } from 'discord.js';
import type { Directory, NamedChannel } from '../../history/directory.js';
import type { Place } from '../../history/source.js';
import { explain } from '../../history/wording.js';
import { UserError } from '../../support/errors.js';
import { isPublic, maySend, missingToRead } from './permissions.js';
import type { Session } from './session.js';

const named = ({ id, name }: GuildChannel): NamedChannel => ({ id, name });

/** Discord sends every channel, role and overwrite at login and as they change, so little is asked. */
export class DiscordDirectory implements Directory {
  constructor(private readonly session: Session) {}

  async publicAmong(server: string, ids: readonly string[]): Promise<NamedChannel[]> {
    const { gateway, servers } = this.session;
    if (!gateway.isUp || !servers.guild(server)) throw unavailable();
    if (!gateway.readsContent) throw new UserError(explain({ kind: 'content-withheld' }));
    return this.channels(server, ids)
      .filter((channel) => isPublic(channel) && missingToRead(channel) === undefined)
      .map(named);
  }

  /** Every member can read a public channel. A guest, who is no member, can be in a voice channel. */
  async readableFrom(room: Place, channels: readonly NamedChannel[]): Promise<NamedChannel[]> {
    const [governing] = this.channels(room.server, [room.parent ?? room.channel]);
    return governing && !governing.isVoiceBased() ? [...channels] : [];
  }

  /** Only Discord knows who is in a private thread, so one is shown only to a member who is there. */
  async visibleTo(id: string, room: Place, ids: readonly string[]): Promise<NamedChannel[]> {
    const member = await this.member(room.server, id);
    const channels = this.channels(room.server, ids).filter((channel) => maySee(member, channel));
    const here = member.guild.channels.cache.get(room.channel);
    const threads = here?.isThread() && ids.includes(here.id) ? [here] : [];
    return [...channels, ...threads].map(({ id, name }) => ({ id, name }));
  }

  takesPosts({ server, channel: id }: Place): boolean {
    const found = this.session.servers.guild(server)?.channels.cache.get(id);
    // An archived private thread is not in the cache, and a post opens it again.
    if (found === undefined) return true;
    if (found.isThread()) return found.parent !== null && maySend(found.parent, true);
    return found.isTextBased() && maySend(found, false);
  }

  isForum({ server, channel }: Place): boolean {
    return this.channels(server, [channel]).some((found) => found.isThreadOnly());
  }

  async category(id: string, room: Place): ReturnType<Required<Directory>['category']> {
    const [here] = this.channels(room.server, [room.parent ?? room.channel]);
    const category = here?.parent;
    if (category?.type !== ChannelType.GuildCategory) return undefined;
    const member = await this.member(room.server, id);
    return [...category.children.cache.values()]
      .filter((channel) => maySee(member, channel))
      .map((channel) => ({
        ...named(channel),
        isManager: channel.permissionsFor(member).has(PermissionFlagsBits.ManageChannels),
      }));
  }

  /** Threads are left out. */
  private channels(server: string, ids: readonly string[]): GuildChannel[] {
    const cache = this.session.servers.guild(server)?.channels.cache;
    return ids.flatMap((id) => {
      const found = cache?.get(id);
      return found === undefined || found.isThread() ? [] : [found];
    });
  }

  /** The bot hears of no change to a member's roles, so its cache will not do. */
  private async member(server: string, user: string): Promise<GuildMember> {
    const guild = this.session.servers.guild(server);
    if (!guild) throw unavailable();
    return guild.members.fetch({ user, force: true, cache: false });
  }
}

function maySee(member: GuildMember, channel: GuildChannel): boolean {
  return channel.permissionsFor(member).has(PermissionFlagsBits.ViewChannel);
}

function unavailable(): UserError {
  return new UserError(explain({ kind: 'unavailable' }));
}
