import type { Channel } from '../store/channels.js';
import { CHANNEL_DEFAULTS } from '../store/settings.js';
import type { Store } from '../store/store.js';
import type { ChannelSettings, Flag } from '../store/tables.js';
import { UserError } from '../support/errors.js';
import { Clock, type QuietHours, type Schedule, scheduleOf } from './clock.js';
import type { NamedChannel } from './directory.js';
import type { Watcher } from './live/watcher.js';
import { wording as sharing } from './sharing/wording.js';
import type { Place } from './source.js';
import { NotLearning, wording } from './wording.js';

/** One channel's settings, with its server's clock. */
export interface CurrentSettings {
  readonly isLearning: boolean;
  readonly isSharing: boolean;
  /** The chance, from 0 to 1, of an unprompted reply. */
  readonly chatter: number;
  readonly coolDownMinutes: number;
  readonly barsOffensive: boolean;
  readonly watchesSenryu: boolean;
  readonly digest?: Schedule;
  readonly clock: Clock;
}

export interface LearningChannel extends NamedChannel {
  /** `paused`: a manager shared it, but it is not public now. */
  readonly sharing: 'on' | 'off' | 'paused';
}

/** The rest of a change, to be made once the channel has seen the reply that announces it. */
export type Change = () => Promise<unknown>;

const flag = (isOn: boolean): Flag => (isOn ? 1 : 0);

/** The settings that one caller can see and change from one place. The bot checks their rights first. */
export class Settings {
  constructor(
    private readonly store: Store,
    private readonly watcher: Watcher,
    private readonly place: Place,
    private readonly member: string,
  ) {}

  async read(): Promise<CurrentSettings> {
    const [channel, clock] = await Promise.all([this.findChannel(), this.clock()]);
    const row = channel ?? CHANNEL_DEFAULTS;
    return {
      isLearning: channel?.state === 'learning',
      isSharing: row.sharing === 1,
      chatter: row.chatter,
      coolDownMinutes: row.cool_down,
      barsOffensive: row.bars_offensive === 1,
      watchesSenryu: row.senryu_watch === 1,
      digest: scheduleOf(row),
      clock,
    };
  }

  /** The server's learning channels, but for those that the caller cannot see. */
  async learningChannels(): Promise<LearningChannel[]> {
    const { server } = this.place;
    const { directory } = this.watcher.source;
    const all = (await this.store.listChannels({ server })).filter((it) => it.state === 'learning');
    if (!directory || all.length === 0) return [];
    const ids = (channels: Channel[]): string[] => channels.map(({ id }) => id);
    const shared = ids(all.filter((channel) => channel.sharing));
    const visible = await directory.visibleTo(this.member, this.place, ids(all));
    const open = shared.length > 0 ? await directory.publicAmong(server, shared) : [];
    return visible.map(({ id, name }) => {
      if (!shared.includes(id)) return { id, name, sharing: 'off' };
      return { id, name, sharing: open.some((channel) => channel.id === id) ? 'on' : 'paused' };
    });
  }

  /** As `announced`. Undefined if the channel is already so. */
  async share(isOn: boolean, notice: string): Promise<Change | undefined> {
    const { server, channel: id } = this.place;
    const channel = await this.findChannel();
    if (isOn) {
      if (channel?.state !== 'learning') throw new NotLearning();
      await this.watcher.requireAccess(this.place);
      const open = await this.watcher.source.directory?.publicAmong(server, [id]);
      if (!open?.length) throw new UserError(sharing.notPublic);
    }
    if (!channel || channel.sharing === flag(isOn)) return undefined;
    return this.announced(isOn, { sharing: flag(isOn) }, notice);
  }

  setChatter(chance: number): Promise<void> {
    return this.whileLearning(chance > 0, { chatter: chance });
  }

  /** As `announced`. */
  async watchSenryu(isOn: boolean, notice: string): Promise<Change> {
    if (isOn && (await this.findChannel())?.state !== 'learning') throw new NotLearning();
    return this.announced(isOn, { senryu_watch: flag(isOn) }, notice);
  }

  /** Gives the time of the next digest. Without a schedule, there will be none. */
  async scheduleDigest(schedule: Schedule | undefined): Promise<number | undefined> {
    const { server, channel } = this.place;
    if (schedule && !this.watcher.source.directory?.takesPosts({ server, channel })) {
      throw new UserError(wording.takesNoPosts);
    }
    const due = schedule && (await this.clock()).next(schedule, Date.now());
    await this.whileLearning(schedule !== undefined, {
      digest_minute: schedule?.minute ?? null,
      digest_weekday: schedule?.weekday ?? null,
      digest_due: due ?? null,
    });
    return due;
  }

  async setCoolDown(minutes: number): Promise<void> {
    const { key } = await this.watcher.prepareChannel(this.place);
    await this.store.updateChannel({ key }, { cool_down: minutes });
  }

  async barOffensive(isOn: boolean): Promise<void> {
    const { key } = await this.watcher.prepareChannel(this.place);
    await this.store.updateChannel({ key }, { bars_offensive: flag(isOn) });
  }

  async setQuietHours(hours: QuietHours | undefined): Promise<void> {
    const { server } = this.place;
    await this.watcher.membership.note(server);
    const { from = null, until = null } = hours ?? {};
    await this.store.updateServer(server, { quiet_from: from, quiet_until: until });
  }

  /** Digests keep their time of day, in the new zone. One that is due already is still posted. */
  async setTimeZone(timeZone: string): Promise<void> {
    const { server } = this.place;
    await this.watcher.membership.note(server);
    await this.store.updateServer(server, { time_zone: timeZone });
    const [clock, now] = [await this.clock(), Date.now()];
    for (const channel of await this.store.listChannels({ server })) {
      const { key, digest_due } = channel;
      const schedule = scheduleOf(channel);
      if (!schedule || digest_due === null || digest_due <= now) continue;
      await this.store.updateChannel(
        { key, digest_due },
        { digest_due: clock.next(schedule, now) },
      );
    }
  }

  /** False while the last pause of this kind runs in this channel, whichever process began it. */
  beginPause(
    kind: 'cool-down' | 'hint',
    pause: { lastsMs: number; restarts?: boolean },
  ): Promise<boolean> {
    // With its length in the name, a pause ends when a manager changes that length.
    return this.store.beginPause(`${kind} ${this.place.channel} ${pause.lastsMs}`, pause);
  }

  private async clock(): Promise<Clock> {
    return new Clock(await this.store.readServerSettings(this.place.server));
  }

  private findChannel(): Promise<Channel | undefined> {
    return this.store.findChannel(this.place.channel);
  }

  /** A setting goes off at once, but on only after its notice. From a thread, that is posted outside too. */
  private async announced(
    isOn: boolean,
    change: Partial<ChannelSettings>,
    notice: string,
  ): Promise<Change> {
    const announce = (): Promise<void> => this.watcher.announceOutside(this.place, notice);
    if (isOn) {
      await announce();
      return () => this.whileLearning(true, change);
    }
    await this.whileLearning(false, change);
    return () => announce().catch(() => {});
  }

  /** These settings end with learning, so elsewhere they are off already and cannot be turned on. */
  private async whileLearning(isOn: boolean, change: Partial<ChannelSettings>): Promise<void> {
    const channel = await this.findChannel();
    const expected = channel && { key: channel.key, ...(isOn && { state: 'learning' as const }) };
    const changed = expected && (await this.store.updateChannel(expected, change));
    if (!changed && isOn) throw new NotLearning();
  }
}
