import { LRUCache } from 'lru-cache';
import type { Message } from '../../bot/reply.js';
import { limits } from './limits.js';
import { readableText } from './mentions.js';
import { chatMessage, type SlackMessage } from './messages.js';
import { inBestForm, post } from './post.js';
import type { Session } from './session.js';

/** Slack may deliver an event again, and one message gets one reply. */
const answered = new LRUCache<string, true>({ max: 10_000 });

/** Fills a member's Home tab with every command, in their language. */
export async function publishHome(user: string, { bot, members, api }: Session): Promise<void> {
  const { locale } = await members.profile(user);
  const home: Message = { blocks: bot.guide('slack', locale).everything(), buttons: [] };
  await inBestForm(api, home, (client, { blocks }) =>
    client.views.publish({
      user_id: user,
      view: { type: 'home', blocks: blocks.slice(0, limits.homeBlocks) },
    }),
  );
}

/** Answers a direct message with help. Nothing of it is learned. */
export async function answerDirect(
  event: SlackMessage & { channel: string },
  server: string,
  session: Session,
): Promise<void> {
  const { bot, members, api, identity } = session;
  const message = chatMessage(event, server, event.channel, session.identity.user);
  // The files that the bot sends here come back as its own messages.
  if (message === undefined || message.author === identity.user) return;
  const key = `${message.channel}/${message.id}`;
  if (answered.has(key)) return;
  answered.set(key, true);
  const { locale = bot.locale } = await members.profile(message.author);
  const origin = { user: message.author, server, channel: message.channel };
  const text = await readableText(message.text ?? '', { origin, locale }, session);
  await post(api, message, bot.greet('slack', text, locale));
}
