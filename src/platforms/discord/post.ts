import { randomBytes } from 'node:crypto';
import { type APIMessage, type REST, Routes } from 'discord.js';
import type { Posted } from '../../bot/platform.js';
import type { Message } from '../../bot/reply.js';
import type { Place } from '../../history/source.js';
import { render } from './render.js';
import { persistently } from './rest.js';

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
