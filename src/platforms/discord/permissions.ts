import { ChannelFlags, type GuildChannel, PermissionFlagsBits } from 'discord.js';
import type { Obstacle } from '../../history/source.js';

/** All that the invite link asks for, under the names that Discord's settings show. */
export const botPermissions = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Read Message History': PermissionFlagsBits.ReadMessageHistory,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
  'Attach Files': PermissionFlagsBits.AttachFiles,
} as const;

type PermissionName = keyof typeof botPermissions;
export const permissionNames = Object.keys(botPermissions) as PermissionName[];

/** Reading a voice channel's text takes Connect too. */
type NeededName = PermissionName | 'Connect';

const JAPANESE_NAMES: Record<NeededName, string> = {
  'View Channel': 'チャンネルを見る',
  'Read Message History': 'メッセージ履歴を読む',
  'Send Messages': 'メッセージを送信',
  'Send Messages in Threads': 'スレッドでメッセージを送信',
  'Attach Files': 'ファイルを添付',
  Connect: '接続',
};

export function japanesePermissions(names: readonly PermissionName[]): string {
  return names.map((name) => `「${JAPANESE_NAMES[name]}」`).join('');
}

export function lacking(permission: NeededName): Obstacle {
  return { kind: 'missing-permission', permission, japaneseName: JAPANESE_NAMES[permission] };
}

const READING = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.ReadMessageHistory;

/** What keeps the bot from reading a channel. Discord itself would just return no messages. */
export function missingToRead(channel: GuildChannel): NeededName | undefined {
  const held = channel.permissionsFor(channel.client.user.id);
  if (channel.flags?.has(ChannelFlags.ChannelObfuscated)) return 'View Channel';
  for (const name of ['View Channel', 'Read Message History'] as const) {
    if (!held?.has(botPermissions[name])) return name;
  }
  if (channel.isVoiceBased() && !held?.has(PermissionFlagsBits.Connect)) return 'Connect';
  return undefined;
}

/** Asked first, since Discord bans an address that is refused too often. */
export function maySend(channel: GuildChannel, inThread: boolean): boolean {
  const needed = botPermissions[inThread ? 'Send Messages in Threads' : 'Send Messages'];
  return channel.permissionsFor(channel.client.user.id)?.has(needed) ?? false;
}

/** Everyone may read it, with no exception for a role, a member or an age. */
export function isPublic(channel: GuildChannel): boolean {
  const needed = READING | (channel.isVoiceBased() ? PermissionFlagsBits.Connect : 0n);
  return (
    channel.permissionsFor(channel.guild.roles.everyone).has(needed) &&
    !channel.permissionOverwrites.cache.some(({ deny }) => deny.any(needed, false)) &&
    !('nsfw' in channel && channel.nsfw)
  );
}
