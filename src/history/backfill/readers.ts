import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Channel } from '../../store/channels.js';
import type { Lease } from '../../store/reading-state.js';
import type { Locale, Wording } from '../../support/wording.js';
import type { Services } from '../services.js';
import { type HistorySource, type Obstacle, type Place, placeOf } from '../source.js';
import { orStoreBusy, untilStored } from '../store-outage.js';
import { explain, wording } from '../wording.js';
import { ChannelReader, Superseded } from './channel-reader.js';
import { HeadStart } from './head-start.js';
import { Obstructed, Pager, type Queue } from './pager.js';
import { type Post, Progress } from './progress.js';

/** Between the requests of sweeps, which leaves most of a rate limit to other readings. */
const SWEEP_PAUSE_MS = 2000;

/** Who asked for a reading, and is shown its progress. */
export interface Audience {
  readonly place: Place;
  readonly locale: Locale;
}

interface Job {
  readonly stop: AbortController;
  readonly pager: Pager;
  /** The gap that it makes up for. */
  readonly gap: number;
  readonly isSweep: boolean;
  progress?: Progress;
  done?: Promise<void>;
  seen: number;
  /** Lets the reading begin now, if it is still waiting for its turn. */
  begin?(): void;
  readonly headStart: HeadStart;
}

/** The readings of one platform's channels that this process is running. */
export class Readers {
  private readonly jobs = new Map<number, Job>();
  /** Someone is waiting for these, so they do not queue behind the checks of other channels. */
  private readonly urgent: Queue = pLimit(4);
  /** A start owes every channel a reading, and thousands of claims at once would hold up commands. */
  private readonly claims: Queue = pLimit(2);
  private readonly checks: Queue;
  private readonly sweeps: Queue;
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly source: HistorySource,
    private readonly post: Post | undefined,
    private readonly onObstacle: (channel: Channel, obstacle: Obstacle | 'gone') => Promise<void>,
  ) {
    const [two, one] = [pLimit(2), pLimit(1)];
    this.checks = (request) => two(() => services.yieldToLoads().then(request));
    this.sweeps = (request) => one(() => sleep(SWEEP_PAUSE_MS, 0, { ref: false }).then(request));
  }

  get sweepCount(): number {
    return [...this.jobs.values()].filter((job) => job.isSweep).length;
  }

  /** Whether this process is reading the channel, for its latest gap. */
  has({ key, gap }: Channel, { sweeps = true } = {}): boolean {
    const job = this.jobs.get(key);
    return !!job && job.gap >= gap && (sweeps || !job.isSweep);
  }

  /** Reads a channel in the background, in place of any reading of it in any process. */
  start(channel: Channel, audience?: Audience): void {
    if (this.closed) return;
    const { key, gap, pass, reading, backfill } = channel;
    const previous = this.jobs.get(key);
    previous?.stop.abort();
    const isSweep = !audience && (reading === 'idle' || pass !== gap);
    const isUrgent = audience || backfill !== 'complete';
    const queue = isSweep ? this.sweeps : isUrgent ? this.urgent : this.checks;
    const stop = new AbortController();
    const pager = new Pager(this.source, placeOf(channel), queue, stop.signal);
    const { progress } = previous ?? {};
    const headStart = new HeadStart(() => this.hasUnchecked(channel), this.services.firstPageMs);
    const job: Job = { stop, pager, gap, isSweep, progress, seen: 0, headStart };
    // A backfill that a restart cut short goes on showing its progress.
    if (this.post && (audience || (backfill === 'running' && !isSweep))) {
      const { place = placeOf(channel), locale = this.services.locale } = audience ?? {};
      job.progress ??= new Progress(this.post, place, locale);
    }
    this.jobs.set(key, job);
    const claimed = this.claim(channel, job);
    if (audience) job.begin?.();
    job.done = this.run(channel, job, claimed).then((outcome) => {
      job.headStart.end();
      if (this.jobs.get(key) !== job) return;
      this.jobs.delete(key);
      job.progress?.end(outcome);
    });
  }

  /** Puts a channel's check before the others. Gives a wait if a command should let it get ahead. */
  hurry({ key }: Channel): Promise<void> | undefined {
    const job = this.jobs.get(key);
    if (!job || job.isSweep) return undefined;
    if (!job.headStart.hasBegun) {
      job.begin?.();
      job.pager.moveTo(this.urgent);
    }
    return job.headStart.wait();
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

  private async hasUnchecked({ key, horizon, imported }: Channel): Promise<boolean> {
    if (horizon !== null) return true;
    // A store that is away is for the command to report.
    return imported > 0 && orStoreBusy(this.services.store.hasImportedLines(key)).catch(() => true);
  }

  private claim(known: Channel, job: Job): Promise<Channel | undefined> {
    const claimed = new Promise<void>((resolve) => {
      job.begin = resolve;
    }).then(() => untilStored(() => this.services.store.claimReading(known), job.stop.signal));
    void this.claims(() => {
      job.begin?.();
      return claimed.catch(() => {});
    });
    return claimed;
  }

  /** Never rejects. Gives what to tell the channel, unless the reading was called off. */
  private async run(
    known: Channel,
    job: Job,
    claimed: Promise<Channel | undefined>,
  ): Promise<Wording | undefined> {
    const { store, recorder, cache, log } = this.services;
    const { signal } = job.stop;
    const learned = (): number => job.progress?.count ?? 0;
    let lease: Lease | undefined;
    try {
      const channel = await claimed;
      if (!channel?.reader) return undefined;
      lease = { key: channel.key, reader: channel.reader };
      await job.pager.verifyAccess();
      const reader = new ChannelReader(store, recorder, job.pager, lease, channel, {
        page(seen, added) {
          job.seen += seen;
          if (job.progress) job.progress.count += added;
        },
        checked: () => job.headStart.noteChecked(job.seen),
        backfilled() {
          job.progress?.end(wording.read(learned()));
          job.progress = undefined;
        },
      });
      const isComplete = await reader.run();
      cache.want(channel.id, job.seen);
      return isComplete
        ? wording.read(learned())
        : wording.paused(learned(), wording.threadsRefused);
    } catch (error) {
      if (signal.aborted || error instanceof Superseded) return undefined;
      const obstacle = error instanceof Obstructed ? error.obstacle : undefined;
      if (!obstacle) {
        log.warn({ err: error, channel: known.id }, 'Reading history failed, and will resume');
      }
      // Should this fail too, the reading is taken up again as one that has stalled.
      if (lease) await store.pauseReading(lease, obstacle ? 'owed' : 'failed').catch(() => {});
      if (obstacle) await this.onObstacle(known, obstacle).catch(() => {});
      return wording.paused(learned(), obstacle ? explain(obstacle) : wording.willResume);
    }
  }
}
