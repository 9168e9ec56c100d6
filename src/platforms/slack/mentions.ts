import type { NamedChannel } from '../../history/directory.js';
import type { Locale } from '../../support/wording.js';
import { lookUpNames } from '../shared/names.js';
import type { Origin } from './caller.js';
import { typedText } from './markup.js';
import type { Session } from './session.js';

export interface Reader {
  readonly origin: Origin;
  readonly locale: Locale;
}

/** A text as its writer saw it. Slack sends a member's handle, or no name at all. */
export async function readableText(
  text: string,
  { origin, locale }: Reader,
  session: Session,
  memberOptions: readonly string[] = [],
): Promise<string> {
  const ids = [...text.matchAll(/<@(\w+)[|>]|<#(\w+)\|?>/g)].map(([, user, room]) => user ?? room);
  const names = await lookUpNames(ids, async (id) =>
    /^[UW]/.test(id) ? (await session.members.profile(id)).name : channelName(id, origin, session),
  );
  return typedText(text, { names, locale, memberOptions });
}

/** A message may hold the name of a channel that Slack hides from some who read it. */
export function withoutChannelNames(text: string): string {
  return text.replace(/<(#\w+)\|[^<>]*>/g, '<$1>');
}

/** Undefined unless everyone who will see the answer can see that channel, guests included. */
async function channelName(
  id: string,
  { server, channel, user }: Origin,
  { api, directory }: Session,
): Promise<string | undefined> {
  const room = { server, channel };
  if (channel.startsWith('D')) return (await directory.visibleTo(user, room, [id]))[0]?.name;
  const { channel: found } = await api.once((client) => client.conversations.info({ channel: id }));
  if (id === channel) return found?.name;
  if (!found?.name || found.is_private) return undefined;
  const named: NamedChannel = { id, name: found.name };
  return (await directory.readableFrom(room, [named]))[0]?.name;
}
