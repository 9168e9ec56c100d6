import { randomUUID } from 'node:crypto';
import type { Store } from '../../store/store.js';

const BEAT_MS = 5000;
const SILENCE_MS = 20_000;

/**
 * For a platform that spreads its events over several processes: says in the store that this one is
 * alive, and reports a gap when another falls silent, since it may have taken events with it.
 */
export class Heartbeat {
  private readonly id = randomUUID();
  private readonly timer: NodeJS.Timeout;
  private beating?: Promise<void>;

  /** `noteGap` resolves once the gap is stored. */
  constructor(
    private readonly store: Store,
    private readonly platform: string,
    noteGap: () => Promise<void>,
  ) {
    this.timer = setInterval(() => this.beat(Date.now() - SILENCE_MS, noteGap), BEAT_MS).unref();
    // Connecting is a gap already, which covers any process that died before this one started.
    this.beat(Number.MAX_SAFE_INTEGER, async () => {});
  }

  /** Unless every event was stored, the other processes are left to notice the silence. */
  async stop(storedAll: boolean): Promise<void> {
    clearInterval(this.timer);
    await this.beating;
    if (storedAll) await this.store.removeListeners([this.id]);
  }

  private beat(silentSince: number, onSilence: () => Promise<void>): void {
    const { store, id, platform } = this;
    const run = async (): Promise<void> => {
      const silent = await store.keepListening({ id, platform }, silentSince);
      const others = silent.filter((other) => other !== id);
      if (others.length === 0) return;
      await onSilence();
      await store.removeListeners(others);
    };
    // While the store is unavailable, the next beat tries again.
    this.beating ??= run()
      .catch(() => {})
      .then(() => {
        this.beating = undefined;
      });
  }
}
