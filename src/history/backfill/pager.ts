import { retry, type Schedule } from '../../support/retry.js';
import { giveWay } from '../../support/work.js';
import type { HistoryPage, HistorySource, Obstacle, Place } from '../source.js';
import { untilStored } from '../store-outage.js';

/** For a channel's own pages. A platform may refuse every thread, and must not hold those up. */
const PAGE_RETRIES: Schedule = { retries: 2, minTimeout: 500, factor: 6 };
const NO_RETRY: Schedule = { retries: 0 };
const PROMPT_PAGES = 10;

/** Runs a request when its turn comes. */
export type Queue = <Result>(request: () => Promise<Result>) => Promise<Result>;

/** The bot cannot see the channel, so nothing that it fails to find there proves anything. */
export class Obstructed extends Error {
  constructor(readonly obstacle: Obstacle | 'gone') {
    super('The channel cannot be read');
  }
}

/** Makes one reading's requests to its platform. It retries failures, and tells them from lost access. */
export class Pager {
  /** Sends the request that is waiting for its turn, unless that has been done. */
  private sendWaiting?: () => Promise<void>;
  private pages = 0;

  constructor(
    private readonly source: HistorySource,
    private readonly place: Place,
    /** Channels take turns a page at a time, so a long history keeps no other waiting. */
    private queue: Queue,
    readonly signal: AbortSignal,
  ) {}

  /** Later requests wait in this queue, and so does the one that is waiting now. */
  moveTo(queue: Queue): void {
    this.queue = queue;
    if (this.sendWaiting) void queue(this.sendWaiting);
  }

  async page(thread: string | undefined, cursor: string | undefined): Promise<HistoryPage> {
    // A command may be waiting for the first pages.
    if (++this.pages > PROMPT_PAGES) await giveWay();
    const send = (): Promise<HistoryPage> =>
      this.source.page({ ...this.place, thread }, { cursor }, this.signal);
    return this.request(send, thread, thread === undefined ? PAGE_RETRIES : NO_RETRY);
  }

  threads(): Promise<string[]> {
    return this.request(() => this.source.threads(this.place), undefined, NO_RETRY);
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

  private request<Result>(
    send: () => Promise<Result>,
    thread: string | undefined,
    schedule: Schedule,
  ): Promise<Result> {
    const attempt = (): Promise<Result> =>
      this.inTurn(send).catch(async (error) => {
        await this.verifyAccess(thread);
        throw error;
      });
    return retry(attempt, (error) => !(error instanceof Obstructed), this.signal, schedule);
  }

  private inTurn<Result>(request: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const send = async (): Promise<void> => {
        if (this.sendWaiting !== send) return;
        this.sendWaiting = undefined;
        if (this.signal.aborted) reject(this.signal.reason);
        else await Promise.resolve().then(request).then(resolve, reject);
      };
      this.sendWaiting = send;
      void this.queue(send);
    });
  }
}
