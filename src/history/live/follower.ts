import type { Post } from '../backfill/progress.js';
import type { Services } from '../services.js';
import type { ChatEvent, HistorySource } from '../source.js';
import { orStoreBusy } from '../store-outage.js';
import { Heartbeat } from './heartbeat.js';
import { Intake } from './intake.js';
import { type Gap, Recorder } from './recorder.js';
import { type Scope, Watcher } from './watcher.js';

interface Hooks {
  inBackground(work: () => Promise<unknown>): void;
  erasureOrdered(): void;
  /** A platform has connected, and the checks of its channels have begun. */
  caughtUp(): Promise<void>;
}

/** Follows the events of every platform: changes go to the store, and gaps start readings. */
export class Follower {
  readonly intake: Intake;
  readonly watchers = new Map<string, Watcher>();
  private readonly heartbeats = new Map<string, Heartbeat>();
  private readonly services: Services;

  constructor(
    services: Omit<Services, 'intake' | 'recorder'>,
    private readonly hooks: Hooks,
  ) {
    const recorder = new Recorder(services.store);
    this.intake = new Intake(recorder, services.log, {
      erasureOrdered: hooks.erasureOrdered,
      changesLost: () => this.gapIn([...this.watchers.values()]),
    });
    this.services = { ...services, recorder, intake: this.intake };
  }

  attach(source: HistorySource, post?: Post): void {
    this.watchers.get(source.platform)?.readers.close();
    this.watchers.set(source.platform, new Watcher(this.services, source, post));
  }

  /** A gap joins the queue at once, so that every command after it waits until it is stored. */
  async observe(platform: string, event: ChatEvent): Promise<void> {
    const { intake, hooks } = this;
    const watcher = this.watchers.get(platform);
    switch (event.kind) {
      case 'disconnected':
        if (watcher) watcher.connected = false;
        return;
      case 'connected':
        if (watcher) await this.connect(watcher, event.resumed);
        return;
      case 'access-changed':
        if (watcher && event.missed) await intake.add(this.gapIn([watcher], event));
        else if (watcher) hooks.inBackground(() => watcher.review(event));
        return;
      case 'server-revoked':
        return intake.add({ ...event, platform });
      default:
        return intake.add(event);
    }
  }

  async idle(): Promise<void> {
    await this.intake.flush();
    for (const { readers } of this.watchers.values()) await readers.idle();
    await this.intake.flush();
  }

  async close(): Promise<void> {
    for (const { readers } of this.watchers.values()) readers.close();
    const storedAll = await orStoreBusy(this.intake.flush()).then(
      () => true,
      () => false,
    );
    if (!storedAll) {
      this.services.log.warn('Some events were not stored. The next start reads them from history');
    }
    this.intake.close();
    const stopping = [...this.heartbeats.values()].map((heartbeat) => heartbeat.stop(storedAll));
    await orStoreBusy(Promise.all(stopping), storedAll ? undefined : 1).catch(() => {});
  }

  private async connect(watcher: Watcher, resumed: boolean): Promise<void> {
    const { intake, hooks } = this;
    const { platform, splitsEvents } = watcher.source;
    watcher.connected = true;
    if (resumed) return hooks.inBackground(() => watcher.review());
    if (splitsEvents && !this.heartbeats.has(platform)) {
      const noteGap = (): Promise<void> =>
        intake.add(this.gapIn([watcher])).then(() => intake.flush());
      this.heartbeats.set(platform, new Heartbeat(this.services.store, platform, noteGap));
    }
    const catchUp = (): Promise<void> => watcher.catchUp().then(hooks.caughtUp);
    await intake.add({ ...this.gapIn([watcher]), noted: () => hooks.inBackground(catchUp) });
  }

  private gapIn(watchers: readonly Watcher[], scope?: Scope): Gap {
    return {
      kind: 'gap',
      channels: async () => (await Promise.all(watchers.map((one) => one.channels(scope)))).flat(),
      noted: () => {
        for (const watcher of watchers) this.hooks.inBackground(() => watcher.review(scope));
      },
    };
  }
}
