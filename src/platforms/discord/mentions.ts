import type { APIInteraction, GuildChannel } from 'discord.js';
import type { Caller } from '../../bot/call.js';
import type { Locale } from '../../support/wording.js';
import { lookUpNames } from '../shared/names.js';
import { unnamed } from '../shared/wording.js';
import { isPublic } from './permissions.js';
import type { Session } from './session.js';

const TOKEN = /<(@&|@!?|#|t:)(-?\d{1,20})(?::([a-zA-Z]))?>|<(\/[^<>:\n]{1,100}):\d{1,20}>/g;

interface Reader {
  readonly interaction: APIInteraction;
  readonly caller: Caller;
  readonly locale: Locale;
}

/** A text as its writer saw it: `@hanako` for `<@7966…>`. Custom emoji stay, to be shown. */
export async function readableText(
  text: string,
  { interaction, caller, locale }: Reader,
  { servers }: Session,
): Promise<string> {
  const tokens = [...text.matchAll(TOKEN)];
  if (tokens.length === 0) return text;
  const ids = tokens.filter(([, sign]) => sign === '@' || sign === '@!').map(([, , id]) => id);
  const members = await lookUpNames(ids, (id) => caller.nameOf(id));
  const { data, guild_id: server } = interaction;
  const guild = server === undefined ? undefined : servers.guild(server);
  const resolved = data && 'resolved' in data ? data.resolved : undefined;
  const roles = resolved && 'roles' in resolved ? resolved.roles : undefined;

  // A voice channel may have guests, who can see no other channel.
  const mayHaveGuests = guild?.channels.cache.get(interaction.channel?.id ?? '')?.isVoiceBased();
  /** The answer may be public, so it names no channel that is hidden from a reader. */
  const channelName = (id: string): string | undefined => {
    const channel = guild?.channels.cache.get(id);
    const isOpen = channel && !channel.isThread() && isPublic(channel as GuildChannel);
    return (isOpen && !mayHaveGuests) || id === interaction.channel?.id ? channel?.name : undefined;
  };
  return text.replace(TOKEN, (token, sign, id, style, command) => {
    if (command) return command;
    if (sign === 't:') return timeText(Number(id) * 1000, style, locale) ?? token;
    if (sign === '#') return `#${channelName(id) ?? unnamed.channel[locale]}`;
    if (sign !== '@&') return `@${members.get(id) ?? unnamed.member[locale]}`;
    const role = roles?.[id] ?? guild?.roles.cache.get(id);
    return `@${role?.name.replace(/^@/, '') ?? unnamed.role[locale]}`;
  });
}

/** In the host's time zone, since Discord does not tell the member's. */
function timeText(time: number, style: string | undefined, locale: Locale): string | undefined {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return undefined;
  return date.toLocaleString(locale, {
    dateStyle: style === 't' || style === 'T' ? undefined : 'long',
    timeStyle: style === 'd' || style === 'D' ? undefined : 'short',
  });
}
