import { DAY_MS } from '../corpus/period.js';
import type { Channel } from '../store/channels.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { Clock, scheduleOf } from './clock.js';
import type { Watcher } from './live/watcher.js';
import { type Place, placeOf } from './source.js';

export interface DueDigest {
  readonly place: Place;
  readonly period: 'day' | 'week';
  /** The scheduled time, at which the period ends however late the digest is made. */
  readonly until: number;
  /** Runs `post` unless another process is doing so. The digest stays due until that gives true. */
  attempt(post: () => Promise<boolean>): Promise<void>;
  isStillDue(): Promise<boolean>;
}

/** A process that dies keeps a digest from the others for this long. */
const LEASE_MS = 30_000;
const MAX_RETRY_MS = 10 * 60_000;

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
    const finish = (): Promise<unknown> =>
      store.updateChannel({ key, digest_due }, { digest_due: next });

    const period = schedule.weekday === undefined ? 'day' : 'week';
    const staleAfterMs = ((period === 'day' ? 1 : 7) * DAY_MS) / 2 + clock.quietMinutes * 60_000;
    if (now - until > staleAfterMs) await finish();
    else if (isWhole(channel) && !clock.isQuiet(now) && source.directory?.takesPosts(place)) {
      // The longer a channel has refused it, the less often it is tried.
      const retryMs = Math.min(now - until, MAX_RETRY_MS);
      due.push({
        place,
        period,
        until,
        attempt: (post) =>
          withLease(store, `digest ${channel.id} ${until}`, retryMs, async () => {
            if (await post()) await finish();
          }),
        isStillDue: async () => (await store.findChannel(channel.id))?.digest_due === digest_due,
      });
    }
  }
  return due;
}

/** Runs `work` unless another process holds the lease. After a failure, all wait for `retryMs`. */
async function withLease(
  store: Store,
  name: string,
  retryMs: number,
  work: () => Promise<void>,
): Promise<void> {
  if (!(await store.beginPause(name, { lastsMs: LEASE_MS }))) return;
  const hold = (lastsMs: number): Promise<unknown> =>
    store.beginPause(name, { lastsMs, restarts: true }).catch(() => {});
  const renewing = setInterval(hold, LEASE_MS / 3, LEASE_MS);
  try {
    await work().finally(() => clearInterval(renewing));
    await hold(0);
  } catch (error) {
    // A post that timed out may still arrive, and must have done so before anyone looks for it.
    await hold(error instanceof UserError ? 0 : Math.max(retryMs, LEASE_MS));
    throw error;
  }
}

/** A digest of part of the history would give wrong counts, or take a busy week for a silent one. */
function isWhole({ checking, backfill, reading }: Channel): boolean {
  return !checking && reading !== 'owed' && (backfill === 'complete' || reading === 'idle');
}
