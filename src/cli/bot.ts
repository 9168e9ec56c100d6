import type { Command as Cli } from 'commander';
import { createLog } from '../app/log.js';
import { readSettings } from '../app/settings.js';
import { keepHeapSmall, watchHeap } from '../support/heap.js';

/** Under the 30 seconds that container runtimes commonly allow. */
const SHUTDOWN_MS = 25_000;

export function define(cli: Cli): void {
  cli.action(async () => {
    keepHeapSmall();
    const { startBot } = await import('../app/start.js');
    const log = createLog(readSettings(process.env).logLevel);
    // Node would print the whole error, and an SDK's holds its request and token.
    process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
    process.on('uncaughtException', (err) => {
      log.fatal({ err }, 'uncaught exception');
      process.exit(1);
    });

    const told = stopSignal().then((signal) => {
      log.info({ signal }, 'stopping');
      setTimeout(() => {
        log.error('work in flight did not finish in time');
        process.exit(1);
      }, SHUTDOWN_MS);
    });
    const running = await startBot(process.env, { log });
    watchHeap();
    await told;
    await running.stop();
    // The SDKs leave timers and closing sockets behind.
    process.exit(0);
  });
}

/** Later signals are ignored: under `npm start`, one Ctrl-C arrives twice. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}
