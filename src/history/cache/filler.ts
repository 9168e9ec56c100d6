import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Analyser } from '../../analyser/analyser.js';
import { StoreUnavailable } from '../../store/failure.js';
import type { Store } from '../../store/store.js';
import { Tasks } from '../../support/tasks.js';
import { BLOCK_SIZES } from './block-maker.js';
import { fillCache } from './fill.js';

interface Parts {
  readonly store: Store;
  readonly log: Logger;
  readonly stopping: AbortSignal;
  analyser(server: string | null): Promise<Analyser>;
  /** A load analyses the same rows, and someone is waiting for it. */
  isLoading(key: number): boolean;
}

/** Keeps the cache of the bot's large channels whole, in the background and one channel at a time. */
export class CacheFiller {
  private readonly tasks: Tasks;
  private readonly inTurn = pLimit(1);
  private readonly queued = new Set<string>();

  constructor(private readonly parts: Parts) {
    this.tasks = new Tasks(parts.log, parts.stopping);
  }

  /** The channel is known to hold at least `rows`. */
  want(id: string, rows: number): void {
    if (rows < BLOCK_SIZES.full || this.queued.has(id)) return;
    this.queued.add(id);
    this.tasks.start('Caching analysed messages failed', () =>
      this.inTurn(() => this.fill(id)).catch((error) => {
        // The next upkeep asks again.
        if (!(error instanceof StoreUnavailable)) throw error;
      }),
    );
  }

  idle(): Promise<void> {
    return this.tasks.finish();
  }

  private async fill(id: string): Promise<void> {
    const { store, stopping, analyser, isLoading } = this.parts;
    this.queued.delete(id);
    const channel = stopping.aborted ? undefined : await store.findChannel(id);
    if (!channel || channel.erasing || channel.reading === 'revoked') return;
    const goOn = (): boolean => !stopping.aborted && !isLoading(channel.key);
    await fillCache(store, channel, await analyser(channel.server), { goOn });
  }
}
