import { setTimeout as sleep } from 'node:timers/promises';
import type { LimitFunction } from 'p-limit';
import { untilStored } from './patience.js';
import type { HistoryPage, HistorySource, Obstacle, Place } from './source.js';

const PLATFORM_RETRIES_MS = [500, 3000];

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
    private readonly inTurn: LimitFunction,
    readonly signal: AbortSignal,
  ) {}

  page(thread: string | undefined, cursor: string | undefined): Promise<HistoryPage> {
    return this.request(thread, () =>
      this.source.page({ ...this.place, thread }, { cursor }, this.signal),
    );
  }

  threads(): Promise<string[]> {
    return this.request(undefined, () => this.source.threads(this.place));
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
    thread: string | undefined,
    send: () => Promise<Result>,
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
        // A platform may refuse every thread; the next reading tries them again.
        if (thread !== undefined || attempt === PLATFORM_RETRIES_MS.length) throw error;
        await sleep(PLATFORM_RETRIES_MS[attempt], undefined, { signal: this.signal });
      }
    }
  }
}
