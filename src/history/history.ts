import type { Logger } from 'pino';
import type { Analyser } from '../analyser/analyser.js';
import { fold } from '../corpus/fold.js';
import type { Channel } from '../store/channels.js';
import { barredList } from '../store/lists.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import type { Locale } from '../support/wording.js';
import type { Post } from './backfill/progress.js';
import type { ChannelView } from './channel-view.js';
import { Chores } from './chores.js';
import { Controls } from './controls.js';
import { Corpora } from './corpora.js';
import { Lists } from './lists.js';
import { Intake } from './live/intake.js';
import { Recorder } from './live/recorder.js';
import { type Services, Watcher } from './live/watcher.js';
import { within } from './patience.js';
import { ServerWords } from './server-words.js';
import type { ChatEvent, HistorySource, Place } from './source.js';
import { explain, wording } from './wording.js';

const MAX_BARRED_WORDS = 1000;
const STORE_PATIENCE_MS = 6000;
const UPKEEP_MS = 30_000;
/** Fewer messages than this load within a fifth of a second. */
const SLOW_TO_LOAD = 20_000;
const WARMED_CHANNELS = 3;

export interface HistoryOptions {
  /** The model that channels are analysed with, before a server's own words. */
  readonly analyser: Analyser;
  readonly log: Logger;
  /** For all corpora together. */
  readonly memoryMb?: number;
  /** For what is posted with no command to answer. */
  readonly locale?: Locale;
}

/** What is learned and forgotten. The store is the truth; all that is in memory follows from it. */
export class History {
  private readonly services: Services;
  private readonly intake: Intake;
  private readonly corpora: Corpora;
  private readonly words: ServerWords;
  private readonly barred: Lists<string>;
  private readonly watchers = new Map<string, Watcher>();
  private readonly chores: Chores;
  private readonly upkeep: NodeJS.Timeout;
  private closing?: Promise<void>;

  constructor(
    private readonly store: Store,
    private readonly options: HistoryOptions,
  ) {
    const { log, locale = 'ja', memoryMb } = options;
    this.chores = new Chores(log);
    const recorder = new Recorder(store);
    this.intake = new Intake(recorder, log, {
      erasureOrdered: () => this.chores.start(() => this.tidy()),
      changesMissed: () => {
        for (const watcher of this.watchers.values()) this.chores.start(() => watcher.catchUp());
      },
    });
    this.corpora = new Corpora(store, log, memoryMb);
    const lull: Services['lull'] = () => this.corpora.lull();
    this.services = { store, recorder, intake: this.intake, log, locale, lull };
    this.words = new ServerWords(store);
    this.barred = new Lists(store, MAX_BARRED_WORDS, fold);
    this.upkeep = setInterval(() => {
      if (this.chores.isBusy) return;
      this.chores.start(() => this.tidy());
      for (const watcher of this.watchers.values())
        this.chores.start(() => watcher.resumeStalled());
    }, UPKEEP_MS).unref();
    // A process may have been killed in the middle of one.
    this.chores.start(() => store.finishErasures({}));
  }

  /** Loads the largest channels in the background, so that no member has to wait for one. */
  warm(): void {
    this.chores.start(async () => {
      const slow = (await this.store.listChannels({}))
        .filter(({ state, slots }) => state === 'learning' && slots >= SLOW_TO_LOAD)
        .sort((a, b) => b.slots - a.slots);
      for (const { id } of slow.slice(0, WARMED_CHANNELS)) {
        if (!this.closing) await this.operatorView(id);
      }
    });
  }

  attach(source: HistorySource, post?: Post): void {
    this.watchers.get(source.platform)?.close();
    this.watchers.set(source.platform, new Watcher(this.services, source, post));
  }

  /** Never rejects. While the store is away, events are held in order. */
  async observe(platform: string, event: ChatEvent): Promise<void> {
    const watcher = this.watchers.get(platform);
    if (event.kind === 'access-changed') {
      if (watcher) this.chores.start(() => watcher.review(event));
    } else if (event.kind === 'connected' || event.kind === 'disconnected') {
      if (!watcher) return;
      watcher.connected = event.kind === 'connected';
      if (event.kind === 'disconnected') return;
      this.chores.start(() => (event.resumed ? watcher.review() : watcher.catchUp()));
    } else await this.intake.add(event);
  }

  /** Throws a UserError that says why, unless the channel is learning and the bot can see it. */
  view(platform: string, place: Place): Promise<ChannelView> {
    return this.viewOf(place.channel, this.options.analyser, async (channel) => {
      if (channel?.state === 'shared') throw new UserError(wording.stoppedAsShared);
      if (channel?.state !== 'learning' || channel.server !== place.server) {
        throw new UserError(wording.notLearning);
      }
      await this.watcher(platform).requireSight(channel);
      return channel;
    });
  }

  /** Waits until a job on a channel can have this much memory. Returns what gives it back. */
  reserve({ channel }: Place, bytes: number): Promise<() => void> {
    return this.corpora.reserve(channel, bytes);
  }

  /** Any channel in the store, learning or not. */
  operatorView(id: string, base = this.options.analyser): Promise<ChannelView> {
    return this.viewOf(id, base, async (channel) => {
      if (channel) return channel;
      throw new UserError(`The store holds no channel ${id}. \`wakachi import\` brings one in.`);
    });
  }

  /** The chance of an unprompted reply; undefined unless the channel is known to be learning. */
  async chatter(place: Place): Promise<number | undefined> {
    const { heardIn } = this.services.recorder;
    const channel = heardIn.has(place)
      ? heardIn.get(place)
      : await within(STORE_PATIENCE_MS, this.store.findChannel(place.channel)).catch(() => {});
    return channel?.state === 'learning' ? channel.chatter : undefined;
  }

  /** A model with the server's own words. It answers even while the store is away. */
  async analyser(
    server: string | null | undefined,
    base = this.options.analyser,
  ): Promise<Analyser> {
    return server ? this.words.analyser(server, base) : base;
  }

  controls(platform: string, place: Place, member: string): Controls {
    const { store, intake, barred, words } = this;
    const refreshCorpora = (): void => this.chores.start(() => this.refreshCorpora(place.server));
    const watcher = this.watcher(platform);
    return new Controls({ store, intake, barred, words, watcher, refreshCorpora }, place, member);
  }

  /** What is wrong with the store, if anything is. */
  health(): Promise<string | undefined> {
    return within(STORE_PATIENCE_MS, this.store.checkWritable()).then(
      () => this.intake.failure?.message,
      (error: Error) => error.message,
    );
  }

  /** Resolves when every event is stored and no history is being read. */
  async idle(): Promise<void> {
    do {
      await this.chores.idle();
      for (const watcher of this.watchers.values()) await watcher.idle();
      await this.intake.flush();
    } while (this.chores.isBusy);
  }

  /** Stores what has arrived. Readings and erasures go on from where they were at the next start. */
  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private async shutDown(): Promise<void> {
    clearInterval(this.upkeep);
    this.chores.close();
    for (const watcher of this.watchers.values()) watcher.close();
    this.corpora.close();
    await within(STORE_PATIENCE_MS, this.intake.flush()).catch(() =>
      this.options.log.warn('Some events were not stored. The next start reads them from history'),
    );
    this.intake.close();
    await this.store
      .close()
      .catch((err) => this.options.log.warn({ err }, 'The store did not close in time'));
  }

  private async viewOf(
    id: string,
    base: Analyser,
    admit: (channel: Channel | undefined) => Promise<Channel>,
  ): Promise<ChannelView> {
    const listsOf = ({ server, key }: Channel): Promise<[Analyser, readonly string[]]> =>
      Promise.all([this.analyser(server, base), this.barred.read(barredList(key))]);
    for (;;) {
      await within(STORE_PATIENCE_MS, this.intake.flush(id));
      // Of a channel in memory, all that an answer needs is asked for in one trip to the store.
      const held = this.corpora.anticipate(id);
      const [found, heldLists] = await within(
        STORE_PATIENCE_MS,
        Promise.all([this.store.findChannel(id), held && listsOf(held)]),
      );
      const channel = await admit(found);
      if (found?.erasing) {
        await this.store.finishErasures({ channel: channel.key });
        continue;
      }
      const isAsHeld = held?.key === channel.key && held.server === channel.server;
      const [analyser, barredWords] = (isAsHeld && heldLists) || (await listsOf(channel));
      const replica = await this.corpora.get(channel, analyser);
      if (!replica) continue;
      const { chatter, backfill, server } = channel;
      const allowsImitation = async (member: string): Promise<boolean> =>
        server !== null && (await this.store.findMember(server, member)).imitable;
      const period: ChannelView['period'] = () => replica.period();
      return { corpus: replica.corpus, period, barredWords, chatter, backfill, allowsImitation };
    }
  }

  private watcher(platform: string): Watcher {
    const watcher = this.watchers.get(platform);
    if (!watcher) throw new UserError(explain({ kind: 'unavailable' }));
    return watcher;
  }

  /** What any process erased leaves the store, and this process's memory, whether or not anyone asks. */
  private async tidy(): Promise<void> {
    await this.store.finishErasures({});
    await this.refreshCorpora();
  }

  private async refreshCorpora(server?: string): Promise<void> {
    for (const loaded of this.corpora.loaded()) {
      if (server !== undefined && loaded.server !== server) continue;
      const channel = await this.store.findChannel(loaded.id);
      await this.corpora.refresh(loaded.key, channel, await this.analyser(channel?.server));
    }
  }
}
