import { HTTPReceiver, type Receiver, SocketModeReceiver } from '@slack/bolt';
import type { Logger } from 'pino';
import type { ChatEvent } from '../../history/source.js';
import { UserError } from '../../support/errors.js';
import { keepTrying } from '../shared/keep-trying.js';
import { clientOptions, silentLogger } from './api.js';
import type { Settings } from './settings.js';
import { checkAppToken } from './tokens.js';

/** How Slack's calls and events reach us. */
export interface Transport {
  readonly receiver: Receiver;
  isUp(): boolean;
  open(): Promise<void>;
  close(): Promise<void>;
}

export interface Surroundings {
  readonly log: Logger;
  /** Aborted when the bot begins to stop. */
  readonly signal: AbortSignal;
  report(event: ChatEvent): void;
}

export function createTransport({ transport, apiUrl }: Settings, around: Surroundings): Transport {
  return 'appToken' in transport
    ? socketMode(transport.appToken, apiUrl, around)
    : http(transport, around);
}

/** Slack sends each event to any one open socket, so losing one of the two loses nothing. */
function socketMode(appToken: string, apiUrl: string, around: Surroundings): Transport {
  const { signal, report } = around;
  const open = new Set<SocketModeReceiver>();
  const noteStatus = (socket: SocketModeReceiver, isOpen: boolean): void => {
    const wasUp = open.size > 0;
    if (isOpen) open.add(socket);
    else open.delete(socket);
    if (wasUp === open.size > 0 || signal.aborted) return;
    report(wasUp ? { kind: 'disconnected' } : { kind: 'connected', resumed: false });
  };
  let lastFailure: string | undefined;
  const logOnce = ({ message }: Error): void => {
    if (message !== lastFailure) around.log.error(message);
    lastFailure = message;
  };
  const [first, second] = [0, 1].map(() =>
    createSocket(appToken, apiUrl, around, { noteStatus, gaveUp: logOnce }),
  );
  const receivers = [first.receiver, second.receiver];

  return {
    receiver: {
      init(app) {
        for (const receiver of receivers) receiver.init(app);
      },
      // Bolt is never asked to start or stop its receiver: `open` and `close` do that.
      start: async () => {},
      stop: async () => {},
    },
    isUp: () => open.size > 0,
    async open() {
      await checkAppToken(appToken, apiUrl);
      signal.throwIfAborted();
      await first.connect();
      // The bot works without the second, which keeps trying in the background if it must.
      await second.receiver.start();
    },
    async close() {
      await Promise.all(receivers.map(({ client }) => client.disconnect()));
    },
  };
}

interface SocketEvents {
  noteStatus(socket: SocketModeReceiver, isOpen: boolean): void;
  gaveUp(error: Error): void;
}

/** One socket, which reconnects by itself. `connect` is a single attempt. */
function createSocket(
  appToken: string,
  apiUrl: string,
  { log, signal }: Surroundings,
  { noteStatus, gaveUp }: SocketEvents,
): { receiver: SocketModeReceiver; connect(): Promise<unknown> } {
  const receiver = new SocketModeReceiver({
    appToken,
    logger: silentLogger,
    // This client asks only for sockets, so it may as well sleep through a rate limit.
    installerOptions: {
      clientOptions: { ...clientOptions(apiUrl), rejectRateLimitedCalls: false },
    },
  });
  const { client } = receiver;
  const connect = client.start.bind(client);
  // The SDK reconnects by calling `start` where nothing catches a failure, so it must have none.
  client.start = async () => {
    const attempt = (): Promise<unknown> =>
      connect().catch(async (error: unknown) => {
        if (!signal.aborted) await checkAppToken(appToken, apiUrl);
        throw error;
      });
    await keepTrying(attempt, { aim: 'reconnect to Slack', log, signal }).catch(gaveUp);
    return { ok: true };
  };
  client.on('connected', () => noteStatus(receiver, true));
  // A refresh opens its new socket before the old one closes, and so misses nothing.
  client.on('close', (socket: unknown) => {
    if (socket === client.websocket) noteStatus(receiver, false);
  });
  return { receiver, connect };
}

function http(
  { signingSecret, port, host }: { signingSecret: string; port: number; host?: string },
  { log, report }: Surroundings,
): Transport {
  const warn = (line: unknown): void => {
    if (!String(line).startsWith('Failed to parse and verify')) return;
    log.warn(
      'Refused a request that Slack did not sign. If Slack sent it, check SLACK_SIGNING_SECRET',
    );
  };
  const receiver = new HTTPReceiver({ signingSecret, logger: { ...silentLogger, warn } });
  let up = false;
  return {
    receiver,
    isUp: () => up,
    async open() {
      await receiver.start({ port, host }).catch(({ code }: NodeJS.ErrnoException) => {
        throw new UserError({
          ja: `ポート ${port} で待ち受けできません（${code}）。SLACK_PORT か SLACK_HOST を変えてください。`,
          en: `Cannot listen on port ${port} (${code}). Change SLACK_PORT or SLACK_HOST.`,
        });
      });
      up = true;
      report({ kind: 'connected', resumed: false });
    },
    async close() {
      if (!up) return;
      up = false;
      await receiver.stop();
    },
  };
}
