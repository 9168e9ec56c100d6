import type {
  AckFn,
  BlockButtonAction,
  MessageShortcut,
  RespondArguments,
  RespondFn,
  SlashCommand,
} from '@slack/bolt';
import type { Invocation } from '../../bot/call.js';
import type { Message } from '../../bot/reply.js';
import { slashCommands } from '../../bot/slash-commands.js';
import { retry } from '../../support/retry.js';
import { withTimeout } from '../../support/timeout.js';
import type { Locale } from '../../support/wording.js';
import { attachmentsOf } from '../shared/content.js';
import { QUICK_MS } from '../shared/timing.js';
import { callerAt, type Origin } from './caller.js';
import { typedText } from './markup.js';
import { render } from './render.js';
import type { Session } from './session.js';
import { deliverAttachments } from './uploads.js';

interface Incoming<Body, Acknowledgement = void> {
  readonly body: Body;
  readonly ack: AckFn<Acknowledgement>;
  readonly respond: RespondFn;
}

interface Answered {
  readonly message: Message;
  readonly replaces: boolean;
  readonly locale: Locale;
}

export async function answerCommand(
  { body, ack, respond }: Incoming<SlashCommand, RespondArguments>,
  session: Session,
): Promise<void> {
  const { user_id: user, team_id: server, channel_id: channel, channel_name: channelName } = body;
  const origin = { user, server, channel, channelName };
  const answering = ask(origin, { line: lineOf(body, session) }, session);
  const quick = await withTimeout(QUICK_MS, answering);
  // With a public acknowledgement Slack also posts what was typed, mentions and all.
  const atOnce = quick !== undefined && (quick.message.private || !/<[@!]|@\w/.test(body.text));
  const acknowledged = await sent(ack(atOnce ? response(quick, origin) : undefined));
  const answered = await answering;
  if (!atOnce || !acknowledged) await send(respond, response(answered, origin));
  await attach(answered, origin, respond, session);
}

export async function answerShortcut(
  { body, ack, respond }: Incoming<MessageShortcut>,
  session: Session,
): Promise<void> {
  await sent(ack());
  const origin = originOf(body, body.message.thread_ts, session);
  const values = { text: typedText(body.message.text ?? '') };
  const answered = await ask(origin, { command: body.callback_id, values }, session);
  await send(respond, response(answered, origin));
  await attach(answered, origin, respond, session);
}

export async function answerButton(
  { body, ack, respond }: Incoming<BlockButtonAction>,
  session: Session,
): Promise<void> {
  await sent(ack());
  const { container, message, actions } = body;
  // A message that began a thread is itself in the channel.
  const thread = message?.thread_ts ?? container?.thread_ts;
  const origin = originOf(body, thread === message?.ts ? undefined : thread, session);
  const onPrivateMessage = container?.is_ephemeral === true;
  const answered = await ask(origin, { button: actions[0].value ?? '' }, session, onPrivateMessage);
  // A message can never change who sees it.
  const replace_original =
    answered.replaces && Boolean(answered.message.private) === onPrivateMessage;
  await send(respond, { ...response(answered, origin), replace_original });
  await attach(answered, origin, respond, session);
}

/** An acknowledgement fails if the socket has just dropped. The answer has another way back. */
function sent(acknowledging: Promise<void>): Promise<boolean> {
  return acknowledging.then(
    () => true,
    () => false,
  );
}

function lineOf({ command, text }: SlashCommand, { bot, commandPrefix }: Session): string {
  const name = command.slice(command.startsWith(commandPrefix) ? commandPrefix.length : 1);
  const keepMembers = slashCommands(bot)
    .find((slash) => slash.name === name)
    ?.commands.some(({ options }) => Object.values(options).some(({ type }) => type === 'member'));
  return `${name} ${typedText(text, { keepMembers })}`;
}

function originOf(
  { user, team, channel }: MessageShortcut | BlockButtonAction,
  thread: string | undefined,
  { identity }: Session,
): Origin {
  const server = identity.orgWide ? (team?.id ?? user.team_id) : undefined;
  return {
    user: user.id,
    server: server ?? identity.workspace,
    userServer: user.team_id,
    channel: channel?.id ?? '',
    channelName: channel?.name,
    thread,
  };
}

async function ask(
  origin: Origin,
  invocation: Invocation,
  session: Session,
  onPrivateMessage = false,
): Promise<Answered> {
  const { bot, members } = session;
  const { locale = bot.locale } = await members.profile(origin.user);
  const caller = callerAt(origin, session);
  const answer = bot.answer({ platform: 'slack', caller, locale, invocation, onPrivateMessage });
  return { message: await answer.message, replaces: answer.replaces, locale };
}

function response({ message }: Pick<Answered, 'message'>, { thread }: Origin): RespondArguments {
  return {
    ...render(message),
    response_type: message.private ? 'ephemeral' : 'in_channel',
    replace_original: false,
    thread_ts: thread,
  };
}

async function send(respond: RespondFn, message: RespondArguments): Promise<void> {
  const mayPass = ({ statusCode = 500 }: Error & { statusCode?: number }): boolean =>
    statusCode === 429 || statusCode >= 500;
  await retry(() => respond(message), mayPass);
}

/** Comes after the text, which must stand whatever becomes of a picture or a file. */
async function attach(
  answered: Answered,
  origin: Origin,
  respond: RespondFn,
  { api }: Session,
): Promise<void> {
  const attachments = attachmentsOf(answered.message.blocks);
  if (attachments.length === 0) return;
  const note = await deliverAttachments(
    attachments,
    origin,
    answered.message.private === true,
    api,
  );
  if (note === undefined) return;
  const message: Message = {
    blocks: [{ kind: 'note', text: note[answered.locale] }],
    buttons: [],
    private: true,
  };
  await send(respond, response({ message }, origin));
}
