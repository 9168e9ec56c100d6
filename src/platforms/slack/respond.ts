import type { RespondArguments, RespondFn } from '@slack/bolt';
import { retry } from '../../support/retry.js';
import type { Origin } from './caller.js';
import { FORMS, type Form, render, type SlackReply } from './render.js';

type Failure = Error & { statusCode?: number };

export function response(reply: SlackReply, { thread }: Origin, form?: Form): RespondArguments {
  return {
    ...render(reply, form),
    response_type: reply.private ? 'ephemeral' : 'in_channel',
    replace_original: false,
    thread_ts: thread,
  };
}

/** Answers by the response address, in the richest form that Slack takes. */
export async function sendReply(
  respond: RespondFn,
  reply: SlackReply,
  origin: Origin,
  replace_original = false,
): Promise<void> {
  let at = 0;
  const mayPass = ({ statusCode }: Failure): boolean => {
    if (statusCode === undefined || statusCode === 429) return true;
    // Slack also answers 500 to blocks that it cannot take, so a fault is retried in the plain form.
    at = statusCode >= 500 ? Math.max(at, 1) : at + 1;
    return at < FORMS.length;
  };
  await retry(() => respond({ ...response(reply, origin, FORMS[at]), replace_original }), mayPass);
}

export async function sendAsItIs(respond: RespondFn, message: RespondArguments): Promise<void> {
  const mayPass = ({ statusCode = 500 }: Failure): boolean =>
    statusCode === 429 || statusCode >= 500;
  await retry(() => respond(message), mayPass);
}
