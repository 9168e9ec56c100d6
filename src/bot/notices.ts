import { withTimeout } from '../support/timeout.js';

/** A platform that is slow to take a notice must not hold up a whole server. */
const MAX_WAIT_MS = 2000;

/** Changes that wait for their notice. Whoever acts on a notice must find its change made. */
export class Notices {
  private readonly pending = new Set<{ server?: string; done: Promise<unknown> }>();

  /** Holds the server's other requests until `work` has ended. */
  async during<Result>(server: string | undefined, work: Promise<Result>): Promise<Result> {
    const notice = { server, done: work.catch(() => {}) };
    this.pending.add(notice);
    return work.finally(() => this.pending.delete(notice));
  }

  async settled(server: string | undefined): Promise<void> {
    for (const notice of this.pending) {
      if (notice.server === server) await withTimeout(MAX_WAIT_MS, notice.done);
    }
  }
}
