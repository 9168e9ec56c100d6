import { type APIMessage, MessageFlags, MessageReferenceType, MessageType } from 'discord.js';
import type { ChatMessage, Place } from '../../history/source.js';
import type { Session } from './session.js';

/** A member's own words: no bot, webhook, system message, crosspost or forward. */
export function isHumanText(message: APIMessage): boolean {
  return (
    (message.type === MessageType.Default || message.type === MessageType.Reply) &&
    // An update that only adds a link preview can come without these two.
    message.author !== undefined &&
    message.content !== undefined &&
    !message.author.bot &&
    !message.author.system &&
    !message.webhook_id &&
    !((message.flags ?? 0) & MessageFlags.IsCrosspost) &&
    message.message_reference?.type !== MessageReferenceType.Forward
  );
}

export function chatMessage(message: APIMessage, place: Place, session: Session): ChatMessage {
  return {
    server: place.server,
    channel: place.channel,
    thread: place.thread,
    id: message.id,
    author: message.author.id,
    text: isWithheld(message, session.gateway.readsContent) ? undefined : message.content,
    markup: 'discord',
    time: Date.parse(message.timestamp),
    editedAt: message.edited_timestamp ? Date.parse(message.edited_timestamp) : undefined,
    addressed: addressesBot(message, place.server, session),
  };
}

function addressesBot(message: APIMessage, server: string, { gateway, servers }: Session): boolean {
  const self = gateway.client?.user?.id;
  if (self === undefined) return false;
  // The bot's role has the bot's name, and members pick it from the list by mistake.
  const isOwnRole = (role: string): boolean =>
    servers.guild(server)?.roles.cache.get(role)?.tags?.botId === self;
  return (
    message.referenced_message?.author.id === self ||
    message.mentions?.some(({ id }) => id === self) ||
    message.mention_roles?.some(isOwnRole) ||
    false
  );
}

/**
 * Without the intent Discord empties a message and says nothing. Nobody can send a message with
 * nothing in it, so that gives it away even before the socket has told of the change.
 */
function isWithheld(message: APIMessage, readsContent: boolean): boolean {
  if (message.content !== '') return false;
  const { attachments, embeds, sticker_items, poll } = message;
  return !readsContent || !(attachments?.length || embeds?.length || sticker_items?.length || poll);
}
