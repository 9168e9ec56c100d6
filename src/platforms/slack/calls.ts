import type {
  AckFn,
  BlockButtonAction,
  MessageShortcut,
  RespondArguments,
  RespondFn,
  SlashCommand,
} from '@slack/bolt';
import type { Call, Invocation } from '../../bot/call.js';
import { typedOptions } from '../../bot/values.js';
import { clip } from '../../support/strings.js';
import { withTimeout } from '../../support/timeout.js';
import type { Locale } from '../../support/wording.js';
import { attachmentsOf } from '../shared/content.js';
import { QUICK_MS } from '../shared/timing.js';
import { callerAt, type Origin } from './caller.js';
import { type Reader, readableText, withoutChannelNames } from './mentions.js';
import { buttonsOf, bylineOf, changePressed } from './pressed-message.js';
import type { SlackReply } from './render.js';
import { response, sendReply } from './respond.js';
import type { Session } from './session.js';
import { deliverAttachments } from './uploads.js';
import { askedBy } from './wording.js';

const MAX_NAME_LENGTH = 80;

interface Incoming<Body, Acknowledgement = void> {
  readonly body: Body;
  readonly ack: AckFn<Acknowledgement>;
  readonly respond: RespondFn;
}

interface Answered {
  readonly message: SlackReply;
  readonly replaces: boolean;
  readonly locale: Locale;
}

export async function answerCommand(
  { body, ack, respond }: Incoming<SlashCommand, RespondArguments>,
  session: Session,
): Promise<void> {
  const { user_id: user, team_id: server, channel_id: channel, channel_name: channelName } = body;
  const origin = { user, server, channel, channelName, userName: body.user_name };
  const answering = ask(origin, (locale) => lineOf(body, { origin, locale }, session), session);
  const quick = await withTimeout(QUICK_MS, answering);
  const atOnce = quick !== undefined && mayAcknowledgeWith(quick.message, body.text);
  const acknowledged = await sent(ack(atOnce ? response(quick.message, origin) : undefined));
  const answered = await answering;
  const send = (reply = answered.message): Promise<void> => sendReply(respond, reply, origin);
  if (answered.message.sendNotice) {
    const failure = await answered.message.sendNotice(send);
    if (failure) await send(failure);
  } else if (!atOnce || !acknowledged) await send();
  await attach(answered, origin, respond, session);
}

export async function answerShortcut(
  { body, ack, respond }: Incoming<MessageShortcut>,
  session: Session,
): Promise<void> {
  await sent(ack());
  const origin = originOf(body, body.message.thread_ts, session);
  const invocation = async (locale: Locale): Promise<Invocation> => ({
    command: body.callback_id,
    values: {
      text: await readableText(
        withoutChannelNames(body.message.text ?? ''),
        { origin, locale },
        session,
      ),
    },
  });
  const answered = await ask(origin, invocation, session);
  await sendReply(respond, answered.message, origin);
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
  const button = actions[0].value ?? '';
  const buttons = buttonsOf(message);
  // The value comes from the member's client, and the message from Slack.
  if (buttons && !buttons.some(({ id }) => id === button)) return;
  const answered = await ask(origin, async () => ({ button }), session, {
    onPrivateMessage,
    buttons,
  });
  if (answered.message.change)
    return changePressed(message, answered.message, respond, session.api);
  // A message can never change who sees it.
  const inPlace = answered.replaces && Boolean(answered.message.private) === onPrivateMessage;
  // Another view or page is still the answer to whoever asked, and their text is not the presser's.
  const byline = (inPlace && bylineOf(message)) || answered.message.byline;
  await sendReply(respond, { ...answered.message, byline }, origin, inPlace);
  await attach(answered, origin, respond, session);
}

/** An acknowledgement fails if the socket has just dropped. The answer has another way back. */
function sent(acknowledging: Promise<void>): Promise<boolean> {
  return acknowledging.then(
    () => true,
    () => false,
  );
}

function mayAcknowledgeWith(message: SlackReply, typed: string): boolean {
  // Nothing tells us if an acknowledgement is refused, as one with a table may be.
  if (message.sendNotice || message.blocks.some(({ kind }) => kind === 'table')) return false;
  // With a public acknowledgement Slack also posts what was typed, mentions and all.
  return message.private || !/<[@!]|@\w/.test(typed);
}

async function lineOf(
  { command, text }: SlashCommand,
  reader: Reader,
  session: Session,
): Promise<Invocation> {
  const { bot, commandPrefix } = session;
  const name = command.slice(command.startsWith(commandPrefix) ? commandPrefix.length : 1);
  const memberOptions = bot.commands
    .filter((candidate) => candidate.name.split(' ')[0] === name)
    .flatMap((candidate) => typedOptions(candidate))
    .flatMap(([option, { type, japaneseName }]) =>
      type === 'member' ? [option, japaneseName] : [],
    );
  return { line: `${name} ${await readableText(text, reader, session, memberOptions)}` };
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
    userName: user.name,
    channel: channel?.id ?? '',
    channelName: channel?.name,
    thread,
  };
}

async function ask(
  origin: Origin,
  invocationIn: (locale: Locale) => Promise<Invocation>,
  session: Session,
  pressed: Pick<Call, 'onPrivateMessage' | 'buttons'> = { onPrivateMessage: false },
): Promise<Answered> {
  const { bot, members } = session;
  const { locale = bot.locale, name = origin.userName ?? origin.user } = await members.profile(
    origin.user,
  );
  const caller = callerAt(origin, session);
  const invocation = await invocationIn(locale);
  const answer = bot.answer({ platform: 'slack', caller, locale, invocation, ...pressed });
  const message = await answer.message;
  const isSeenByOthers = !message.private && !origin.channel.startsWith('D');
  const byline = isSeenByOthers ? askedBy(clip(name, MAX_NAME_LENGTH))[locale] : undefined;
  return { message: { ...message, byline }, replaces: answer.replaces, locale };
}

/** Comes after the text, which must stand whatever becomes of a picture or a file. */
async function attach(
  { message, locale }: Answered,
  origin: Origin,
  respond: RespondFn,
  { api }: Session,
): Promise<void> {
  if (attachmentsOf(message.blocks).length === 0) return;
  const note = await deliverAttachments(message, origin, api);
  if (note === undefined) return;
  const blocks = [{ kind: 'note', text: note[locale] } as const];
  await sendReply(respond, { blocks, buttons: [], private: true }, origin);
}
