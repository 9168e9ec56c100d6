import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Analyser } from '../analyser/analyser.js';
import type { Corpus } from '../corpus/corpus.js';
import type { Channel } from '../store/channels.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { hurryCollector } from '../support/heap.js';
import { defaultBudgetMb, MB, MemoryQueue } from '../support/memory.js';
import { withTimeout } from '../support/timeout.js';
import { fillCache } from './cache/fill.js';
import { modelName } from './cache/model-name.js';
import { ChannelCorpus, QUICK_TO_LOAD } from './channel-corpus.js';
import { wording } from './wording.js';

/** A corpus this small is analysed again in about the time an answer takes, so the answer waits. */
const QUICK_MESSAGES = 2000;
/** A corpus up to this size may be in memory twice while it is analysed again. */
const HELD_TWICE_BYTES = 8 * MB;
/** A corpus that is to be loaded anew waits this long for the jobs that still read it. */
const JOBS_WAIT = { milliseconds: 60_000, step: 100 };
const GARBAGE_BYTES = 16 * MB;
/** A channel found too large is refused at once for this long, and then tried again. */
const REFUSAL_MS = 600_000;
/** Background work waits for a load this long at a time, so that it slows but never stops. */
const LOAD_WAIT_MS = 500;

interface Entry {
  readonly channel: Channel;
  stored: ChannelCorpus;
  /** The first load, while it lasts. */
  loading?: Promise<void>;
  /** A load with the server's new words, which takes over when it is done. */
  renewal?: { readonly stored: ChannelCorpus; readonly quick?: Promise<void> };
  /** Of both corpora, when the channel was last used or refreshed. */
  bytes: number;
}

const bytesOf = ({ stored, renewal }: Entry): number => stored.bytes + (renewal?.stored.bytes ?? 0);

/** A corpus of several channels, which is kept elsewhere but counts towards the same budget. */
export interface Pooled {
  readonly corpus: Corpus;
  /** Its memory is needed. */
  drop(): void;
}

/** The corpora of the channels in use, which share one memory budget with the jobs run on them. */
export class Corpora {
  /** By channel, the least recently used first. */
  private readonly entries = new Map<number, Entry>();
  private readonly pooled = new Set<Pooled>();
  private readonly refusals = new Map<number, { epoch: number; until: number }>();
  private readonly oneRenewalAtATime = pLimit(1);
  /** A corpus cannot be dropped while it loads, so many large loads at once would pass the budget. */
  private readonly oneLoadAtATime = pLimit(1);
  private readonly jobs: MemoryQueue;
  private garbage = 0;
  private readonly runningOn = new WeakMap<Corpus, number>();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    private readonly budgetMb = defaultBudgetMb(),
  ) {
    this.jobs = new MemoryQueue(() => budgetMb * MB - this.heldBytes());
  }

  /**
   * The channel's corpus at the channel's revision. Undefined if it had to be loaded first: so much
   * may have happened meanwhile that the caller must look at the channel again.
   */
  async get(channel: Channel, analyser: Analyser): Promise<ChannelCorpus | undefined> {
    const found = this.entries.get(channel.key);
    const entry =
      found && found.channel.epoch >= channel.epoch ? found : this.load(channel, analyser);
    this.entries.delete(channel.key);
    this.entries.set(channel.key, entry);
    if (entry.loading) {
      await entry.loading;
      return undefined;
    }
    await this.renew(entry, channel, analyser);
    const { stored } = entry;
    await stored.advanceTo(channel);
    this.keepToBudget(entry, stored);
    return stored;
  }

  /** Begins to bring a channel's corpus up to date, and gives the channel as it was when loaded. */
  anticipate(id: string): Channel | undefined {
    for (const { channel, stored, loading } of this.entries.values()) {
      if (channel.id !== id || loading) continue;
      stored.anticipate();
      return channel;
    }
    return undefined;
  }

  /** The channels whose corpora are ready, as they were when loaded. */
  loaded(): Channel[] {
    return [...this.entries.values()]
      .filter((entry) => !entry.loading)
      .map((entry) => entry.channel);
  }

  isLoading(key: number): boolean {
    const entry = this.entries.get(key);
    return Boolean(entry?.loading ?? entry?.renewal);
  }

  /** Resolves when the first loads now under way are over, or after a short while. */
  waitForLoads(): Promise<unknown> {
    const loads = [...this.entries.values()].flatMap((entry) => entry.loading ?? []);
    return withTimeout(LOAD_WAIT_MS, Promise.allSettled(loads));
  }

  /** Brings a corpus up to date without counting as a use of it, or drops it if it was erased. */
  async refresh(key: number, channel: Channel | undefined, analyser: Analyser): Promise<void> {
    const entry = this.entries.get(key);
    if (!entry || entry.loading) return;
    if (channel?.key !== key || channel.epoch > entry.channel.epoch) return this.drop(key);
    await this.renew(entry, channel, analyser);
    await entry.stored.advanceTo(channel);
    this.keepToBudget(entry, entry.stored);
  }

  /** Waits until a job on a channel can have its memory, and drops corpora or indexes to make room. */
  async reserve(corpus: Corpus, bytes: number): Promise<() => void> {
    const find = (): Entry | undefined =>
      [...this.entries.values()].find(({ stored }) => stored.corpus === corpus);
    const budget = this.budgetMb * MB;
    if (bytes + corpus.bytes - corpus.stream.indexBytes > budget) {
      throw new UserError(wording.jobTooLarge(this.budgetMb));
    }
    const release = await this.jobs.reserve(bytes);
    if (bytes + corpus.bytes > budget) corpus.stream.dropIndexes();
    const entry = find();
    if (entry) entry.bytes = bytesOf(entry);
    this.makeRoom(entry, corpus);
    const { runningOn } = this;
    runningOn.set(corpus, (runningOn.get(corpus) ?? 0) + 1);
    return () => {
      runningOn.set(corpus, (runningOn.get(corpus) ?? 1) - 1);
      release();
    };
  }

  /** Counts a pooled corpus as just used, and makes room for it. False if it can never fit. */
  admit(pooled: Pooled): boolean {
    this.release(pooled);
    if (pooled.corpus.bytes > this.budgetMb * MB) return false;
    this.pooled.add(pooled);
    this.makeRoom(undefined, pooled.corpus);
    return true;
  }

  release(pooled: Pooled): void {
    this.pooled.delete(pooled);
  }

  drop(key: number): void {
    this.noteGarbage(this.entries.get(key)?.bytes ?? 0);
    this.entries.delete(key);
  }

  close(): void {
    this.entries.clear();
  }

  private load(channel: Channel, analyser: Analyser): Entry {
    const refusal = this.refusals.get(channel.key);
    if (refusal?.epoch === channel.epoch && Date.now() < refusal.until) throw this.tooLarge();
    const entry: Entry = {
      channel,
      stored: new ChannelCorpus(this.store, channel, analyser),
      bytes: 0,
    };
    const load = (): Promise<void> =>
      entry.stored.load(() => this.keepToBudget(entry, entry.stored));
    entry.loading = (channel.slots < QUICK_TO_LOAD ? load() : this.oneLoadAtATime(load)).then(
      () => {
        entry.loading = undefined;
      },
      (error) => {
        if (this.holds(entry)) this.drop(channel.key);
        throw error;
      },
    );
    return entry;
  }

  /**
   * Analyses the channel again if the server's words have changed. Only a quick renewal is waited
   * for: during any other, the old corpus answers. A large channel is analysed into the cache and
   * then dropped, so that its next use loads it from there and it is never in memory twice.
   */
  private renew(entry: Entry, channel: Channel, analyser: Analyser): Promise<void> | undefined {
    if (entry.renewal?.stored.corpus.analyser === analyser) return entry.renewal.quick;
    entry.renewal = undefined;
    if (entry.stored.corpus.analyser === analyser) return undefined;
    const stored = new ChannelCorpus(this.store, channel, analyser);
    const isQuick = entry.stored.corpus.messageCount <= QUICK_MESSAGES;
    const isWanted = (): boolean =>
      entry.renewal?.stored === stored && this.keepToBudget(entry, stored);
    const run = async (): Promise<void> => {
      try {
        if (entry.stored.bytes > HELD_TWICE_BYTES && modelName(analyser)) {
          await fillCache(this.store, channel, analyser, { goOn: isWanted });
          await this.waitForJobs(entry.stored.corpus);
          if (isWanted()) this.drop(channel.key);
        } else {
          const revised = isQuick ? await entry.stored.revised(analyser) : undefined;
          if (!revised) await stored.load(isWanted);
          if (isWanted()) entry.stored = revised ?? stored;
        }
      } catch (error) {
        if (this.holds(entry))
          this.log.warn({ err: error, channel: channel.id }, 'Analysing a channel again failed');
      }
      if (entry.renewal?.stored === stored) entry.renewal = undefined;
    };
    if (!isQuick) void this.oneRenewalAtATime(run);
    entry.renewal = { stored, quick: isQuick ? run() : undefined };
    return entry.renewal.quick;
  }

  /** A job would keep a dropped corpus in memory beside its successor. */
  private async waitForJobs(corpus: Corpus): Promise<void> {
    const { milliseconds, step } = JOBS_WAIT;
    for (let waited = 0; waited < milliseconds && this.runningOn.get(corpus); waited += step) {
      await sleep(step, undefined, { ref: false });
    }
  }

  /** Notes a corpus's size and makes room for it. False if it has itself been dropped. */
  private keepToBudget(entry: Entry, stored: ChannelCorpus): boolean {
    if (!this.holds(entry)) return false;
    const { key, epoch } = entry.channel;
    if (stored.bytes > this.budgetMb * MB) {
      this.drop(key);
      this.refusals.set(key, { epoch, until: Date.now() + REFUSAL_MS });
      throw this.tooLarge();
    }
    entry.bytes = bytesOf(entry);
    this.makeRoom(entry);
    return true;
  }

  /** Drops the corpora longest unused until the rest and the running jobs fit the budget. */
  private makeRoom(spared: Entry | undefined, inUse?: Corpus): void {
    let excess = this.heldBytes() + this.jobs.reserved - this.budgetMb * MB;
    for (const entry of this.entries.values()) {
      if (excess <= 0) break;
      if (entry === spared || entry.loading) continue;
      excess -= entry.bytes;
      this.drop(entry.channel.key);
    }
    for (const pooled of this.pooled) {
      if (excess <= 0) break;
      if (pooled.corpus === inUse) continue;
      excess -= pooled.corpus.bytes;
      this.noteGarbage(pooled.corpus.bytes);
      pooled.drop();
    }
  }

  /** What was dropped must be gone before what takes its place has been loaded. */
  private noteGarbage(bytes: number): void {
    this.garbage += bytes;
    if (this.garbage < GARBAGE_BYTES) return;
    this.garbage = 0;
    setImmediate(hurryCollector);
  }

  private heldBytes(): number {
    let total = 0;
    for (const entry of this.entries.values()) total += entry.bytes;
    for (const { corpus } of this.pooled) total += corpus.bytes;
    return total;
  }

  private holds(entry: Entry): boolean {
    return this.entries.get(entry.channel.key) === entry;
  }

  private tooLarge(): UserError {
    return new UserError(wording.tooLarge(this.budgetMb));
  }
}
