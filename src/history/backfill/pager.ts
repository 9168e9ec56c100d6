import { setTimeout as sleep } from 'node:timers/promises';
import { untilStored } from '../patience.js';
import type { HistoryPage, HistorySource, Obstacle, Place } from '../source.js';

/** For a channel's own pages. A platform may refuse every thread, and must not hold those up. */
const PAGE_RETRIES_MS = [500, 3000];

export type Turns = <Result>(request: () => Promise<Result>) => Promise<Result>;

/** The bot cannot see the channel, so nothing that it fails to find there proves anything. */
export class Obstructed extends Error {
  constructor(readonly obstacle: Obstacle | 'gone') {
    super('The channel cannot be read');
  }
}

/** One reading's way to a channel on its platform: patient with failures, wary of lost access. */
export class Pager {
  constructor(
    private readonly source: HistorySource,
    readonly place: Place,
    /** Channels take turns a page at a time, so a long history keeps no other waiting. */
    private readonly inTurn: Turns,
    readonly signal: AbortSignal,
  ) {}

  page(thread: string | undefined, cursor: string | undefined): Promise<HistoryPage> {
    const send = (): Promise<HistoryPage> =>
      this.source.page({ ...this.place, thread }, { cursor }, this.signal);
    return this.request(send, thread, thread === undefined ? PAGE_RETRIES_MS : []);
  }

  threads(): Promise<string[]> {
    return this.request(() => this.source.threads(this.place));
  }

  /** Asks the platform afresh. Throws unless the bot can read the channel, and the thread if given. */
  async verifyAccess(thread?: string): Promise<void> {
    const obstacle = await this.inTurn(() =>
      this.source.obstacle({ ...this.place, thread }, { fresh: true }),
    );
    if (obstacle) throw new Obstructed(obstacle);
  }

  /** Waits out a full disk or a lost database. */
  stored<Result>(operation: () => Promise<Result>): Promise<Result> {
    return untilStored(operation, this.signal);
  }

  private async request<Result>(
    send: () => Promise<Result>,
    thread?: string,
    retriesMs: readonly number[] = [],
  ): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.inTurn(() => {
          this.signal.throwIfAborted();
          return send();
        });
      } catch (error) {
        this.signal.throwIfAborted();
        await this.verifyAccess(thread);
        if (attempt === retriesMs.length) throw error;
        await sleep(retriesMs[attempt], undefined, { signal: this.signal });
      }
    }
  }
}
