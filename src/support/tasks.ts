import type { Logger } from 'pino';

/** Work that no caller awaits. A failure is logged, never thrown, and a shutdown can wait for it. */
export class Tasks {
  private readonly running = new Set<Promise<void>>();

  /** Once `signal` is aborted, failures are expected and are not logged. */
  constructor(
    private readonly log: Logger,
    private readonly signal?: AbortSignal,
  ) {}

  get isBusy(): boolean {
    return this.running.size > 0;
  }

  /** `failure` is the log line, so it must be fixed words. */
  start(failure: string, work: () => Promise<unknown>): void {
    const task = this.attempt(failure, work).then(() => {
      this.running.delete(task);
    });
    this.running.add(task);
  }

  /** Waits for what is running now. */
  async finish(): Promise<void> {
    await Promise.all(this.running);
  }

  private async attempt(failure: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (err) {
      if (!this.signal?.aborted) this.log.error({ err }, failure);
    }
  }
}
