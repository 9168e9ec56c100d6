import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Channel } from '../../store/channels.js';
import type { Store } from '../../store/store.js';
import { UserError } from '../../support/errors.js';
import type { Locale, Wording } from '../../support/wording.js';
import { Obstructed, Pager, type Turns } from '../backfill/pager.js';
import { type Post, Progress } from '../backfill/progress.js';
import { Reading, Superseded } from '../backfill/reading.js';
import type { AccessChange, HistorySource, Obstacle, Place } from '../source.js';
import { explain, wording } from '../wording.js';
import type { Intake } from './intake.js';
import type { Recorder } from './recorder.js';

/** In place of a reader's name: the bot was blind here, and must read again once it can see. */
const BLIND = 'blind';
/** A reading that has noted no progress for this long has failed, or its process is dead. */
const STALLED_MS = 180_000;

export interface Services {
  readonly store: Store;
  readonly recorder: Recorder;
  readonly intake: Intake;
  readonly log: Logger;
  /** For what is posted with no command to answer. */
  readonly locale: Locale;
  /** Reading a channel again is not urgent, so each of its requests first waits for this. */
  lull(): Promise<unknown>;
}

interface Job {
  readonly stop: AbortController;
  readonly progress?: Progress;
  readonly done: Promise<void>;
}

/** Keeps one platform's channels true to their source: what the bot can see, and what it must read. */
export class Watcher {
  /** Whether events are arriving. */
  connected = true;
  private readonly jobs = new Map<number, Job>();
  /** Someone is waiting for a backfill, so it does not queue behind the reading of other channels. */
  private readonly backfills = pLimit(4);
  private readonly rereads = pLimit(2);
  private closed = false;

  constructor(
    private readonly services: Services,
    readonly source: HistorySource,
    private readonly post?: Post,
  ) {}

  /** Throws a UserError that names whatever keeps the bot from reading a channel. */
  async requireAccess({ server, channel }: Place): Promise<void> {
    const obstacle = await this.source.obstacle({ server, channel }, { fresh: true });
    if (obstacle) throw new UserError(explain(obstacle));
  }

  /** Throws a UserError that says why, unless the bot would see a deletion in a learning channel. */
  async requireSight(channel: Channel): Promise<void> {
    if (!this.connected) throw new UserError(explain({ kind: 'unavailable' }));
    const obstacle = await this.look(channel);
    if (obstacle) throw new UserError(explain(obstacle));
  }

  /** Notes that this bot is in a server, so that its absence there will mean a removal. */
  async claim(server: string): Promise<void> {
    const { platform, account = null } = this.source;
    await this.services.store.noteServer({ id: server, platform, account });
  }

  /** Events were missed: the bot may have been removed, and any channel may have changed. */
  async catchUp(): Promise<void> {
    await this.checkServers();
    for (const channel of await this.channels()) {
      if (channel.state === 'learning') this.read(channel);
      else if (channel.slots > 0) await this.look(channel);
    }
  }

  /** Looks again at what the bot can see: of one channel, of a server, or anywhere. */
  async review({ server, channel: only, missed }: Partial<AccessChange> = {}): Promise<void> {
    for (const channel of await this.channels(server)) {
      const isMeant = only === undefined || only === channel.id || only === channel.parent;
      if (channel.state !== 'learning' || !isMeant) continue;
      if (missed) this.read(channel);
      else await this.look(channel, only !== undefined);
    }
  }

  /** Takes up the readings that are owed and that no process is doing. */
  async resumeStalled(): Promise<void> {
    if (!this.connected) return;
    for (const channel of await this.channels()) {
      const isOwed = channel.state === 'learning' && channel.reader !== null;
      if (!isOwed || this.isReading(channel)) continue;
      if (channel.reader === BLIND) await this.look(channel);
      else if ((channel.bookmark_time ?? 0) < Date.now() - STALLED_MS) this.read(channel);
    }
  }

  /** Posts in a channel if that can be done: a forum, for one, takes no messages. */
  announce(channel: Channel, text: string): void {
    this.post?.(placeOf(channel), text).catch(() => {});
  }

  isReading({ key }: Channel): boolean {
    return this.jobs.has(key);
  }

  /** Reads a channel in the background, in place of any reading of it in any process. */
  read(channel: Channel, audience?: { place: Place; locale: Locale }): void {
    if (this.closed) return;
    const previous = this.jobs.get(channel.key);
    previous?.stop.abort();
    // A backfill that a restart cut short goes on showing its progress.
    const { place, locale } = audience ?? { place: placeOf(channel), locale: this.services.locale };
    const isShown = this.post && (audience || channel.backfill === 'running');
    const progress =
      previous?.progress ?? (isShown ? new Progress(this.post, place, locale) : undefined);
    const stop = new AbortController();
    const done = this.run(channel, stop.signal, progress).then((outcome) => {
      if (this.jobs.get(channel.key)?.stop !== stop) return;
      this.jobs.delete(channel.key);
      progress?.end(outcome);
    });
    this.jobs.set(channel.key, { stop, progress, done });
  }

  stop(key: number, why?: Wording): void {
    const job = this.jobs.get(key);
    this.jobs.delete(key);
    job?.stop.abort();
    job?.progress?.end(why && wording.paused(job.progress.count, why));
  }

  async idle(): Promise<void> {
    while (this.jobs.size > 0) await Promise.all([...this.jobs.values()].map((job) => job.done));
  }

  close(): void {
    this.closed = true;
    for (const key of this.jobs.keys()) this.stop(key);
  }

  /** A store started with another bot's token has lost access to a server, not been removed. */
  private async checkServers(): Promise<void> {
    const { source } = this;
    const { store, intake, log } = this.services;
    for (const { id: server, account } of await store.listServers(source.platform)) {
      if (!source.serves(server)) continue;
      const isOwn = account === (source.account ?? null);
      if (!source.wasRemovedFrom(server)) {
        if (!isOwn) await this.claim(server);
      } else if (isOwn) await intake.add({ kind: 'server-removed', server });
      else log.warn({ server }, 'Another bot learned this server. It is kept, and not used');
    }
  }

  private async channels(server?: string): Promise<Channel[]> {
    const { platform } = this.source;
    const channels = await this.services.store.listChannels({ platform, server });
    return channels.filter((channel) => this.source.serves(placeOf(channel).server));
  }

  private async look(channel: Channel, fresh = false): Promise<Obstacle | 'gone' | undefined> {
    const obstacle = await this.source.obstacle(placeOf(channel), { fresh });
    if (obstacle) {
      this.stop(channel.key, explain(obstacle));
      await this.meet(channel, obstacle);
    } else if (channel.reader === BLIND && !this.isReading(channel)) this.read(channel);
    return obstacle;
  }

  /** Only a channel's certain deletion erases anything. */
  private async meet(
    { id, key, reader, backfill }: Channel,
    obstacle: Obstacle | 'gone',
  ): Promise<void> {
    const { store, intake } = this.services;
    if (obstacle === 'gone') await intake.add({ kind: 'channel-deleted', channel: id });
    else if (obstacle.kind === 'shared') await intake.add({ kind: 'channel-shared', channel: id });
    else if (reader !== BLIND) {
      await store.updateChannel(
        { key, state: 'learning' },
        { reader: BLIND, backfill: backfill === 'complete' ? backfill : 'interrupted' },
      );
    }
  }

  /** Never rejects. Gives what to tell the channel, unless the reading was called off. */
  private async run(
    known: Channel,
    signal: AbortSignal,
    progress?: Progress,
  ): Promise<Wording | undefined> {
    const { store, recorder, log, lull } = this.services;
    const isBackfill = known.backfill !== 'complete';
    const inTurn: Turns = isBackfill
      ? this.backfills
      : (request) => this.rereads(() => lull().then(request));
    const pager = new Pager(this.source, placeOf(known), inTurn, signal);
    const mine = { key: known.key, reader: randomUUID() };
    try {
      const claim = { reader: mine.reader, bookmark_time: Date.now() };
      const channel = await pager.stored(() =>
        store.updateChannel(
          { key: known.key, state: 'learning' },
          isBackfill ? { ...claim, backfill: 'running' } : claim,
        ),
      );
      if (!channel) return undefined;
      await pager.verifyAccess();
      const reading = new Reading(
        store,
        recorder,
        pager,
        { ...channel, revision: known.revision },
        (count) => {
          if (progress) progress.count += count;
        },
      );
      const isComplete = await reading.run();
      const count = progress?.count ?? 0;
      return isComplete ? wording.read(count) : wording.paused(count, wording.threadsRefused);
    } catch (error) {
      if (signal.aborted || error instanceof Superseded) return undefined;
      const obstacle = error instanceof Obstructed ? error.obstacle : undefined;
      if (!obstacle)
        log.warn({ err: error, channel: known.id }, 'Reading history failed, and will resume');
      // Should this fail too, the reading is taken up again as one that has stalled.
      await (obstacle
        ? this.meet({ ...known, ...mine }, obstacle)
        : store.updateChannel(mine, { backfill: isBackfill ? 'interrupted' : 'complete' })
      ).catch(() => {});
      return wording.paused(
        progress?.count ?? 0,
        obstacle ? explain(obstacle) : wording.willResume,
      );
    }
  }
}

function placeOf({ id, server }: Channel): Place {
  return { server: server ?? '', channel: id };
}
