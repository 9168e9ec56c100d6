import { PermissionFlagsBits as Can } from 'discord.js';
import type { Member, Post, Room } from '../world.js';

const EPOCH = 1_420_070_400_000;
export const snowflake = (time: number) => String(BigInt(time - EPOCH) << 22n);
export const timeOf = (id: string) => Number(BigInt(id) >> 22n) + EPOCH;

export const GUILD = snowflake(1_600_000_000_001);
export const BOT: Member = {
  id: snowflake(1_600_000_000_002),
  name: 'wakachi',
  role: 'member',
  locale: 'en-US',
};
export const BOT_ROLE = snowflake(1_600_000_000_003);

const TALKING =
  Can.ViewChannel | Can.ReadMessageHistory | Can.SendMessages | Can.SendMessagesInThreads;
export const ROLES = {
  everyone: { id: GUILD, permissions: TALKING | Can.Connect },
  bot: { id: BOT_ROLE, permissions: TALKING | Can.AttachFiles, tags: { bot_id: BOT.id } },
  manager: { id: snowflake(1_600_000_000_004), permissions: Can.ManageChannels },
  admin: { id: snowflake(1_600_000_000_005), permissions: Can.ManageChannels | Can.ManageGuild },
};

function ownRole(member: Member) {
  if (member === BOT) return ROLES.bot;
  return member.role === 'member' ? undefined : ROLES[member.role];
}

const isRole = (id: string) => Object.values(ROLES).some((role) => role.id === id);

function deniedTo(id: string, channel: Room) {
  return (
    (channel.denied?.[id] ?? 0n) | (id === BOT.id && channel.closedToBot ? Can.ViewChannel : 0n)
  );
}

/** Whoever a test puts in a private channel is taken to be allowed there. */
export function permissionsOf(member: Member, room: Room) {
  const granted = ROLES.everyone.permissions | (ownRole(member)?.permissions ?? 0n);
  const channel = room.parent ?? room;
  return granted & ~deniedTo(member.id, channel) & ~deniedTo(ownRole(member)?.id ?? '', channel);
}

export const botSees = (room: Room) =>
  !room.closedToBot && (permissionsOf(BOT, room) & Can.ViewChannel) !== 0n;

export const user = ({ id, name }: Member) => ({
  id,
  username: name,
  discriminator: '0',
  bot: id === BOT.id,
});

export const guildMember = (member: Member) => ({
  user: user(member),
  roles: [ownRole(member)?.id].filter(Boolean),
  joined_at: '2024-01-01T00:00:00Z',
  flags: 0,
});

export const serverOf = (room: Room) => (room.parent ?? room).server ?? GUILD;

export function channel(room: Room) {
  const common = { id: room.id, guild_id: serverOf(room), name: `room-${room.id}` };
  if (room.kind === 'direct') return { id: room.id, type: 1, recipients: [] };
  if (room.parent) {
    const archive_timestamp = new Date(timeOf(room.id)).toISOString();
    const thread_metadata = {
      archived: !!room.archived,
      archive_timestamp,
      auto_archive_duration: 1440,
    };
    return { ...common, type: room.private ? 12 : 11, parent_id: room.parent.id, thread_metadata };
  }
  const overwrite = (id: string, type: number, allow: bigint, deny: bigint) => ({
    id,
    type,
    allow: String(allow & ~deny),
    deny: String(deny),
  });
  const ids = new Set([BOT.id, ...Object.keys(room.denied ?? {})]);
  return {
    ...common,
    type: { channel: 0, thread: 0, voice: 2, forum: 15, category: 4 }[room.kind],
    parent_id: room.category?.id,
    nsfw: !!room.nsfw,
    bitrate: room.kind === 'voice' ? 64_000 : undefined,
    ...(botSees(room) ? { flags: 0 } : { name: '___hidden___', flags: 1 << 17 }),
    permission_overwrites: [
      overwrite(serverOf(room), 0, 0n, room.private ? Can.ViewChannel : 0n),
      ...[...ids].map((id) =>
        overwrite(id, isRole(id) ? 0 : 1, room.private ? Can.ViewChannel : 0n, deniedTo(id, room)),
      ),
    ],
  };
}

/** Nothing here is of use to the bot, but Discord sends it for every server. */
function furniture(server: string, kind: number, count: number, traits: object) {
  return Array.from({ length: count }, (_, at) => ({
    id: String(BigInt(server) + BigInt(1000 * kind + at)),
    name: `item${kind}_${server.slice(-4)}_${at}`,
    ...traits,
  }));
}

export function guild(rooms: Room[], id = GUILD) {
  const present = rooms.filter((room) => !room.deleted && room.kind !== 'direct');
  const roles = { ...ROLES, everyone: { ...ROLES.everyone, id } };
  return {
    id,
    name: 'Stand-in',
    owner_id: '1',
    unavailable: false,
    emojis: furniture(id, 1, 40, { roles: [], require_colons: true, available: true }),
    stickers: furniture(id, 2, 5, { tags: 'cat', type: 2, format_type: 1, guild_id: id }),
    roles: [
      ...Object.entries(roles).map(([name, role]) => ({
        ...role,
        name,
        permissions: String(role.permissions),
      })),
      ...furniture(id, 3, 10, { permissions: '0' }),
    ],
    members: [guildMember(BOT)],
    channels: present.filter((room) => !room.parent).map(channel),
    threads: present.filter((room) => room.parent && !room.archived && botSees(room)).map(channel),
  };
}

export function message(post: Post, withContent: boolean) {
  const { kind, text, replyTo, editedAt } = post;
  const mentionsBot = text.includes(`<@${BOT.id}>`);
  return {
    id: snowflake(post.time),
    channel_id: post.room.id,
    type: kind === 'system' ? 18 : replyTo ? 19 : 0,
    author: { ...user(post.author), bot: kind === 'bot' },
    content: (withContent || mentionsBot) && kind !== 'forward' ? text : '',
    timestamp: new Date(post.time).toISOString(),
    edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
    mentions: mentionsBot ? [user(BOT)] : [],
    mention_roles: text.includes(`<@&${BOT_ROLE}>`) ? [BOT_ROLE] : [],
    components: (post.shown?.raw as { components?: unknown })?.components,
    attachments: [],
    embeds: [],
    flags: 0,
    webhook_id: kind === 'webhook' ? '1' : undefined,
    ...(replyTo && {
      referenced_message: { id: replyTo.id, channel_id: post.room.id, author: user(BOT) },
    }),
    ...(kind === 'forward' && {
      message_reference: { type: 1, channel_id: post.room.id, message_id: '1' },
      message_snapshots: [{ message: { content: text, attachments: [], embeds: [] } }],
    }),
  };
}
