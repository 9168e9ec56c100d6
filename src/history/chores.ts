import type { Logger } from 'pino';
import { untilStored } from './patience.js';

/** Work that nobody waits for. A chore that finds the store away is done once it is back. */
export class Chores {
  private readonly running = new Set<Promise<unknown>>();
  private readonly stop = new AbortController();

  constructor(private readonly log: Logger) {}

  get isBusy(): boolean {
    return this.running.size > 0;
  }

  start(chore: () => Promise<unknown>): void {
    const { signal } = this.stop;
    const run = untilStored(chore, signal)
      .catch((error) => {
        if (!signal.aborted) this.log.warn({ err: error }, 'Upkeep of history failed');
      })
      .finally(() => this.running.delete(run));
    this.running.add(run);
  }

  async idle(): Promise<void> {
    await Promise.all(this.running);
  }

  close(): void {
    this.stop.abort();
  }
}
