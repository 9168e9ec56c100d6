import type { Caller } from '../../bot/call.js';
import type { Bot } from '../../bot/platform.js';
import type { Message } from '../../bot/reply.js';
import type { ChatEvent, ChatMessage } from '../../history/source.js';
import { recentKeys } from '../../support/recent-keys.js';

/** Several minutes of a very busy bot, which is as long as a platform takes to deliver again. */
const REMEMBERED_MESSAGES = 100_000;
const REMEMBERED_WITHDRAWALS = 10_000;

/** Tells the bot what happens on one platform. */
export class Listener {
  private readonly heard = recentKeys(REMEMBERED_MESSAGES);
  /** Edited or deleted, perhaps before the message itself has arrived. */
  private readonly withdrawn = recentKeys(REMEMBERED_WITHDRAWALS);

  constructor(
    private readonly bot: Bot,
    private readonly platform: string,
  ) {}

  observe(event: ChatEvent): Promise<void> {
    if (event.kind === 'messages-deleted') {
      for (const id of event.ids) this.withdrawn.set(`${event.within}/${id}`, true);
    } else if (event.kind === 'message' && event.message.editedAt !== undefined) {
      this.withdrawn.set(`${event.message.channel}/${event.message.id}`, true);
    }
    return this.bot.observe(this.platform, event);
  }

  /** Passes on a new message and returns the bot's reply. A repeated delivery gets no second reply. */
  async hear(message: ChatMessage, caller: Caller): Promise<Message | undefined> {
    const key = `${message.channel}/${message.id}`;
    const repeated = this.heard.has(key);
    this.heard.set(key, true);
    await this.observe({ kind: 'message', message });
    if (repeated) return undefined;
    const reply = await this.bot.chat({ platform: this.platform, message, caller });
    // A reply may take seconds, and must not quote what a moderator has removed meanwhile.
    const isWithdrawn = [key, `${message.thread}/${message.id}`].some((it) =>
      this.withdrawn.has(it),
    );
    if (isWithdrawn && !message.addressed) return undefined;
    // Only a command can be answered to one member alone.
    return reply?.private ? undefined : reply;
  }
}
