import {
  RESTJSONErrorCodes as Codes,
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  type GatewayMessageCreateDispatchData,
} from 'discord.js';
import type { ChatEvent } from '../../history/source.js';
import { memberCaller } from './caller.js';
import { chatMessage, isHumanText } from './messages.js';
import { maySend } from './permissions.js';
import { post } from './post.js';
import { refusedWith } from './rest.js';
import { type ChannelOutline, isThread, placeOf } from './servers.js';
import type { Session } from './session.js';

/**
 * Tells the bot what a packet means. discord.js's own events will not do: it emits none for a
 * message or a thread that is not in its cache.
 */
export async function followPacket(
  packet: GatewayDispatchPayload,
  session: Session,
): Promise<void> {
  if (packet.t === Dispatch.MessageCreate) return followMessage(packet.d, true, session);
  if (packet.t === Dispatch.MessageUpdate) return followMessage(packet.d, false, session);
  const { gateway, servers, listener, privateThreads } = session;
  const event = eventOf(packet, gateway.client?.user?.id);
  if (event === undefined) return;
  if (event.kind !== 'messages-deleted') privateThreads.forget();
  if (event.kind !== 'access-changed') return listener.observe(event);
  // Access can be back before history has looked, as when a resumed socket replays its loss.
  for (const channel of servers.regained(event.server)) {
    void listener.observe({ ...event, channel, missed: true });
  }
  // A socket that comes up has everything looked at anyway, but a resumed one reports no gap.
  if (gateway.isUp || (event.missed && !gateway.missedEvents)) await listener.observe(event);
}

function eventOf(
  { t, d }: GatewayDispatchPayload,
  self: string | undefined,
): ChatEvent | undefined {
  const kind = 'access-changed';
  switch (t) {
    case Dispatch.MessageDelete:
      return { kind: 'messages-deleted', within: d.channel_id, ids: [d.id] };
    case Dispatch.MessageDeleteBulk:
      return { kind: 'messages-deleted', within: d.channel_id, ids: d.ids };
    case Dispatch.ChannelDelete:
    case Dispatch.ThreadDelete:
      return { kind: 'channel-deleted', channel: d.id };
    case Dispatch.GuildCreate:
      return { kind, server: d.id, missed: true };
    case Dispatch.GuildDelete:
      return { kind, server: d.id };
    case Dispatch.GuildRoleUpdate:
    case Dispatch.GuildRoleDelete:
      return { kind, server: d.guild_id };
    case Dispatch.GuildMemberUpdate:
      return d.user.id === self ? { kind, server: d.guild_id } : undefined;
    // The whole server, since the private threads of a channel follow its permissions.
    case Dispatch.ChannelUpdate:
      return { kind, server: d.guild_id };
    case Dispatch.ThreadMembersUpdate: {
      const removed = d.removed_member_ids?.some((id) => id === self);
      const added = d.added_members?.some((member) => member.user_id === self);
      if (!added && !removed) return undefined;
      return { kind, server: d.guild_id, channel: d.id, missed: added };
    }
    default:
      return undefined;
  }
}

async function followMessage(
  data: GatewayMessageCreateDispatchData,
  isNew: boolean,
  session: Session,
): Promise<void> {
  const { servers, listener, rest } = session;
  const server = data.guild_id;
  if (server === undefined || !isHumanText(data)) return;
  const channel =
    servers.known(server, data.channel_id) ?? (await lookUp(server, data.channel_id, session));
  if (channel === undefined) return;
  const message = chatMessage(data, placeOf(server, channel), session);
  if (!isNew) return listener.observe({ kind: 'message', message });

  const caller = memberCaller({ id: message.author, server, channel }, session);
  const reply = await listener.hear(message, caller);
  const governing = reply && servers.governing(server, channel);
  if (reply && governing && maySend(governing, isThread(channel))) {
    await post(rest, message, reply, { inReplyTo: message.id });
  }
}

async function lookUp(
  server: string,
  id: string,
  session: Session,
): Promise<ChannelOutline | undefined> {
  try {
    return await session.servers.fetch(id);
  } catch (error) {
    if (refusedWith(error, Codes.UnknownChannel, Codes.MissingAccess)) return undefined;
    // The message is lost to us, so history must be read again.
    await session.listener.observe({ kind: 'access-changed', server, missed: true });
    throw error;
  }
}
