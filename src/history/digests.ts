import { DAY_MS } from '../corpus/period.js';
import type { Channel } from '../store/channels.js';
import type { Store } from '../store/store.js';
import { Clock, scheduleOf } from './clock.js';
import type { Watcher } from './live/watcher.js';
import { type Place, placeOf } from './source.js';

export interface DueDigest {
  readonly place: Place;
  readonly period: 'day' | 'week';
  /** The scheduled time, at which the period ends however late the digest is made. */
  readonly until: number;
  /** Marks it as dealt with. True for one caller only, of all processes. */
  claim(): Promise<boolean>;
}

/** The scheduled digests of one platform that may be posted now. The others stay due. */
export async function dueDigests(
  store: Store,
  watcher: Watcher,
  now: number,
): Promise<DueDigest[]> {
  const { source } = watcher;
  const due: DueDigest[] = [];
  for (const channel of watcher.connected ? await store.listDueDigests(now) : []) {
    const place = placeOf(channel);
    const schedule = scheduleOf(channel);
    const { key, digest_due, platform } = channel;
    if (platform !== source.platform || !source.serves(place.server)) continue;
    if (!schedule || digest_due === null) continue;

    // After a long outage, only the latest of the missed times counts.
    const clock = new Clock(await store.readServerSettings(place.server));
    let [until, next] = [digest_due, clock.next(schedule, digest_due)];
    while (next <= now) [until, next] = [next, clock.next(schedule, next)];
    const claim = async (): Promise<boolean> =>
      (await store.updateChannel({ key, digest_due }, { digest_due: next })) !== undefined;

    const period = schedule.weekday === undefined ? 'day' : 'week';
    const staleAfterMs = ((period === 'day' ? 1 : 7) * DAY_MS) / 2 + clock.quietMinutes * 60_000;
    if (now - until > staleAfterMs) await claim();
    else if (isWhole(channel) && !clock.isQuiet(now) && source.directory?.takesPosts(place)) {
      due.push({ place, period, until, claim });
    }
  }
  return due;
}

/** A digest of part of the history would give wrong counts, or take a busy week for a silent one. */
function isWhole({ checking, backfill, reading }: Channel): boolean {
  return !checking && reading !== 'owed' && (backfill === 'complete' || reading === 'idle');
}
