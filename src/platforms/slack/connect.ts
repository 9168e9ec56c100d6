import { App, type BlockButtonAction, type MessageShortcut, type Receiver } from '@slack/bolt';
import type { Logger } from 'pino';
import type { Bot, Connection } from '../../bot/platform.js';
import type { ChatEvent } from '../../history/source.js';
import { Tasks } from '../../support/tasks.js';
import { keepTrying } from '../shared/keep-trying.js';
import { Listener } from '../shared/listener.js';
import { ObstacleCache } from '../shared/obstacle-cache.js';
import { Api, clientOptions, DEAD_TOKEN, type Refusal, silentLogger } from './api.js';
import { answerButton, answerCommand, answerShortcut } from './calls.js';
import { SlackDirectory } from './directory.js';
import { followEvent } from './events.js';
import { SlackHistory } from './history.js';
import { Members } from './members.js';
import { hasPosted, post } from './post.js';
import { capacity } from './render.js';
import type { Session } from './session.js';
import type { Settings } from './settings.js';
import { BadToken, type Identity, identify } from './tokens.js';
import { createTransport } from './transport.js';

const REVOKED = ['account_inactive', 'token_revoked'];

export async function connect(settings: Settings, bot: Bot, log: Logger): Promise<Connection> {
  const closing = new AbortController();
  const { signal } = closing;
  const tasks = new Tasks(log);
  const listener = new Listener(bot, 'slack');
  let session: Session | undefined;
  const report = (event: ChatEvent): void => {
    if (session && event.kind === 'connected') session.connectedAt = Date.now();
    void listener.observe(event);
  };
  const transport = createTransport(settings, { log, signal, report });

  const attempt = async (): Promise<void> => {
    if (session === undefined) {
      const identity = await identify(settings.botToken, settings.apiUrl);
      signal.throwIfAborted();
      session = attach(bot, listener, identity, settings, log);
      route(transport.receiver, session, tasks, settings);
    }
    await transport.open();
  };
  await keepTrying(attempt, { aim: 'connect to Slack', log, signal });

  return {
    isUp: () => transport.isUp(),
    check: () => identify(settings.botToken, settings.apiUrl),
    async close() {
      closing.abort();
      // An acknowledgement goes back the way its call came, so that way stays open until it has.
      await tasks.finish();
      await transport.close();
      await tasks.finish();
    },
  };
}

/**
 * Slack may never deliver the event of an uninstall, but it then says why it refuses the token. One
 * that is merely invalid proves nothing: the operator may have filtered its addresses.
 */
function tokenWatch(listener: Listener, server: string, log: Logger): (refusal: Refusal) => void {
  let logged: string | undefined;
  return ({ code }) => {
    if (REVOKED.includes(code)) void listener.observe({ kind: 'server-revoked', server });
    if (!DEAD_TOKEN.includes(code) || code === logged) return;
    logged = code;
    log.error(new BadToken('SLACK_BOT_TOKEN', code).message);
  };
}

function attach(
  bot: Bot,
  listener: Listener,
  identity: Identity,
  { botToken, apiUrl, commandPrefix }: Settings,
  log: Logger,
): Session {
  const onRefusal = tokenWatch(listener, identity.workspace, log);
  const api = new Api(botToken, apiUrl, onRefusal);
  const access = new ObstacleCache();
  const directory = new SlackDirectory(api, identity);
  const historyApi = new Api(botToken, apiUrl, onRefusal);
  bot.attach({
    source: new SlackHistory(historyApi, identity, access, directory),
    capacity,
    commandPrefix,
    post: (place, message, key) => post(api, place, message, key),
    hasPosted: (...sought) => hasPosted(historyApi, ...sought),
  });
  return {
    bot,
    listener,
    identity,
    commandPrefix,
    api,
    members: new Members(api),
    directory,
    access,
    connectedAt: 0,
  };
}

function route(receiver: Receiver, session: Session, tasks: Tasks, settings: Settings): void {
  const app = new App({
    receiver,
    // Given a token instead, Bolt would test it again where nothing catches a failure.
    authorize: async () => ({ botToken: settings.botToken }),
    clientOptions: clientOptions(settings.apiUrl),
    logger: silentLogger,
    convoStore: false,
    ignoreSelf: false,
  });
  const failure = 'Could not answer on Slack';
  const anything = /(?:)/;
  app.command(anything, async (call) => tasks.start(failure, () => answerCommand(call, session)));
  app.shortcut<MessageShortcut>({ type: 'message_action' }, async (call) =>
    tasks.start(failure, () => answerShortcut(call, session)),
  );
  app.action<BlockButtonAction>({ type: 'block_actions' }, async (call) =>
    tasks.start(failure, () => answerButton(call, session)),
  );
  app.event(anything, async ({ body, context }) => {
    const server = context.teamId ?? session.identity.workspace;
    const envelope = { ...body, isRetry: Boolean(context.retryNum) };
    tasks.start('Could not follow a Slack event', () => followEvent(envelope, server, session));
  });
}
