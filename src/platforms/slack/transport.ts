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

function socketMode(appToken: string, apiUrl: string, around: Surroundings): Transport {
  const { log, signal, report } = around;
  const receiver = new SocketModeReceiver({
    appToken,
    logger: silentLogger,
    // This client asks only for sockets, so it may as well sleep through a rate limit.
    installerOptions: {
      clientOptions: { ...clientOptions(apiUrl), rejectRateLimitedCalls: false },
    },
  });
  const { client } = receiver;
  const start = client.start.bind(client);
  // The SDK reconnects by calling `start` where nothing catches a failure, so it must have none.
  client.start = async () => {
    const attempt = (): Promise<unknown> =>
      start().catch(async (error: unknown) => {
        if (!signal.aborted) await checkAppToken(appToken, apiUrl);
        throw error;
      });
    await keepTrying(attempt, { aim: 'reconnect to Slack', log, signal }).catch((error: Error) =>
      log.error(error.message),
    );
    return { ok: true };
  };

  let up = false;
  client.on('connected', () => {
    // A refresh opens its new socket before the old one closes, and so misses nothing.
    if (!up) report({ kind: 'connected', resumed: false });
    up = true;
  });
  client.on('close', (socket: unknown) => {
    if (socket !== client.websocket || !up) return;
    up = false;
    if (!signal.aborted) report({ kind: 'disconnected' });
  });

  return {
    receiver,
    isUp: () => up,
    async open() {
      await checkAppToken(appToken, apiUrl);
      signal.throwIfAborted();
      await start();
    },
    close: () => client.disconnect(),
  };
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
        throw new UserError(
          `Cannot listen on port ${port} (${code}). Change SLACK_PORT or SLACK_HOST.`,
        );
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
