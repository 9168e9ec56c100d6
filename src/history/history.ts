import type { Logger } from 'pino';
import type { Analyser } from '../analyser/analyser.js';
import type { Corpus } from '../corpus/corpus.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { Tasks } from '../support/tasks.js';
import type { Locale } from '../support/wording.js';
import { giveWay } from '../support/work.js';
import type { Post } from './backfill/progress.js';
import { BarredLists } from './barred-lists.js';
import { CacheFiller } from './cache/filler.js';
import { QUICK_TO_LOAD } from './channel-corpus.js';
import type { ChannelView, Reach } from './channel-view.js';
import { Controls } from './controls.js';
import { Corpora } from './corpora.js';
import { type DueDigest, dueDigests } from './digests.js';
import { Follower } from './live/follower.js';
import { REVOKED_KEPT_MS } from './live/membership.js';
import type { Watcher } from './live/watcher.js';
import { ServerWords } from './server-words.js';
import { Pools } from './sharing/pools.js';
import { SharedViews } from './sharing/shared-views.js';
import type { ChatEvent, HistorySource, Place } from './source.js';
import { orStoreBusy, untilStored } from './store-outage.js';
import { Views } from './views.js';
import { explain } from './wording.js';

const UPKEEP_MS = 30_000;
const WARMED_CHANNELS = 3;
/** A rest may last a fifth of a second, and no upkeep begins until the last one has ended. */
const CHANNELS_PER_REST = 50;

export interface HistoryOptions {
  /** The model that channels are analysed with, before a server's own words. */
  readonly analyser: Analyser;
  readonly log: Logger;
  /** For all corpora together. */
  readonly memoryMb?: number;
  /** For what is posted with no command to answer. */
  readonly locale?: Locale;
  /** After a gap, how long a command waits for a first page to be checked. */
  readonly firstPageMs?: number;
}

/** What is learned and forgotten. The store is the truth; all that is in memory follows from it. */
export class History {
  private readonly follower: Follower;
  private readonly corpora: Corpora;
  private readonly cache: CacheFiller;
  private readonly views: Views;
  private readonly words: ServerWords;
  private readonly barred: BarredLists;
  private readonly pools: Pools;
  private readonly stopping = new AbortController();
  private readonly tasks: Tasks;
  private readonly upkeepTimer: NodeJS.Timeout;
  /** Even a process that stops at once, as one with a dead token does, erases what is due. */
  private readonly overdue: Promise<unknown>;
  private warms = false;
  private closing?: Promise<void>;

  constructor(
    private readonly store: Store,
    private readonly options: HistoryOptions,
  ) {
    const { log, locale = 'ja', memoryMb, firstPageMs } = options;
    this.tasks = new Tasks(log, this.stopping.signal);
    const corpora = new Corpora(store, log, memoryMb);
    this.corpora = corpora;
    this.cache = new CacheFiller({
      store,
      log,
      stopping: this.stopping.signal,
      analyser: (server) => this.analyser(server),
      isLoading: (key) => corpora.isLoading(key),
    });
    this.follower = new Follower(
      {
        store,
        log,
        locale,
        firstPageMs,
        cache: this.cache,
        yieldToLoads: () => corpora.waitForLoads(),
      },
      {
        inBackground: (work) => this.inBackground(work),
        erasureOrdered: () => this.inBackground(() => this.tidy()),
        caughtUp: () => this.loadLargest(),
      },
    );
    this.words = new ServerWords(store);
    this.barred = new BarredLists(store);
    this.pools = new Pools(store, corpora);
    const { intake } = this.follower;
    const analyser: History['analyser'] = (server, base) => this.analyser(server, base);
    const { barred, pools } = this;
    const shared = new SharedViews({ store, intake, pools, barred, analyser });
    this.views = new Views({ store, intake, corpora, barred, shared, analyser });
    this.upkeepTimer = setInterval(() => this.upkeep(), UPKEEP_MS).unref();
    this.overdue = this.eraseWhatIsDue().catch(() => {});
    this.inBackground(() => this.overdue);
  }

  /** Once a platform connects, its largest channels are loaded, so that no member waits for one. */
  warm(): void {
    this.warms = true;
  }

  attach(source: HistorySource, post?: Post): void {
    this.follower.attach(source, post);
  }

  /** Never rejects. While the store is unavailable, events are held in order. */
  observe(platform: string, event: ChatEvent): Promise<void> {
    return this.follower.observe(platform, event);
  }

  /** Throws a UserError that says why, unless there is a history that everyone here may read. */
  view(platform: string, place: Place, reach: Reach = 'channel'): Promise<ChannelView> {
    return this.views.forChat(place, () => this.watcher(platform), reach);
  }

  /** Waits until a job on a corpus can have this much memory. Returns what gives it back. */
  reserve(corpus: Corpus, bytes: number): Promise<() => void> {
    return this.corpora.reserve(corpus, bytes);
  }

  /** Any channel in the store, learning or not, with the messages that chat may be withholding. */
  operatorView(id: string, base?: Analyser): Promise<ChannelView> {
    return this.views.forOperator(id, base);
  }

  /** Whether a manager has let the bot speak here on a message that is not said to it. */
  async speaksUnprompted(place: Place): Promise<boolean> {
    if (this.follower.intake.failure) return false;
    const channel = await orStoreBusy(this.store.findChannel(place.channel)).catch(() => {});
    return channel?.state === 'learning' && (channel.chatter > 0 || channel.senryu_watch === 1);
  }

  dueDigests(platform: string, now: number): Promise<DueDigest[]> {
    return dueDigests(this.store, this.watcher(platform), now);
  }

  /** A model with the server's own words. It answers even while the store is unavailable. */
  async analyser(
    server: string | null | undefined,
    base = this.options.analyser,
  ): Promise<Analyser> {
    return server ? this.words.analyser(server, base) : base;
  }

  controls(platform: string, place: Place, member: string): Controls {
    const { store, barred, words } = this;
    const { intake } = this.follower;
    const refreshCorpora = (): void => this.inBackground(() => this.refreshCorpora(place.server));
    const watcher = this.watcher(platform);
    return new Controls({ store, intake, barred, words, watcher, refreshCorpora }, place, member);
  }

  /** What is wrong with the store, if anything is. */
  health(): Promise<string | undefined> {
    return orStoreBusy(this.store.checkWritable()).then(
      () => this.follower.intake.failure?.message,
      (error: Error) => error.message,
    );
  }

  /** Erases what is due, and takes up readings. It runs by itself every half minute. */
  upkeep(): Promise<void> {
    if (!this.tasks.isBusy) {
      this.inBackground(() => this.tidy());
      for (const watcher of this.follower.watchers.values()) {
        this.inBackground(() => watcher.upkeep());
      }
    }
    return this.tasks.finish();
  }

  /** Resolves when every event is stored and no history is being read. */
  async idle(): Promise<void> {
    do {
      await this.tasks.finish();
      await this.follower.idle();
      await this.cache.idle();
    } while (this.tasks.isBusy);
  }

  /** Stores what has arrived. Readings and erasures go on from where they were at the next start. */
  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private async shutDown(): Promise<void> {
    clearInterval(this.upkeepTimer);
    this.stopping.abort();
    this.pools.close();
    this.corpora.close();
    await Promise.all([this.follower.close(), orStoreBusy(this.overdue).catch(() => {})]);
    await this.store
      .close()
      .catch((err) => this.options.log.warn({ err }, 'The store did not close in time'));
  }

  private watcher(platform: string): Watcher {
    const watcher = this.follower.watchers.get(platform);
    if (!watcher) throw new UserError(explain({ kind: 'unavailable' }));
    return watcher;
  }

  /** Work that finds the store unavailable is done once it is back. */
  private inBackground(work: () => Promise<unknown>): void {
    this.tasks.start('Upkeep of history failed', () => untilStored(work, this.stopping.signal));
  }

  /** What any process erased leaves the store, and this process's memory, whether or not anyone asks. */
  private async tidy(): Promise<void> {
    await this.eraseWhatIsDue();
    await this.refreshCorpora();
  }

  /** A process may have been killed in the middle of an erasure. */
  private async eraseWhatIsDue(): Promise<void> {
    await this.store.orderRevokedErased(Date.now() - REVOKED_KEPT_MS);
    await this.store.finishErasures({});
    await this.store.removeEndedPauses();
  }

  /** The corpora begin with what has been checked so far, and upkeep adds the rest as it comes. */
  private async loadLargest(): Promise<void> {
    if (!this.warms) return;
    const watchers = [...this.follower.watchers.values()];
    const slow = (await Promise.all(watchers.map((watcher) => watcher.channels())))
      .flat()
      .filter(({ state, slots }) => state === 'learning' && slots >= QUICK_TO_LOAD)
      .filter(({ reading }) => reading !== 'revoked')
      .sort((a, b) => b.slots - a.slots);
    for (const { id } of slow.slice(0, WARMED_CHANNELS)) {
      // A channel that cannot be loaded says why when a member asks for it.
      if (!this.closing) await this.views.preload(id).catch(() => {});
    }
  }

  private async refreshCorpora(server?: string): Promise<void> {
    await this.pools.refresh(server);
    const held = this.corpora.loaded().filter((it) => server === undefined || it.server === server);
    for (const [at, loaded] of held.entries()) {
      if (at % CHANNELS_PER_REST === 0) await giveWay();
      const channel = await this.store.findChannel(loaded.id);
      await this.corpora.refresh(loaded.key, channel, await this.analyser(channel?.server));
    }
  }
}
