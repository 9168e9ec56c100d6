import type { Channel } from '../../store/channels.js';
import { UserError } from '../../support/errors.js';
import type { Post } from '../backfill/progress.js';
import { Readers } from '../backfill/readers.js';
import type { Services } from '../services.js';
import {
  type AccessChange,
  type HistorySource,
  type Obstacle,
  type Place,
  placeOf,
} from '../source.js';
import { explain, wording } from '../wording.js';
import { Membership } from './membership.js';

const HOUR_MS = 3_600_000;
/** A reading that has noted no progress for this long has lost its process. */
const STALLED_MS = 180_000;
const RETRY_FAILED_MS = 30_000;
/** Some deletions send no event, such as those of a Slack retention rule. */
const SWEEP_AFTER_MS = 24 * HOUR_MS;
const RETRY_REFUSED_THREADS_MS = HOUR_MS;
/** More than one, so that a very large channel does not keep the others waiting for days. */
const SWEEPS_AT_ONCE = 4;

/** Part of a platform: a channel with its private threads, a server, or all of it. */
export type Scope = Partial<Pick<AccessChange, 'server' | 'channel'>>;

/** Keeps one platform's channels true to their source: what the bot can see, and what it must read. */
export class Watcher {
  /** Whether events are arriving. */
  connected = true;
  readonly readers: Readers;
  readonly membership: Membership;

  constructor(
    private readonly services: Services,
    readonly source: HistorySource,
    private readonly post?: Post,
  ) {
    this.readers = new Readers(services, source, post, (...found) => this.noteObstacle(...found));
    this.membership = new Membership(services, source);
  }

  /** Throws a UserError that names whatever keeps the bot from reading a channel. */
  async requireAccess({ server, channel }: Place): Promise<void> {
    const obstacle = await this.source.obstacle({ server, channel }, { fresh: true });
    if (obstacle) throw new UserError(explain(obstacle));
  }

  /**
   * Throws a UserError that says why, unless the bot would see a deletion in a learning channel.
   * False if the channel has changed meanwhile, and must be looked up again.
   */
  async requireSight(channel: Channel): Promise<boolean> {
    if (channel.reading === 'revoked') throw new UserError(wording.revoked);
    if (!this.connected) throw new UserError(explain({ kind: 'unavailable' }));
    const obstacle = await this.look(channel);
    if (obstacle) throw new UserError(explain(obstacle));
    if (channel.reading === 'blind') return false;
    const headStart = channel.checking ? this.readers.hurry(channel) : undefined;
    await headStart;
    return headStart === undefined;
  }

  /** The channels in a scope whose events come to this process. */
  async channels({ server, channel: only }: Scope = {}): Promise<Channel[]> {
    const { platform } = this.source;
    const channels = await this.services.store.listChannels({ platform, server });
    return channels.filter(
      (channel) =>
        (only === undefined || only === channel.id || only === channel.parent) &&
        this.source.serves(placeOf(channel).server),
    );
  }

  /** After a new connection: the bot may have been removed, and any channel deleted. */
  async catchUp(): Promise<void> {
    await this.membership.check();
    await this.review();
    for (const channel of await this.channels()) {
      if (channel.state !== 'learning' && channel.slots > 0) await this.look(channel);
    }
  }

  /** Starts the readings that are owed, and looks again at what the bot can see. */
  async review(scope: Scope = {}): Promise<void> {
    const channels = (await this.channels(scope)).filter(({ state }) => state === 'learning');
    for (const channel of channels) this.readIfOwed(channel);
    for (const channel of channels) {
      if (channel.reading === 'owed' || channel.reading === 'revoked') continue;
      await this.look(channel, scope.channel !== undefined);
    }
  }

  /** Takes up the readings that no process is doing, and starts the sweeps that are due. */
  async upkeep(): Promise<void> {
    if (!this.connected) return;
    await this.membership.reinstate({ justRevoked: false });
    const channels = await this.channels();
    const now = Date.now();
    for (const channel of channels.sort((a, b) => (a.read_at ?? 0) - (b.read_at ?? 0))) {
      if (channel.state !== 'learning') continue;
      this.services.cache.want(channel.id, channel.slots);
      if (this.readers.has(channel)) continue;
      if (channel.reading === 'blind' || channel.reading === 'owed') await this.look(channel);
      else if (this.isDue(channel, now - (channel.read_at ?? 0))) this.readers.start(channel);
    }
  }

  /** Posts in a channel. False if that cannot be done: a forum, for one, takes no messages. */
  async announce(place: Place, text: string): Promise<boolean> {
    if (!this.post || this.source.directory?.takesPosts(place) === false) return false;
    return this.post(place, text).then(Boolean, () => false);
  }

  /**
   * Posts a notice in a thread's channel, whose members do not see a reply in the thread. Throws a
   * UserError if it cannot, unless that channel is a forum, which has nothing but threads.
   */
  async announceOutside({ server, channel, thread }: Place, text: string): Promise<void> {
    const outside = { server, channel };
    if (!thread || this.source.directory?.isForum?.(outside)) return;
    if (!(await this.announce(outside, text))) throw new UserError(wording.noNoticeOutside);
  }

  /** The row of a channel in which something is being set up from chat. */
  async prepareChannel({ channel: id, server, parent }: Place): Promise<Channel> {
    await this.membership.note(server);
    return this.services.store.prepareChannel({
      id,
      platform: this.source.platform,
      server,
      parent,
    });
  }

  private isDue({ reading, checking }: Channel, quietMs: number): boolean {
    if (reading === 'running') return quietMs > STALLED_MS;
    if (reading === 'failed') return quietMs > RETRY_FAILED_MS;
    if (reading !== 'idle' || this.readers.sweepCount >= SWEEPS_AT_ONCE) return false;
    return quietMs > (checking ? RETRY_REFUSED_THREADS_MS : SWEEP_AFTER_MS);
  }

  private readIfOwed(channel: Channel): void {
    if (channel.reading === 'owed' && !this.readers.has(channel)) this.readers.start(channel);
  }

  private async look(channel: Channel, fresh = false): Promise<Obstacle | 'gone' | undefined> {
    const { store } = this.services;
    const obstacle = await this.source.obstacle(placeOf(channel), { fresh });
    if (obstacle) {
      if (!isPassing(obstacle)) this.readers.stop(channel.key, explain(obstacle));
      await this.noteObstacle(channel, obstacle);
    } else {
      const current = channel.reading === 'blind' ? await store.regainSight(channel.key) : channel;
      if (current) this.readIfOwed(current);
    }
    return obstacle;
  }

  /** Only a channel's certain deletion erases anything. */
  private async noteObstacle(channel: Channel, obstacle: Obstacle | 'gone'): Promise<void> {
    const { store, intake } = this.services;
    const { id, key, state } = channel;
    if (obstacle === 'gone') await intake.add({ kind: 'channel-deleted', channel: id });
    else if (obstacle.kind === 'shared') await intake.add({ kind: 'channel-shared', channel: id });
    else if (!isPassing(obstacle) && state === 'learning' && channel.reading !== 'blind') {
      await store.loseSight(key);
    }
  }
}

/** An outage or a rate limit is no gap in itself: a platform reports the events that it loses. */
function isPassing(obstacle: Obstacle | 'gone'): boolean {
  return obstacle !== 'gone' && obstacle.kind === 'unavailable';
}
