import { randomBytes } from 'node:crypto';
import { type APIMessage, PermissionFlagsBits, type REST, Routes } from 'discord.js';
import type { Posted } from '../../bot/platform.js';
import type { Message } from '../../bot/reply.js';
import type { Place } from '../../history/source.js';
import { textBlocksOf } from '../shared/content.js';
import { render } from './render.js';
import { persistently } from './rest.js';
import type { Servers } from './servers.js';

/** Posts an ordinary message, which outlives the fifteen minutes of an interaction. */
export async function post(
  rest: REST,
  place: Place,
  message: Message,
  inReplyTo?: string,
): Promise<Posted> {
  const channel = place.thread ?? place.channel;
  const { body, files } = render(message);
  const reference = inReplyTo && { message_id: inReplyTo, fail_if_not_exists: false };
  // Discord posts one message for one nonce, however many attempts reach it.
  const nonce = inReplyTo ?? randomBytes(12).toString('hex');
  const { id } = await persistently<APIMessage>(() =>
    rest.post(Routes.channelMessages(channel), {
      body: { ...body, message_reference: reference, nonce, enforce_nonce: true },
      files,
    }),
  );
  return {
    edit: (edited) =>
      persistently(() => rest.patch(Routes.channelMessage(channel, id), render(edited))),
  };
}

/** Discord refuses a whole message for a file that the bot may not attach. */
export function withAllowedFiles(message: Message, place: Place, servers: Servers): Message {
  const channel = servers.guild(place.server)?.channels.cache.get(place.channel);
  const held = channel?.permissionsFor(channel.client.user.id);
  const isRefused = held?.has(PermissionFlagsBits.AttachFiles) === false;
  return isRefused ? { ...message, blocks: textBlocksOf(message.blocks) } : message;
}
