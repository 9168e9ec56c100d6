import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Analyser } from '../../analyser/analyser.js';
import type { Corpus } from '../../corpus/corpus.js';
import type { Channel } from '../../store/channels.js';
import type { Store } from '../../store/store.js';
import { UserError } from '../../support/errors.js';
import { QUICK_TO_LOAD } from '../channel-corpus.js';
import type { Corpora, Pooled } from '../corpora.js';
import { Pool } from './pool.js';
import { wording } from './wording.js';

/** Most rooms of a server use the same channels. A room with guests may use fewer. */
const POOLS_PER_SERVER = 3;
/** Channels found too large together are refused at once for this long, and then tried again. */
const REFUSAL_MS = 600_000;

interface Entry extends Pooled {
  readonly server: string;
  readonly pool: Pool;
  loading?: Promise<void>;
}

/** The pools in memory, within the budget of all corpora. */
export class Pools {
  /** By their channels' keys, the least recently used first. */
  private readonly entries = new Map<string, Entry>();
  private readonly tooLarge = new LRUCache<string, true>({ max: 1000, ttl: REFUSAL_MS });
  private readonly oneLoadAtATime = pLimit(1);

  constructor(
    private readonly store: Store,
    private readonly corpora: Corpora,
  ) {}

  /** Undefined if it had to be loaded first, and the caller must look at the channels again. */
  async get(
    server: string,
    channels: readonly Channel[],
    analyser: Analyser,
  ): Promise<Corpus | undefined> {
    // A single channel needs no second copy.
    if (channels.length === 1) return (await this.corpora.get(channels[0], analyser))?.corpus;
    const name = channels.map(({ key }) => key).join();
    if (this.tooLarge.has(name)) throw new UserError(wording.tooLarge);
    const entry = this.entries.get(name) ?? this.load(name, server, channels, analyser);
    if (entry.loading) return entry.loading.then(() => undefined);
    if (entry.corpus.analyser !== analyser || !(await entry.pool.advanceTo(channels))) {
      entry.drop();
      return undefined;
    }
    if (this.keep(name, entry)) {
      this.entries.delete(name);
      this.entries.set(name, entry);
    }
    return entry.corpus;
  }

  /** Takes out of memory what has been erased, or is no longer shared. */
  async refresh(server?: string): Promise<void> {
    for (const entry of [...this.entries.values()]) {
      if (entry.loading || (server !== undefined && entry.server !== server)) continue;
      if (!(await entry.pool.advanceTo(await this.store.listSharing(entry.server)))) entry.drop();
    }
  }

  close(): void {
    for (const entry of this.entries.values()) entry.drop();
  }

  private load(
    name: string,
    server: string,
    channels: readonly Channel[],
    analyser: Analyser,
  ): Entry {
    const others = [...this.entries.values()].filter((other) => other.server === server);
    if (others.length >= POOLS_PER_SERVER) others.find(({ loading }) => !loading)?.drop();

    const pool = new Pool(this.store, channels, analyser);
    const drop = (): void => {
      if (this.entries.get(name) === entry) this.entries.delete(name);
      this.corpora.release(entry);
    };
    const entry: Entry = { server, pool, corpus: pool.corpus, drop };
    this.entries.set(name, entry);
    const load = (): Promise<void> => pool.load(() => this.keep(name, entry));
    const isQuick = channels.reduce((sum, { slots }) => sum + slots, 0) < QUICK_TO_LOAD;
    entry.loading = (isQuick ? load() : this.oneLoadAtATime(load)).then(
      () => {
        entry.loading = undefined;
      },
      (error) => {
        drop();
        throw error;
      },
    );
    return entry;
  }

  /** Makes room for a pool as it now is. False if it has itself been dropped. */
  private keep(name: string, entry: Entry): boolean {
    if (this.entries.get(name) !== entry) return false;
    if (this.corpora.admit(entry)) return true;
    entry.drop();
    this.tooLarge.set(name, true);
    throw new UserError(wording.tooLarge);
  }
}
