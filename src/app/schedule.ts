import type { Bot } from '../bot/platform.js';

/** A digest is at most this much later than its minute. */
const CHECK_EVERY_MS = 10_000;

/** Has the bot post what is due, until the returned function is called. That waits for a post in flight. */
export function keepSchedule(bot: Pick<Bot, 'postDigests'>): () => Promise<void> {
  const stopping = new AbortController();
  let posting: Promise<void> | undefined;
  const timer = setInterval(() => {
    posting ??= bot.postDigests(Date.now(), stopping.signal).finally(() => {
      posting = undefined;
    });
  }, CHECK_EVERY_MS).unref();
  return async () => {
    clearInterval(timer);
    stopping.abort();
    await posting;
  };
}
