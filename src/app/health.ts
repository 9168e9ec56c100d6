import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { settingError } from './settings.js';

export interface Health {
  readonly connections: Readonly<Record<string, 'up' | 'down'>>;
  readonly store: 'up' | 'down';
}

export interface HealthEndpoint {
  readonly port: number;
  close(): Promise<void>;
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
    throw settingError(
      'WAKACHI_HEALTH_PORT',
      `cannot be opened at ${host}:${port} (${(error as NodeJS.ErrnoException).code})`,
      'Choose a free port, and an address of this machine as WAKACHI_HEALTH_HOST.',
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
