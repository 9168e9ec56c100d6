import type { Locale } from '../../support/wording.js';
import { lookUpNames } from '../shared/names.js';
import { typedText } from './markup.js';
import type { Session } from './session.js';

/** A text as its writer saw it. Slack sends a member's handle, or no name at all. */
export async function readableText(
  text: string,
  locale: Locale,
  { api, members }: Session,
  memberOptions: readonly string[] = [],
): Promise<string> {
  const ids = [...text.matchAll(/<@(\w+)[|>]|<#(\w+)\|?>/g)].map(([, user, room]) => user ?? room);
  const names = await lookUpNames(ids, async (id) => {
    if (/^[UW]/.test(id)) return (await members.profile(id)).name;
    const { channel } = await api.once((client) => client.conversations.info({ channel: id }));
    // The answer may be public, so it gives away no private channel's name.
    return channel?.is_private ? undefined : channel?.name;
  });
  return typedText(text, { names, locale, memberOptions });
}
