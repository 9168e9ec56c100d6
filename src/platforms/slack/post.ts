import type { Posted } from '../../bot/platform.js';
import type { Message } from '../../bot/reply.js';
import type { Place } from '../../history/source.js';
import type { Api } from './api.js';
import { render } from './render.js';

/** Posts an ordinary message, which outlives the thirty minutes of a response address. */
export async function post(
  api: Api,
  { channel, thread }: Place,
  message: Message,
): Promise<Posted> {
  const { ts = '' } = await api.call((client) =>
    client.chat.postMessage({ channel, thread_ts: thread, ...render(message) }),
  );
  return {
    async edit(edited) {
      const { text, blocks } = render(edited);
      await api.call((client) => client.chat.update({ channel, ts, text, blocks }));
    },
  };
}
