import {
  type APIGuildMember,
  type APIInteraction,
  type APIUser,
  ChannelType,
  PermissionFlagsBits,
  PermissionsBitField,
  Routes,
} from 'discord.js';
import type { Caller } from '../../bot/call.js';
import { isPublic } from './permissions.js';
import { type ChannelOutline, placeOf } from './servers.js';
import type { Session } from './session.js';

const RIGHTS = {
  'read-history': PermissionFlagsBits.ReadMessageHistory,
  'channel-manager': PermissionFlagsBits.ManageChannels,
  'server-manager': PermissionFlagsBits.ManageGuild,
} as const;

export interface Member {
  readonly id: string;
  readonly server: string;
  readonly channel: ChannelOutline;
  /** What Discord has worked out for this channel. It says so in an interaction, not a message. */
  readonly permissions?: string;
  /** The names that came with the call, by id. */
  readonly names?: ReadonlyMap<string, string>;
}

export function memberCaller(member: Member, { servers, rest }: Session): Caller {
  const { id, server, channel } = member;
  return {
    id,
    place: placeOf(server, channel),
    async may(right) {
      if (member.permissions !== undefined) {
        return new PermissionsBitField(BigInt(member.permissions)).has(RIGHTS[right]);
      }
      const governing = servers.governing(server, channel);
      if (!governing) return false;
      if (right === 'read-history' && isPublic(governing)) return true;
      return governing.permissionsFor(await governing.guild.members.fetch(id)).has(RIGHTS[right]);
    },
    async inPublic() {
      const governing = servers.governing(server, channel);
      return channel.type !== ChannelType.PrivateThread && !!governing && isPublic(governing);
    },
    async nameOf(other) {
      const given = member.names?.get(other);
      if (given !== undefined || !/^\d+$/.test(other)) return given;
      const request = rest.get(Routes.guildMember(server, other)) as Promise<APIGuildMember>;
      return request.then(({ user, nick }) => displayName(user, nick)).catch(() => undefined);
    },
  };
}

export function interactionCaller(interaction: APIInteraction, session: Session): Caller {
  const { guild_id: server, member, channel } = interaction;
  const id = (member?.user ?? interaction.user)?.id ?? '';
  const names = namesIn(interaction);
  if (server && member && channel && session.servers.isMember(server)) {
    const outline = { ...session.servers.known(server, channel.id), ...channel };
    const { permissions } = member;
    return memberCaller({ id, server, channel: outline, permissions, names }, session);
  }
  // A direct message, or a user's own install in a server that the bot has not joined.
  return {
    id,
    may: async () => false,
    inPublic: async () => false,
    nameOf: async (other) => names.get(other),
  };
}

function namesIn({ data, member }: APIInteraction): Map<string, string> {
  const names = new Map<string, string>();
  if (member) names.set(member.user.id, displayName(member.user, member.nick));
  const resolved = data && 'resolved' in data ? data.resolved : undefined;
  if (resolved && 'users' in resolved) {
    for (const user of Object.values(resolved.users ?? {})) {
      names.set(user.id, displayName(user, resolved.members?.[user.id]?.nick));
    }
  }
  const messages = resolved && 'messages' in resolved ? Object.values(resolved.messages) : [];
  for (const user of messages.flatMap(({ mentions }) => mentions ?? [])) {
    const { member } = user as { member?: APIGuildMember };
    if (!names.has(user.id)) names.set(user.id, displayName(user, member?.nick));
  }
  return names;
}

function displayName(user: APIUser, nickname: string | null | undefined): string {
  return nickname ?? user.global_name ?? user.username;
}
