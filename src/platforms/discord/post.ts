import { createHash, randomUUID } from 'node:crypto';
import {
  type APIMessage,
  makeURLSearchParams,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import type { Posted } from '../../bot/platform.js';
import type { Message } from '../../bot/reply.js';
import type { Place } from '../../history/source.js';
import { textBlocksOf } from '../shared/content.js';
import { limits } from './limits.js';
import { buttonsOf, render } from './render.js';
import { persistently } from './rest.js';
import type { Servers } from './servers.js';

/** Posts an ordinary message, which outlives the fifteen minutes of an interaction. */
export async function post(
  rest: REST,
  place: Place,
  message: Message,
  { inReplyTo, key = inReplyTo ?? randomUUID() }: { inReplyTo?: string; key?: string } = {},
): Promise<Posted> {
  const channel = place.thread ?? place.channel;
  const { body, files } = render(message);
  const reference = inReplyTo && { message_id: inReplyTo, fail_if_not_exists: false };
  // Discord posts one message for one nonce, however many attempts reach it within a few minutes.
  const nonce = createHash('sha256').update(key).digest('hex').slice(0, 24);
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

export async function hasPosted(
  rest: REST,
  { channel }: Place,
  buttonId: string,
  since: number,
): Promise<boolean> {
  for (let before: string | undefined; ; ) {
    const query = makeURLSearchParams({ limit: limits.page, before });
    const page = await persistently<APIMessage[]>(() =>
      rest.get(Routes.channelMessages(channel), { query }),
    );
    if (page.some((message) => buttonsOf(message)?.some(({ id }) => id === buttonId))) return true;
    const oldest = page.at(limits.page - 1);
    if (!oldest || Date.parse(oldest.timestamp) < since) return false;
    before = oldest.id;
  }
}

/** Discord refuses a whole message for a file that the bot may not attach. */
export function withAllowedFiles(message: Message, place: Place, servers: Servers): Message {
  const channel = servers.guild(place.server)?.channels.cache.get(place.channel);
  const held = channel?.permissionsFor(channel.client.user.id);
  const isRefused = held?.has(PermissionFlagsBits.AttachFiles) === false;
  return isRefused ? { ...message, blocks: textBlocksOf(message.blocks) } : message;
}
