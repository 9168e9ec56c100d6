import type { WebClient } from '@slack/web-api';
import type { Posted } from '../../bot/platform.js';
import type { Message } from '../../bot/reply.js';
import type { Place } from '../../history/source.js';
import { attachmentsOf } from '../shared/content.js';
import { type Api, refusedWith } from './api.js';
import { limits } from './limits.js';
import { buttonsOf } from './pressed-message.js';
import { FORMS, type Rendered, render } from './render.js';
import { shareInChannel } from './uploads.js';

const REFUSED_BLOCKS = [
  'invalid_blocks',
  'invalid_blocks_format',
  'invalid_attachments',
  'invalid_arguments',
  'msg_blocks_too_long',
];

/** Posts an ordinary message, which outlives the thirty minutes of a response address. */
export async function post(
  api: Api,
  { channel, thread }: Pick<Place, 'channel' | 'thread'>,
  message: Message,
  key?: string,
): Promise<Posted> {
  const { ts = '' } = await inBestForm(
    api,
    message,
    (client, rendered) => client.chat.postMessage({ channel, thread_ts: thread, ...rendered }),
    // Slack cannot tell a repeated request from a new one.
    key === undefined ? 'call' : 'once',
  );
  if (attachmentsOf(message.blocks).length > 0)
    await shareInChannel(message, { channel, thread }, api);
  return {
    async edit(edited) {
      await inBestForm(api, edited, (client, { text, blocks }) =>
        client.chat.update({ channel, ts, text, blocks }),
      );
    },
  };
}

export async function hasPosted(
  api: Api,
  { channel }: Place,
  buttonId: string,
  since: number,
): Promise<boolean> {
  const request = { channel, oldest: (since / 1000).toFixed(6), limit: limits.page };
  let cursor: string | undefined;
  do {
    const page = await api.call((client) => client.conversations.history({ ...request, cursor }));
    const buttons = (page.messages ?? []).flatMap((message) => buttonsOf(message) ?? []);
    if (buttons.some(({ id }) => id === buttonId)) return true;
    cursor = page.response_metadata?.next_cursor;
  } while (cursor);
  return false;
}

/** Sends a message through the Web API, in the richest form that Slack takes. */
export async function inBestForm<Result>(
  api: Api,
  message: Message,
  send: (client: WebClient, rendered: Rendered) => Promise<Result>,
  method: 'call' | 'once' = 'call',
): Promise<Result> {
  for (let at = 0; ; at++) {
    try {
      return await api[method]((client) => send(client, render(message, FORMS[at])));
    } catch (error) {
      if (at + 1 === FORMS.length || !refusedWith(error, ...REFUSED_BLOCKS)) throw error;
    }
  }
}
