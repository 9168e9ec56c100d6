import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Connection } from '../bot/platform.js';
import { UserError } from '../support/errors.js';
import { withTimeout } from '../support/timeout.js';
import { settingError } from './settings.js';

/** A platform is asked at most this often, and its answer is waited for this long. */
const CHECK_MS = 2000;

export interface Health {
  readonly connections: Readonly<Record<string, 'up' | 'down'>>;
  readonly store: 'up' | 'down';
}

export interface HealthEndpoint {
  readonly port: number;
  close(): Promise<void>;
}

/**
 * Returns a function that tells whether a connection can serve. A socket can stay open after its
 * token has died, so the platform is asked too. If it does not answer, its last answer stands.
 */
export function monitor(connection: Connection, log: Logger): () => Promise<boolean> {
  let problem: string | undefined;
  let checking: Promise<void> | undefined;
  const check = async (): Promise<void> => {
    try {
      await connection.check();
      problem = undefined;
    } catch (error) {
      if (error instanceof UserError && error.message !== problem) {
        problem = error.message;
        log.error(problem);
      }
    }
    setTimeout(() => {
      checking = undefined;
    }, CHECK_MS).unref();
  };
  return async () => {
    if (!connection.isUp()) return false;
    checking ??= check();
    await withTimeout(CHECK_MS, checking);
    return problem === undefined;
  };
}

/** Answers `/health` with 200 while every connection and the store are up, else with 503. */
export async function serveHealth(
  { host, port }: { host: string; port: number },
  check: () => Promise<Health>,
): Promise<HealthEndpoint> {
  const server = createServer(async (request, response) => {
    if (!['/', '/health', '/healthz'].includes(request.url?.split('?')[0] ?? '')) {
      response.writeHead(404).end();
      return;
    }
    const health = await check();
    const ok = [health.store, ...Object.values(health.connections)].every((it) => it === 'up');
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json' });
    response.end(`${JSON.stringify({ ok, ...health })}\n`);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw settingError(
      'WAKACHI_HEALTH_PORT',
      {
        ja: `の ${host}:${port} で待ち受けできません（${code}）`,
        en: `cannot be opened at ${host}:${port} (${code})`,
      },
      {
        ja: '空いているポートを選び、WAKACHI_HEALTH_HOST にはこのマシンのアドレスを指定してください。',
        en: 'Choose a free port, and an address of this machine as WAKACHI_HEALTH_HOST.',
      },
    );
  }
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
