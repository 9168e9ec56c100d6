import type { SlackEvent } from '@slack/web-api';
import type { ChatEvent } from '../../history/source.js';
import { answerDirect, publishHome } from './app-home.js';
import { callerAt } from './caller.js';
import { chatMessage, millisecondsOf, type SlackMessage } from './messages.js';
import { post } from './post.js';
import type { Session } from './session.js';

interface MessageEvent extends SlackMessage {
  readonly channel: string;
  readonly channel_type?: string;
  readonly deleted_ts?: string;
  readonly message?: SlackMessage;
  readonly previous_message?: SlackMessage;
}

export interface Envelope {
  readonly event: SlackEvent;
  readonly is_ext_shared_channel?: boolean;
  readonly isRetry: boolean;
}

/** Tells the bot what an event means. `server` is where the bot is installed, not the author's. */
export async function followEvent(
  envelope: Envelope,
  server: string,
  session: Session,
): Promise<void> {
  const { listener, access, identity } = session;
  const { event } = envelope;
  if (event.type === 'app_home_opened' && event.tab === 'home')
    return publishHome(event.user, session);
  if (event.type === 'message') return followMessage(event, envelope, server, session);
  const change = changeOf(event, server, identity.user);
  if (change === undefined) return;
  access.forget('channel' in change ? change.channel : undefined);
  await listener.observe(change);
}

function changeOf(event: SlackEvent, server: string, self: string): ChatEvent | undefined {
  switch (event.type) {
    case 'channel_deleted':
    case 'group_deleted':
      return { kind: 'channel-deleted', channel: event.channel };
    case 'channel_shared':
      return { kind: 'channel-shared', channel: event.channel };
    case 'channel_id_changed':
      return { kind: 'channel-moved', from: event.old_channel_id, to: event.new_channel_id };
    case 'channel_left':
    case 'group_left':
    case 'channel_unshared':
      return { kind: 'access-changed', server, channel: event.channel };
    case 'member_joined_channel':
      if (event.user !== self) return undefined;
      return { kind: 'access-changed', server, channel: event.channel, missed: true };
    case 'tokens_revoked':
      return event.tokens.bot?.includes(self) ? { kind: 'server-revoked', server } : undefined;
    case 'app_uninstalled':
      return { kind: 'server-revoked', server };
    default:
      return undefined;
  }
}

async function followMessage(
  event: MessageEvent,
  { is_ext_shared_channel: isShared, isRetry }: Envelope,
  server: string,
  session: Session,
): Promise<void> {
  const { listener, access } = session;
  const { channel, message: changed } = event;
  if (event.channel_type === 'im') return answerDirect(event, server, session);
  if (event.channel_type === 'mpim') return;
  // A deleted message that has replies is changed into a tombstone.
  const deleted = changed?.subtype === 'tombstone' ? changed.ts : event.deleted_ts;
  if (deleted)
    return listener.observe({ kind: 'messages-deleted', within: channel, ids: [deleted] });
  if (isShared) {
    access.forget(channel);
    return listener.observe({ kind: 'channel-shared', channel });
  }
  // Text from before a gap's end may have been deleted in the gap. The check reads it if it was not.
  if (isRetry && millisecondsOf(event.ts ?? '0') < session.connectedAt) return;
  if (event.subtype !== 'message_changed') return followNewMessage(event, server, session);

  // A link preview or a new reply changes a message too.
  if (changed === undefined || changed.text === event.previous_message?.text) return;
  const message = chatMessage(changed, server, channel, session.identity.user);
  if (message === undefined) return;
  const editedAt = message.editedAt ?? millisecondsOf(event.ts ?? message.id);
  await listener.observe({ kind: 'message', message: { ...message, editedAt } });
}

async function followNewMessage(
  event: MessageEvent,
  server: string,
  session: Session,
): Promise<void> {
  const { listener, identity, api } = session;
  const message = chatMessage(event, server, event.channel, identity.user);
  if (message === undefined) return;
  const caller = callerAt({ ...message, user: message.author }, session);
  const reply = await listener.hear(message, caller);
  if (reply) await post(api, message, reply);
}
