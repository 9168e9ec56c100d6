import { isFromMember } from '../../history/slack-message.js';
import type { ChatMessage } from '../../history/source.js';

/** What we read of a message, live or from history. The SDK's types lack tombstones. */
export interface SlackMessage {
  readonly ts?: string;
  readonly subtype?: string;
  readonly user?: string;
  /** The author's workspace. */
  readonly team?: string;
  readonly bot_id?: string;
  readonly text?: string;
  readonly thread_ts?: string;
  readonly parent_user_id?: string;
  readonly reply_count?: number;
  readonly edited?: { readonly ts?: string };
}

export function millisecondsOf(ts: string): number {
  return Math.round(Number(ts) * 1000);
}

/** Undefined unless these are a member's own words. `self` is the bot's id. */
export function chatMessage(
  message: SlackMessage,
  server: string,
  channel: string,
  self: string,
): ChatMessage | undefined {
  const { ts, user, text, thread_ts, edited } = message;
  if (!ts || !user || !isFromMember(message)) return undefined;
  return {
    server,
    channel,
    // The message that began a thread is itself in the channel.
    thread: thread_ts === ts ? undefined : thread_ts,
    id: ts,
    author: user,
    text,
    markup: 'slack',
    time: millisecondsOf(ts),
    editedAt: edited?.ts ? millisecondsOf(edited.ts) : undefined,
    addressed: addressesBot(message, self),
  };
}

function addressesBot({ text = '', parent_user_id }: SlackMessage, self: string): boolean {
  const mentioned = [...text.matchAll(/<@(\w+)/g)].map(([, member]) => member);
  // Under a message of the bot's, members may also be talking to each other.
  return mentioned.length === 0 ? parent_user_id === self : mentioned.includes(self);
}
