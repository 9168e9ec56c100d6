import type { Member, Post, Room } from '../world.js';

export const TEAM = 'T0000000001';
export const OTHER_TEAM = 'T0000000002';
export const BOT: Member = { id: 'U0000000BOT', name: 'wakachi', role: 'member', locale: 'en-US' };

export const tsOf = (time: number) => `${(time / 1000).toFixed(3)}000`;
export const timeOf = (ts: string) => Math.round(Number(ts) * 1000);
export const teamOf = (member: Member) => (member.outsider ? OTHER_TEAM : TEAM);

/** Slack has no room for a thread: it is a channel and a timestamp. */
export const channelOf = (room: Room) => room.parent ?? room;
export const threadOf = (room: Room) => (room.parent ? room.id : undefined);
export const botIsIn = (room: Room) => !channelOf(room).closedToBot && room.kind !== 'direct';

const KINDS = {
  bot: { bot_id: 'B0000000002' },
  webhook: { subtype: 'bot_message', bot_id: 'B0000000003', user: undefined },
  system: { subtype: 'channel_topic' },
};

export function message(post: Post) {
  const { kind, text, room, thread, editedAt } = post;
  const ts = tsOf(post.time);
  const replies = thread?.posts.length && { thread_ts: ts, reply_count: thread.posts.length };
  if (post.tombstone) {
    return {
      type: 'message',
      subtype: 'tombstone',
      user: 'USLACKBOT',
      text: 'This message was deleted.',
      ts,
      ...replies,
    };
  }
  return {
    type: 'message',
    ts,
    user: post.author.id,
    team: teamOf(post.author),
    text,
    blocks: (post.shown?.raw as { blocks?: unknown })?.blocks,
    thread_ts: post.replyTo?.id ?? threadOf(room),
    parent_user_id: post.replyTo && BOT.id,
    edited: editedAt && { user: post.author.id, ts: tsOf(editedAt) },
    ...replies,
    ...(kind === 'forward'
      ? { text: '', attachments: [{ is_share: true, text }] }
      : kind && KINDS[kind]),
  };
}

/** What Slack makes of what a member types, with `should_escape` on. */
export function escapeTyped(text: string, members: Member[]) {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/https?:\/\/[!-~]+/g, '<$&>')
    .replace(/@(\w+)/g, (typed, name) => {
      if (['channel', 'here', 'everyone'].includes(name)) return `<!${name}>`;
      const member = members.find((candidate) => candidate.name === name);
      return member ? `<@${member.id}|${name}>` : typed;
    });
}
